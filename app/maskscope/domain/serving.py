"""Settings of Maskscope's own HTTP server, and of the runs that its clients request."""

from maskscope.domain.frozen_model import FrozenModel

LOOPBACK = "127.0.0.1"
SERVE_PORT = 8765
KEY_VARIABLE = "MASKSCOPE_SERVE_KEY"


class ServeOptions(FrozenModel):
    """Options that only a run requested over HTTP has.

    A `streamed` run emits `Committed` events, and never rolls committed steps back. The output ends
    before the first occurrence of any text in `stop`.
    """

    streamed: bool = False
    stop: tuple[str, ...] = ()
