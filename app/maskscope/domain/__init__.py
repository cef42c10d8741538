"""Plain, frozen values that every other layer shares. Imports no other layer."""
