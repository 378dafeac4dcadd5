"""Format 1's spelling and limits."""

import json
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.saves.codec import Codec, _read_record
from game.testing import content_with


class Mood(Enum):
    CALM = "c"


@dataclass(frozen=True)
class Link:
    next: "Link | None" = None


@dataclass(frozen=True)
class Everything:
    whole: int = 0
    number: int | Fraction = 0
    real: float = 0.0
    text: str | None = None
    data: bytes = b""
    mood: Mood = Mood.CALM
    side: Literal["up", "down"] = "up"
    cells: frozenset[tuple[int, int]] = frozenset()
    link: Link | None = None


def encoded(record):
    return json.loads(json.dumps(Codec(content_with().vocabulary)._encode(record)))


def decoded(document):
    return _read_record(Everything, document, None)


def test_each_sort_of_value_has_its_spelling():
    cells, link = frozenset({(2, 1), (1, 2)}), Link(Link())
    record = Everything(10**999, Fraction(3, 2), 0.5, "\ud800é", b"\0\xff", Mood.CALM, "down", cells, link)
    assert list(encoded(record).values()) == [
        *(10**999, "3/2", 0.5, "\ud800é", "00ff", "CALM", "down"),
        *([[1, 2], [2, 1]], {"next": {"next": None}}),
    ]
    assert decoded(encoded(record)) == record


@given(
    st.builds(
        Everything, st.integers(), st.integers() | st.fractions(), st.floats(-9, 9), st.text(), st.binary()
    )
)
def test_a_record_comes_back_with_the_same_values_and_types(record):
    assert repr(decoded(encoded(record))) == repr(record)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("whole", value) for value in (10**1100, -(10**1100), 1.0, "1", None)),
        *(("number", value) for value in ("1e999999999", "1/0", "0.5", 0.5, "9" * 2001, "1\n", "\ud800")),
        *[("text", 1), ("data", "xy"), ("mood", "c"), ("side", "left"), ("link", []), ("other", 1)],
        *(("cells", value) for value in ([[1]], [[1, 2, 3]], "12", {"a": 1})),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_a_value_that_does_not_fit_is_refused_with_its_field(field, value):
    with pytest.raises(ValueError, match=f'"{field}"'):
        decoded({field: value})
