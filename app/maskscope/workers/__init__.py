"""Child processes that answer calls, so that native code can hang or crash without the window."""
