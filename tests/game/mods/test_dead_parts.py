"""What `mod check` says of content that loads and cannot act."""

import pytest

from game.mods.advice import advice
from game.mods.dead_parts import dead_parts
from game.mods.finding import read_mod
from game.mods.idle_parts import idle_parts
from game.testing import content_with

POINTS = 'body = { do = "points", amount = 5 }'
PULSE = f'price = 4; trigger = "pulse"; {POINTS}'
DEAD = {
    "mirror works only on: die": 'material; components = "mirror"',
    "doomed works only on: augment": 'item; price = 4; components = { type = "doomed", rounds = 1 }',
    '"from_level" belongs to a trigger': 'slot; from_level = 2; changes = { figure = "rerolls", add = 1 }',
    'did you mean "main"': f'item; pools = "mian"; {PULSE}',
    'did you mean "base"': f'item; requires = "bsae"; {PULSE}',
    "it has no price": f'item; trigger = "pulse"; {POINTS}',
    "only what is on the plot is pulsed": f"modifier; {PULSE}",
    'only a modifier hears "applied"': f'slot; also = {{ trigger = "applied", {POINTS} }}',
    "where no die is": f'item; filter = {{ is = "die" }}; {PULSE}',
    '"hands" narrows only': f'item; hands = "pairs"; {PULSE}',
    '"about" is ignored': f'item; about = {{ traits = "fiscal" }}; {PULSE}',
    "write 0.25 for 25%": f"item; chance = 25; {PULSE}",
    '"level_start"': 'modifier; tier = "boss"; trigger = "applied"; body = { do = "target", share = 1 }',
    "as a level starts": 'die; trigger = "pulse"; body = { do = "boost", figure = "target", times = 0.5 }',
    "only a consumable lets": 'die; trigger = "throw"; body = { do = "turn", face = "chosen" }',
    "lets the player choose": 'die; trigger = "throw"; '
    'body = { do = "points", amount = 5, when = "money", else = { do = "turn", face = "chosen" } }',
    '"most" goes only with': "hand; base = 5; mult = 1; alike = 3; most = 4",
    "no dice can make it": "hand; base = 5; mult = 1; among = [1]; least = 3; most = 2",
    '"push" stays forbidden': 'item; price = 4; prevents = { what = ["push", "move"], uses = 1 }',
    'has no "subject"': 'die; trigger = "pulse"; body = { do = "destroy", on = "subject" }',
    'needs the trigger "hand"': 'die; trigger = "pulse"; body = { do = "turn", face = 6, on = "hand" }',
    "acts only on items": 'die; trigger = "pulse"; filter = { is = "die" }; body = { do = "destroy" }',
}


def test_each_dead_part_gets_one_warning_within_its_definition(workshop):
    tables = [written.split("; ") for written in DEAD.values()]
    lines, owners = [], {}
    for said, (kind, *keys) in zip(DEAD, tables, strict=True):
        lines += [f"[{kind}.x{len(lines)}]", 'name = "X"', *keys]
        owners[said] = range(len(lines) - len(keys) - 1, len(lines) + 1)
    folder = workshop.mod("bees", {"a.toml": "\n".join(lines)})
    content = workshop.load(bees=True)
    assert workshop.mods["bees"].errors == ()
    problems = advice(read_mod(folder, "named"), content)
    assert len(problems) == len(DEAD)
    for problem, said in zip(problems, DEAD, strict=True):
        assert said in str(problem) and problem.warning and problem.line in owners[said]


@pytest.mark.parametrize("mod", ["base", "burn", "enemies"])
def test_nothing_that_ships_has_one(mod):
    content = content_with()
    own = [kind for kind in content.definitions if kind.startswith(f"{mod}:")]
    assert own and [(kind, fault) for kind in own for fault in dead_parts(content, kind)] == []


IDLE = {
    'the change to "off"': 'item; price = 4; changes = { figure = "off", set = 1, filter = { is = "boss" } }',
    'the change to "price"': 'item; price = 4; changes = { figure = "price", of = "dices", times = 0.5 }',
    '"augment" never': 'die; trigger = "pulse"; body = { do = "augment", kind = "fleeting" }',
    '"mult" never': 'item; price = 4; trigger = "spark"; body = { do = "mult", amount = 1, each = "done" }',
    '"points" never': 'item; shape = "king 1"; '
    f'when = {{ filter = {{ faces = 2, traits = "fiscal" }} }}; {PULSE}',
}


def test_a_part_that_no_rule_names_is_found_by_trying_it(workshop, monkeypatch):
    monkeypatch.setattr("game.mods.idle_parts.SCENES", 30)
    tables = (
        f'[{kind}.x{n}]; name = "X"; {keys}'
        for n, (kind, _, keys) in enumerate(w.partition("; ") for w in IDLE.values())
    )
    folder = workshop.mod("bees", {"a.toml": "\n".join(tables).replace("; ", "\n")})
    problems = advice(read_mod(folder, "named"), workshop.load(bees=True))
    assert len(problems) == len(IDLE)
    assert all(said in problem.message for problem, said in zip(problems, IDLE, strict=True))


@pytest.mark.parametrize("release", ["1.0", "2.0"])
def test_every_part_that_ships_is_seen_to_act(release):
    content = content_with(release=release)
    assert [(kind, fault) for kind in content.definitions for fault in idle_parts(content, kind)] == []
