"""Reports where the mask differs from the schema, and likely mistakes in the schema."""
