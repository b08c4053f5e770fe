"""Lines to and from the terminal."""

import io
import json
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import suppress

_BIDI = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def plain_line(text: str) -> str:
    """One line with no control characters, so that nobody's text can steer a terminal."""
    return " ".join("".join(" " if unicodedata.category(c) in ("Cc", "Cs") or c in _BIDI else c for c in text).split())


def typed_lines(longest: int) -> Iterator[str]:
    """A line is cut a little past `longest`, so that it still shows as too long."""
    if not isinstance(sys.stdin, io.TextIOWrapper):
        return
    with suppress(OSError):
        if not sys.stdin.isatty() and isinstance(sys.stdin.buffer, io.BufferedReader):
            sys.stdin.reconfigure(
                encoding=json.detect_encoding(sys.stdin.buffer.peek(4)), errors="replace", newline=None
            )
        while line := sys.stdin.readline(longest + 2):
            yield line
            while line and not line.endswith("\n"):
                line = sys.stdin.readline(1 << 20)
