"""Limits on user input. The error for exceeding a limit names it."""

MAX_CONSTRAINT_BYTES = 5_000_000
MAX_NESTING = 128
COMPILE_SECONDS = 20.0
VALIDATE_SECONDS = 5.0
CODE_SECONDS = 10.0
LEAST_EXAMPLES = 10  # for calibration
