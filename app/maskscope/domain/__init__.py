"""Immutable values that all other layers share. This package imports no other layer."""
