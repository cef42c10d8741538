"""Guesses at the next tokens, which the model then checks in one pass."""
