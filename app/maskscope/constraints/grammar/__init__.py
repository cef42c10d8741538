"""The intermediate grammar representation that every kind of constraint is lowered to."""
