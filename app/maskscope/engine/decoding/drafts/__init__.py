"""Speculative decoding: predicts the next tokens, which the model then verifies in one pass."""
