"""The converter: torch, transformers and optimum-intel, in a Python environment of their own."""
