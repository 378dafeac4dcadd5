"""TOML files as people save them: decoding, the limits, and the line that a key stands on."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from json import detect_encoding
from typing import Any

from game.mods.problems import Unreadable

DEEPEST = 32
KeyPath = tuple[str | int, ...]
Table = dict[str, Any]

# An unclosed string runs to the end of its line or file, so that no text is scanned twice.
_STRING = (
    r'"""(?:[^"\\]++|\\[\s\S]?|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.?)*+"?'
    r"|'[^'\n]*+'?"
)
_OPAQUE = re.compile(rf"{_STRING}|#.*")
_TOKEN = re.compile(rf"{_STRING}|#.*|[\[\]{{}}=,.\n]|[^\s\[\]{{}}=,.#\"']++")
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]*+[ \t]*+){{{DEEPEST}}}")
_HINTS = {
    "Invalid value": "text needs straight double quotes, and true and false are in lower case",
    "Invalid statement": "a line holds a [heading], a key = value, or a # comment",
    "Cannot overwrite": "this key is given twice",
    "Cannot declare": "this table is given twice",
    "Unclosed array": "a comma or a ] is missing",
    "Unclosed inline table": "a comma or a } is missing; a { } table must stay on one line",
    "Invalid initial character": "a { } table must stay on one line, with no comma at its end",
    "Illegal character '\\n'": "a closing quote is missing",
    "Unescaped": "write / in paths, or put the text in 'single quotes'",
    "Expected newline": "text needs quotes, and a number takes a point and no commas",
    "Expected ']'": 'a name with a colon or a space needs quotes, as in [patch."base:skull"]',
}


def decode(data: bytes) -> str:
    """Read UTF-8 or UTF-16, with a byte-order mark or none, or else Windows' western code page."""
    encoding = detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252" if encoding.startswith("utf-8") else encoding, "replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _check_depth(file: str, text: str) -> None:
    """tomllib overflows on deep brackets, and takes quadratic time over a long dotted key."""
    bare = _OPAQUE.sub(lambda found: "\n" * found[0].count("\n"), text)
    too_deep, depth = _LONG_KEY.search(bare), 0
    for bracket in re.finditer(r"[\[\]{}]", "" if too_deep else bare):
        depth = depth + 1 if bracket[0] in "[{" else max(0, depth - 1)
        if depth > DEEPEST:
            too_deep = bracket
            break
    if too_deep:
        line = bare.count("\n", 0, too_deep.start()) + 1
        raise Unreadable(f"it is nested more than {DEEPEST} levels deep", file, line)


def _syntax_error(file: str, text: str, error: Exception) -> Unreadable:
    said, _, place = str(error).rpartition(" (at ")
    found = re.match(r"line (\d+)", place)
    line = int(found[1]) if found else text.rstrip().count("\n") + 1
    hint = next((f"; {hint}" for start, hint in _HINTS.items() if said.startswith(start)), "")
    return Unreadable(f"this is not TOML ({said[:1].lower()}{said[1:100]}){hint}", file, line)


@dataclass(frozen=True)
class Document:
    file: str
    text: str
    table: Table

    @classmethod
    def parse(cls, file: str, data: bytes) -> "Document":
        """Read a TOML file's bytes, or raise `Unreadable`."""
        text = decode(data)
        if "\xa0" in text:  # Text copied from a web page has no-break spaces between its keys and values.
            text = re.sub(rf"{_STRING}|#.*|(\xa0)", lambda found: " " if found[1] else found[0], text)
        _check_depth(file, text)
        try:
            return cls(file, text, tomllib.loads(text, parse_float=Decimal))
        except tomllib.TOMLDecodeError as error:
            raise _syntax_error(file, text, error) from None
        except (ValueError, ArithmeticError):
            raise Unreadable("it holds a number that is too long", file) from None

    def line_of(self, path: Sequence[str | int]) -> int:
        """The line of the key, or of the nearest table around it that is written down."""
        known = (self._lines.get(tuple(path[:length])) for length in range(len(path), 0, -1))
        return next(filter(None, known), 1)

    @cached_property
    def _lines(self) -> dict[KeyPath, int]:
        return _Locator(self.text).lines


class _Locator:
    """The locator walks TOML that is known to be valid, since tomllib keeps no line numbers."""

    def __init__(self, text: str) -> None:
        self.lines: dict[KeyPath, int] = {}
        self._line = 1
        self._tokens = self._scan(text)
        self._arrays: dict[KeyPath, int] = {}
        self._token = next(self._tokens, "")
        table: KeyPath = ()
        while self._token:
            if self._token == "\n":
                self._take()
            elif self._token == "[":
                table = self._header()
            else:
                self._pair(table)

    def _scan(self, text: str) -> Iterator[str]:
        for found in _TOKEN.finditer(text):
            if not found[0].startswith("#"):
                yield found[0]
            self._line += found[0].count("\n")

    def _take(self) -> str:
        token, self._token = self._token, next(self._tokens, "")
        return token

    def _key(self, path: KeyPath) -> KeyPath:
        while self._token not in ("=", "]", ""):
            if (part := self._take()) != ".":
                path = (*path, self._arrays[path]) if path in self._arrays else path
                path = (*path, part[1:-1] if part[0] in "\"'" else part)
                self.lines.setdefault(path, self._line)
        return path

    def _header(self) -> KeyPath:
        self._take()
        is_array = self._token == "[" and bool(self._take())
        path = self._key(())
        if is_array:
            self._arrays[path] = self._arrays.get(path, -1) + 1
            path = (*path, self._arrays[path])
        self.lines[path] = self._line
        while self._token == "]":
            self._take()
        return path

    def _pair(self, table: KeyPath) -> None:
        path = self._key(table)
        self._take()
        self._value(path)

    def _value(self, path: KeyPath) -> None:
        self.lines.setdefault(path, self._line)
        closer, position = {"[": "]", "{": "}"}.get(self._take()), 0
        while self._token not in ((closer, "") if closer else (",", "]", "}", "\n", "")):
            if closer is None or self._token in (",", "\n"):
                position += self._take() == ","
            elif closer == "]":
                self._value((*path, position))
            else:
                self._pair(path)
        if closer:
            self._take()
