"""The field table. It is imported when first needed, so that a launch does not wait for it."""
