"""Writes a request as a curl command or a Python script, which reads the key from a variable."""

import shlex
from dataclasses import dataclass

from maskscope.targets.code.literals import json_text, python_text
from maskscope.targets.schemas.walk import Json

_COMPLETIONS = "/chat/completions"
# The fields that OpenAI's client accepts as keywords. All others go in `extra_body`.
_CLIENT_FIELDS = (
    *("model", "messages", "response_format", "tools", "tool_choice", "parallel_tool_calls"),
    *("max_tokens", "max_completion_tokens", "temperature", "top_p", "seed"),
    *("presence_penalty", "frequency_penalty"),
)
_WITH_CLIENT = """\
{imports}from openai import OpenAI

request = {request}

client = OpenAI(base_url={url}, api_key={key})
message = client.chat.completions.create(**request).choices[0].message
print(message.tool_calls or message.content)
"""
_WITH_URLLIB = """\
import json
{imports}from urllib.request import Request, urlopen

request = {request}

headers = {{"Content-Type": "application/json"{key}}}
with urlopen(Request({url}, json.dumps(request).encode(), headers)) as reply:
    message = json.load(reply)["message"]
print(message.get("tool_calls") or message["content"])
"""


@dataclass(frozen=True)
class PostRequest:
    url: str
    body: Json
    key_variable: str


def as_curl(post: PostRequest) -> str:
    """A POSIX shell command. The body is a quoted here-document: unexpanded, and of any size."""
    key = [f'-H "Authorization: Bearer ${post.key_variable}"'] if post.key_variable else []
    parts = [f"curl -sS {shlex.quote(post.url)}", "-H 'Content-Type: application/json'", *key]
    return (
        " \\\n  ".join([*parts, "--data-binary @- <<'JSON'"]) + f"\n{json_text(post.body)}\nJSON\n"
    )


def as_python(post: PostRequest) -> str:
    key = f"os.environ[{python_text(post.key_variable)}]" if post.key_variable else ""
    if not post.url.endswith(_COMPLETIONS):
        return _WITH_URLLIB.format(
            imports="import os\n" if key else "",
            request=python_text(post.body),
            url=python_text(post.url),
            key=key and f', "Authorization": "Bearer " + {key}',
        )
    named = {name: value for name, value in post.body.items() if name in _CLIENT_FIELDS}
    extra = {name: value for name, value in post.body.items() if name not in named}
    return _WITH_CLIENT.format(
        imports="import os\n\n" if key else "",
        request=python_text(named | ({"extra_body": extra} if extra else {})),
        url=python_text(post.url.removesuffix(_COMPLETIONS)),
        # Without an explicit key, the client would send OPENAI_API_KEY to this server.
        key=key or '"none"',
    )
