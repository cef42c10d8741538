import json

from maskscope.domain.errors import InputError, ServerError
from maskscope.remote.reply import RemoteReply
from tests.support.fuzzing import fuzz
from tests.support.mock_server import delta, odds

CALL = {"index": 0, "function": {"name": "go", "arguments": "{}"}}
SAMPLES = [
    delta("stop", [odds("é", 0.5, a=0.25) | {"bytes": [195, 169]}], content="é")[6:],
    delta("tool_calls", reasoning="Hm.", tool_calls=[CALL])[6:],
    json.dumps({"message": {"content": "a"}, "logprobs": [odds("a", 0.5)], "done": True}),
    json.dumps({"error": {"code": 500, "message": "Boom"}}),
]


def test_a_damaged_chunk_is_read_or_refused_in_words():
    def check(payload):
        reply = RemoteReply("ollama" if '"done"' in payload else "vllm", lambda _: None, str)
        try:
            reply.feed(payload)
            reply.end(calls_in_list=False)
        except ServerError as error:
            raise InputError(error.message.replace("…", ".").replace("!", ".")) from None
        assert all(0 <= (piece.probability or 0) <= 1 for piece in reply.pieces)

    fuzz(check, SAMPLES, 1500)
