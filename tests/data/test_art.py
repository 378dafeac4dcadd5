"""Shipped content is drawn, and each drawing is its own."""

import re
from collections import defaultdict

import pytest

from game.drawings.render import KEEPER, STAND_IN, render_bare
from game.drawings.svg import read_svg
from game.mods.loader import load_mods
from game.paths import ASSETS, DATA

DRAWN_TYPES = {"augment", "consumable", "dice_set", "guard", "enemy", "item", "mark", "material", "trait"}
DRAWN_TYPES |= {"dare", "encounter", "challenge", "achievement", "modifier", "climate", "difficulty", "hand"}
SOILS = sorted((ASSETS / "art" / "soils").glob("*.svg"))
FILES = [*sorted(DATA.glob("*/art/*.svg")), *SOILS, KEEPER, STAND_IN]
COLOURING = {"class", "style", "fill", "stroke", "opacity"}


@pytest.fixture(scope="module")
def shipped():
    return list(load_mods().content.definitions.values())


def types_of(definition):
    """A guard is a modifier, and an enemy is an item."""
    components = {type(part).__name__ for part in getattr(definition, "components", ())}
    sorts = {"guard": getattr(definition, "tier", None), "enemy": "Enemy" in components}
    return {definition.type, *(sort for sort, fits in sorts.items() if fits)}


def form_of(path):
    shapes = (
        (shape.tag, *sorted(pair for pair in shape.attrib.items() if pair[0] not in COLOURING))
        for shape in read_svg(path).iter()
    )
    return frozenset(shapes)


def test_shipped_content_has_its_drawing(shipped):
    assert set().union(*map(types_of, shipped)) >= DRAWN_TYPES
    wanted = [each for each in shipped if types_of(each) & DRAWN_TYPES]
    assert [each.id for each in wanted if not each.art] == []


def test_every_slot_but_the_plain_one_is_drawn(shipped):
    assert [each.id for each in shipped if each.type == "slot" and not each.art] == ["base:plain"]


def test_no_drawing_is_another_one_recoloured(shipped):
    alike = defaultdict(list)
    for each in shipped:
        if each.art and each.type != "achievement":  # A medal borrows its drawing.
            alike[form_of(each.art)].append(each.id)
    assert [ids for ids in alike.values() if len(ids) > 1] == []


def test_recolouring_keeps_the_form(tmp_path):
    (tmp_path / "blue.svg").write_text(KEEPER.read_text().replace('"orange"', '"blue"'))
    assert form_of(tmp_path / "blue.svg") == form_of(KEEPER) != form_of(STAND_IN)


def test_every_drawing_belongs_to_something(shipped):
    used = {each.art for each in shipped}
    assert [
        path.name for path in FILES if path.is_relative_to(DATA) and str(path.resolve()) not in used
    ] == []


def test_every_drawing_fills_its_box():
    boxes = {path.name: render_bare(path, 64).getbbox() or (0, 0, 0, 0) for path in FILES}
    assert [name for name, (x0, y0, x1, y1) in boxes.items() if max(x1 - x0, y1 - y0) < 50] == []


def test_every_class_is_in_the_style_sheet():
    known = {"eyes", *re.findall(r"\.([a-z-]+) \{", (ASSETS / "art" / "style.css").read_text())}
    used = {
        name for path in FILES for shape in read_svg(path).iter() for name in shape.get("class", "").split()
    }
    assert used - known == set()
