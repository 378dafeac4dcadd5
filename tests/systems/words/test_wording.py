import re

import pytest

from game.testing import content_with
from systems.grammar.behaviour import Behaviour
from tests.data.base.scenes import Scene
from tests.systems.modding import write_mod

PULSE = 'trigger = "pulse"; '
PER_FIVE = PULSE + 'body = {{ do = "grow" }}; when = {{ count = "money", per = 5{} }}'
SAYINGS = {
    PER_FIVE.format(""): "Pulse, with $5+ saved: grows by 1.",
    PER_FIVE.format(", at_most = 0"): "Pulse, with at most $4 saved: grows by 1.",
    PER_FIVE.format(", at_least = 2, at_most = 4"): "Pulse, with 10 to $24 saved: grows by 1.",
    'shape = "king 1"; trigger = "pulse"; filter = { is = "die", faces = [6] }; '
    'body = { do = "points", amount = 7, each = "target" }': (
        "Pulse: +7 points for each die showing 6 in KING 1."
    ),
    PULSE + 'shape = "ray 1"; body = { do = "rotate" }': "Pulse: rotates the item in RAY 1.",
    PULSE + 'shape = "ray 2"; body = { do = "rotate" }': "Pulse: rotates every item in RAY 2.",
    PULSE + 'shape = "all"; body = { do = "rotate" }': "Pulse: rotates all other items.",
    PULSE + 'shape = [[1, 0]]; body = { do = "rotate" }': "Pulse: rotates the item to its right.",
    PULSE + 'body = [{ do = "mult", amount = 1 }, { do = "mult", amount = 0.5, each = "growth" }]': (
        "Pulse: +1 mult, plus 0.5 per growth."
    ),
    PULSE + 'shape = "knight"; body = [{ do = "destroy" }, { do = "money", amount = 2, each = "done" }]': (
        "Pulse: destroys every item in KNIGHT, for +$2 each."
    ),
    PULSE + 'body = { do = "points", amount = 1, each = { count = "money", per = 5, most = 4 } }': (
        "Pulse: +1 point for every $5 saved (counts up to $20)."
    ),
    'trigger = "hand"; hands = "straights"; limit = 2; body = { do = "grow" }': (
        "When a straight is played: grows by 1 (twice a round)."
    ),
    'trigger = "tally"; limit = 1; body = { do = "level" }': "Tally: gains 1 level.",
    'changes = { figure = "price", of = "items", times = 0.75 }': "Items cost 25% less.",
    'changes = { figure = "rerolls", times = 0.5 }': "Halves your rerolls.",
}


@pytest.mark.release("1.0")
def test_parts_are_worded_as_a_player_would_say_them(tmp_path):
    content = content_with(write_mod(tmp_path, {f"i{n}": toml for n, toml in enumerate(SAYINGS)}))
    assert [content.describe(f"t:i{n}") for n in range(len(SAYINGS))] == list(SAYINGS.values())


def test_a_drawback_says_when_it_comes_unless_that_is_plain():
    content = content_with()
    assert re.fullmatch(r"−\$\d+\.", content.drawback("base:credit_card"))
    assert re.fullmatch(r"−\$\d+ \(on a flop\)\.", content.drawback("base:roulette"))


@pytest.mark.release("1.0")
def test_a_description_has_todays_level_shape_growth_and_limit():
    scene = Scene("skull*2+farsighted - - - dynamo+tireless adder").grown(5, 0, 7)
    assert scene.describe(0, 0) == "Pulse: destroys every item in KING 2, for +10 points each."
    assert scene.describe(4, 0).endswith("(up to 10 times a round).")
    assert scene.describe(5, 0).endswith("Growth: 7.")


@pytest.mark.parametrize("level", [1, 2, 10**30])
def test_every_description_is_made_of_whole_sentences(level):
    content = content_with()
    for definition in content.all(Behaviour):
        identifier = definition.id
        text = content.describe(identifier, level if definition.type in ("item", "die") else 1)
        assert re.fullmatch(r"[^a-z ][^{}_#]*\.", text), identifier
        assert not re.search(r"  | [,.:]|\.\.|\b(\w+) \1\b(?<!\d)|\ba [aeio]", text), identifier
