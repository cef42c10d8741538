"""Splits a response's bytes into JSON payloads."""

from collections.abc import AsyncIterable, AsyncIterator


def payloads(chunks: AsyncIterable[bytes], content_type: str) -> AsyncIterator[str]:
    if "ndjson" in content_type:
        return (line async for line in _lines(chunks) if line.strip())
    if "json" in content_type:  # a server that does not stream
        return _whole(chunks)
    return _events(chunks)


async def whole_text(chunks: AsyncIterable[bytes]) -> str:
    return b"".join([chunk async for chunk in chunks]).decode(errors="replace")


async def _whole(chunks: AsyncIterable[bytes]) -> AsyncIterator[str]:
    yield await whole_text(chunks)


async def _events(chunks: AsyncIterable[bytes]) -> AsyncIterator[str]:
    """Parses server-sent events. Older llama.cpp builds report failures in an `error` field."""
    data: list[str] = []
    async for line in _lines(chunks):
        name, _, value = line.partition(":")
        if name == "data":
            data.append(value.removeprefix(" "))
        elif name == "error":
            data.append(f'{{"error": {value}}}')
        elif not line:
            if any(data):
                yield "\n".join(data)
            data = []
    if any(data):
        yield "\n".join(data)


async def _lines(chunks: AsyncIterable[bytes]) -> AsyncIterator[str]:
    """Splits at line feeds only. httpx also splits at characters such as U+2028, valid in JSON."""
    rest = b""
    async for chunk in chunks:
        *whole, rest = (rest + chunk).split(b"\n")
        for line in whole:
            yield line.removesuffix(b"\r").decode(errors="replace")
    if rest:
        yield rest.decode(errors="replace")
