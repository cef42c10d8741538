"""Parses each kind of constraint, lowers it to a grammar, and validates output against it.

This layer loads XGrammar, so it runs only in the worker processes. The exception is the parser in
`pasted`, which is plain Python.
"""

from maskscope.constraints.iri_library import defer_iri_library

defer_iri_library()
