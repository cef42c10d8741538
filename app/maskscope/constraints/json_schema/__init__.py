"""JSON Schema constraints: loading, normal form, lowering to a grammar, and validation."""

from maskscope.constraints.json_schema.constraint import SchemaConstraint, read

__all__ = ["SchemaConstraint", "read"]
