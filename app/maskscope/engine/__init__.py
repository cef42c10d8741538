"""Generation. This layer runs only inside the model worker."""
