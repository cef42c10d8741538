"""JSON Schema: load and link it, rewrite it into shapes, lower those, and validate apart."""

from maskscope.constraints.json_schema.constraint import SchemaConstraint, read

__all__ = ["SchemaConstraint", "read"]
