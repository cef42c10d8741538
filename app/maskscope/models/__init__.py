"""The model catalogue, the store of installed models, and download and conversion."""
