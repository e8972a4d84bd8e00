"""Finds the event of a body that cannot be read."""

import re

from ._generated.constants import NAME_FIELD

PREFIX_BYTES = 64 << 10
"""A refused body is searched this far."""

# A string, which may be cut off, or a bracket.
_TOKENS = re.compile(rb'"[^"\\]*(?:\\.[^"\\]*)*"?|[][{}]', re.DOTALL)
_NAME = re.compile(rb'"%b"\s*:\s*"([^"\\]*)"' % NAME_FIELD.encode())


def named_event(body: bytes) -> str | None:
    """Only the outermost object counts, since a tool's arguments are the model's to write."""
    depth = 0
    for token in _TOKENS.finditer(body, 0, PREFIX_BYTES):
        if token[0] in (b"{", b"["):
            depth += 1
        elif token[0] in (b"}", b"]"):
            depth -= 1
        elif depth == 1 and (member := _NAME.match(body, token.start())):
            return member[1].decode(errors="replace")
    return None
