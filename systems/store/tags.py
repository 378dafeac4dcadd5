"""Text whose parts carry tags, such as `spark`, from which a screen takes colours and keywords.

A template writes them as `<spark>sparks</spark>`. What fills a placeholder is never read for tags.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from string import Formatter
from typing import NamedTuple, Self

_TAG = re.compile(r"<([a-z_]+)>(.*?)</\1>", re.DOTALL)

Part = tuple[str, str]
"""It is some text, and its tag or ""."""


class TaggedText(str):
    """As a string it is the plain text, so JSON and the terminal need not know of tags."""

    parts: tuple[Part, ...]

    @classmethod
    def of(cls, parts: Iterable[Part]) -> Self:
        kept = tuple([part for part in parts if part[0]])
        text = cls("".join([words for words, _ in kept]))
        text.parts = kept
        return text


def parts_of(text: str, tag: str = "") -> tuple[Part, ...]:
    """`tag` is for the parts that have none."""
    parts = text.parts if isinstance(text, TaggedText) else ((text, ""),)
    return tuple([(words, own or tag) for words, own in parts]) if tag else parts


def with_tag(text: str, tag: str) -> str:
    return TaggedText.of(parts_of(text, tag))


def joined(texts: Iterable[str], between: str = " ") -> str:
    """Join those that are not empty. Unlike `str.join` and f-strings, this keeps their tags."""
    parts = [part for text in texts if text for part in ((between, ""), *parts_of(text))]
    return TaggedText.of(parts[1:])


class Piece(NamedTuple):
    """It is literal `text`, and then the placeholder `name` if there is one."""

    tag: str
    text: str
    name: str | None
    spec: str


def _stretches(text: str) -> list[Part]:
    split = ["", *_TAG.split(text)]
    return [(split[at + 1], split[at] if at % 3 else "") for at in range(len(split) - 1) if at % 3 != 1]


@lru_cache(maxsize=8192)
def parse_template(template: str) -> tuple[Piece, ...]:
    """Raises `ValueError` if a brace lacks its partner."""
    return tuple(
        Piece(tag, text, name, spec or "")
        for stretch, tag in _stretches(template)
        for text, name, spec, _ in Formatter().parse(stretch)
    )


def has_stray_tag(template: str) -> bool:
    return bool(re.search(r"</?[a-z_]+>", _TAG.sub(r"\2", template)))


def fill_template(template: str, value_of: Callable[[str, str], str]) -> str:
    """`value_of(name, spec)` writes a placeholder. A sign before one takes its tag."""
    parts: list[Part] = []
    for tag, text, name, spec in parse_template(template):
        value = () if name is None else parts_of(value_of(name, spec), tag)
        sign = text[-1:] if value and text.endswith(("+", "−", "×")) else ""
        parts += [(text.removesuffix(sign), tag), *[(sign, first) for _, first in value[:1]], *value]
    if any(tag for _, tag in parts):
        return TaggedText.of(parts)
    return "".join([text for text, _ in parts])


def read_tags(text: str) -> TaggedText:
    """Read the tags of a text that is no template, so that its braces stay as they are."""
    return TaggedText.of(_stretches(text))
