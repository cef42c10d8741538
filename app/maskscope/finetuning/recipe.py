"""The hyperparameters of fine-tuning, and estimates of the work that follows from them."""

import math

RANK = 16
ALPHA = 32
LEARNING_RATE = 7e-4
WARMUP_SHARE = 0.1
BATCH_SIZE = 4
SEED = 0

_USUAL_TOKENS = 32_000
_LEAST_EPOCHS, _MOST_EPOCHS = 2, 10
_LONG_TOKENS = 256
# Bytes of activations for each token, in proportion to the parameters to the power of 2/3.
_ACTIVATION_FACTOR = 8
_RECOMPUTED_SHARE = 0.2
_PROCESS_BYTES = 1_000_000_000


def epochs_for(tokens: int) -> int:
    """`tokens` counts one epoch. A few short examples are repeated more than many long ones."""
    return min(max(round(_USUAL_TOKENS / max(tokens, 1)), _LEAST_EPOCHS), _MOST_EPOCHS)


def is_long(tokens: int) -> bool:
    """Long samples go through the model one at a time, and their activations are recomputed."""
    return tokens > _LONG_TOKENS


def memory_bytes(parameters: int, longest: int, weight_bytes: int = 4) -> int:
    """The peak while training on samples of up to `longest` tokens."""
    tokens = longest * (_RECOMPUTED_SHARE if is_long(longest) else BATCH_SIZE)
    activations = tokens * _ACTIVATION_FACTOR * math.pow(parameters, 2 / 3)
    # While they load, the weights are also in memory as their file has them.
    return round(_PROCESS_BYTES + parameters * (weight_bytes + 2) + activations)


def operations(parameters: int, tokens: int, longest: int) -> float:
    """Frozen weights need no gradient, so a backward pass costs as much as a forward one."""
    return 2.0 * parameters * tokens * (3 if is_long(longest) else 2)
