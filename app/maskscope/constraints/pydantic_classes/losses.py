"""Finds the rules of a class that its derived schema records only as comments."""

from collections.abc import Iterator

from maskscope.constraints.pasted.document import DocumentNode, Path

LOSS_PREFIX = "Only the class checks "


def losses(node: DocumentNode, path: Path = ()) -> Iterator[tuple[Path, str]]:
    """Yields the path of each such comment, and the rules that it lists."""
    for key, child in node.children.items():
        if key == "$comment" and str(child.value).startswith(LOSS_PREFIX):
            yield path, str(child.value).removeprefix(LOSS_PREFIX)
        else:
            yield from losses(child, (*path, key))
