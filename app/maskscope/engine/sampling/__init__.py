"""Masks the logits and samples a token."""
