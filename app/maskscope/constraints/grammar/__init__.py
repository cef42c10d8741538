"""The grammar that every kind of constraint is lowered to."""
