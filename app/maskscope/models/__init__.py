"""The catalogue, the store of installed models, and download and conversion in a child process."""
