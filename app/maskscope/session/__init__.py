"""The application layer that the window, the commands, batches, `serve` and the API share."""
