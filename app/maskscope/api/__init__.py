"""The Python API. Import its names from `maskscope`, as docs/python.md describes."""
