"""Controls the built-in HTTP server, and shows the conversations that it received."""
