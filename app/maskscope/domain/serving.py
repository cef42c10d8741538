"""What sets a run that a client asked for apart from the user's own."""

from maskscope.domain.frozen_model import FrozenModel

LOOPBACK = "127.0.0.1"
SERVE_PORT = 8765
KEY_VARIABLE = "MASKSCOPE_SERVE_KEY"


class ServeOptions(FrozenModel):
    """A `streamed` run says which steps are `Settled`, and never takes those back.

    The output ends before the first of the texts in `stop`.
    """

    streamed: bool = False
    stop: tuple[str, ...] = ()
