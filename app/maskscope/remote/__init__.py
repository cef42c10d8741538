"""The `server` engine. All modules but `keys` are slow to import, so import them on first use."""
