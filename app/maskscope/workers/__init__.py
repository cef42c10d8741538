"""Child processes that answer calls, so that a native hang or crash spares the application."""
