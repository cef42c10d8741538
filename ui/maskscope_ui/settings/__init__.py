"""The run settings and the language menu."""
