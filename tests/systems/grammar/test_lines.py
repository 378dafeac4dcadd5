import pytest

from components.plot import Growth, Reshaped, Trigger
from game.mods.loader import ModError
from game.testing import Table, content_with
from game.view.explain import explain
from tests.systems.modding import write_mod

RULE = (
    'trigger = "spark"; shape = "rook 1"; about = { faces = [5, 6] }; chance = 0.25; '
    'when = { count = "money", at_least = 7 }; debuff = { do = "money", amount = -2 }; '
    'body = [{ do = "points", amount = 10 }, { do = "xmult", plus = 0.5 }, '
    '{ do = "create", kind = "sprout" }]; '
    'changes = { figure = "rerolls", add = 1 }'
)


def written(tmp_path, text):
    return write_mod(tmp_path, {"thing": f'{RULE}; text = "{text}"'})


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("{trigger}: +{points} {where}.", "Spark: +10 beside it.", "Spark: +20 beside it."),
        ("{chance} on {faces} with ${at_least}", "25% on 5 or 6 with $7", "50% on 5 or 6 with $7"),
        ("{rerolls} reroll{rerolls:s}", "1 reroll", "2 rerolls"),
        ("{xmult.plus} {body.0.amount} {kind}", "0.5 10 Sprout", "1 20 Sprout"),
        ("Costs ${money:abs} for {amount}", "Costs $2 for 10", "Costs $2 for 20"),
        ("Costs ${debuff.money:abs} {{always}}", "Costs $2 {always}", "Costs $2 {always}"),
    ],
)
def test_placeholders_take_the_figures_of_each_level(tmp_path, text, first, second):
    content = content_with(written(tmp_path, text))
    assert (content.text("t:thing"), content.text("t:thing", 2)) == (first, second)


def test_a_line_follows_what_has_happened_to_the_item(tmp_path):
    table = Table("t:thing*3", mods=written(tmp_path, "{trigger}: {points} {where}, {growth}"))
    for component in (Trigger("push"), Reshaped("ray 3"), Growth(4)):
        table.world.add(table.entity(0, 0), component)
    assert explain(table.world, table.entity(0, 0)).text == "Push: 30 up to 3 cells ahead, 4"


@pytest.mark.parametrize(
    "text", ["{pionts}", "{body.7.amount}", "{mult}", "{}", "{points", "{points:>9}", "{body}"]
)
def test_a_placeholder_that_names_nothing_is_refused(tmp_path, text):
    with pytest.raises(ModError, match=r"t/items.toml:\d+: .*(text|described)"):
        content_with(written(tmp_path, text))


@pytest.mark.parametrize(
    ("text", "cause"),
    [("{kind:s}", "must name a number"), ("{name:text}", "must name an id"), ("{body}", "must name a")],
)
def test_an_intents_line_is_checked_before_it_is_first_shown(tmp_path, text, cause):
    intent = (
        f'id = "i", name = "I", text = "{text}", marks = {{}}, body = {{ do = "create", kind = "sprout" }}'
    )
    with pytest.raises(ModError, match=cause):
        content_with(write_mod(tmp_path, {"thing": f"intents = [{{ {intent} }}]"}))


def test_the_description_serves_where_there_is_no_text(tmp_path):
    content = content_with(
        write_mod(tmp_path, {"plain": 'trigger = "spark"; body = { do = "points", amount = 3 }'})
    )
    assert content.text("t:plain") == "Spark: +3 points (up to 20 times a round)."
