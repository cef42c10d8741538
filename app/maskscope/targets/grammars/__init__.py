"""Grammar transformations that work around the limits of llama.cpp."""
