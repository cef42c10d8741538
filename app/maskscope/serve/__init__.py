"""An OpenAI-compatible HTTP server. Its requests share the runner and queue with all other runs."""
