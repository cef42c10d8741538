"""Traces in files. They open without a model."""

from maskscope.documents.versioned import FileFormat
from maskscope.domain.trace import Trace

SUFFIX = ".trace.json"

TRACES = FileFormat("trace", 1, Trace, by_line=("nodes",))
