import ast
from pathlib import Path

import pytest

import game
from game.mods.loader import load_mods
from game.ui.kit.actions import Action, label
from game.ui.table.looks import filled_in
from game.ui.wording import without_coordinates
from game.view.labels import heading_of
from game.view.mentions import mentioned_by
from systems.store.language import Language, one_of, use_language
from systems.store.tags import parts_of
from tests.pseudo_language import all_templates

PLACE_OF_MESSAGE = {"tr": 0, "tr_later": 0, "tr_plural": 0, "tr_context": 1, "tr_context_later": 1}


@pytest.fixture
def spanish():
    messages = {
        ("label", "rare"): ("raro",),
        ("key", "Space"): ("Espacio",),
        ("", "{most} or {last}"): ("{most} o {last}",),
        ("", "that cell"): ("esa casilla",),
    }
    use_language(Language("es", messages))
    yield
    use_language(Language())


def test_every_marked_message_reaches_the_template():
    template = all_templates()[0]
    extracted = {each.id if isinstance(each.id, str) else each.id[0] for each in template}
    trees = (ast.parse(path.read_text("utf-8")) for path in Path(game.__file__).parent.rglob("*.py"))
    marked = [
        node.args[PLACE_OF_MESSAGE[node.func.id]]
        for tree in trees
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in PLACE_OF_MESSAGE
    ]
    assert [ast.unparse(each) for each in marked if isinstance(each, ast.JoinedStr)] == []
    assert {each.value for each in marked if isinstance(each, ast.Constant)} - extracted == set()


def test_ids_keys_and_lists_are_read_in_the_language(spanish):
    assert (heading_of("rare"), label(Action.BANK, "keys", {})) == ("Raro", "Espacio")
    assert one_of(["a", "b", "c"]) == "a, b o c"
    assert without_coordinates("No se puede ir a [1, 2].") == "No se puede ir a esa casilla."


def test_a_lesson_keeps_its_tags_and_its_stray_braces():
    lesson = filled_in("<push>Push</push> ({push}) {", {"push": "<bar>P</bar>"})
    assert parts_of(lesson) == (("Push", "push"), (" (<bar>P</bar>) {", ""))


def test_a_rule_mentions_by_id_and_not_by_a_name_within_a_name():
    content = load_mods().content
    assert mentioned_by(content["base:acorn"], content) == {"base:great_oak"}
