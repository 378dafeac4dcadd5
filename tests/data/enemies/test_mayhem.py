"""Fire and enemies among everything else, on random plots."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from game.saves.run_format import from_document, to_document
from game.testing import Table, content_with
from systems.definitions.pieces import ItemDef, SlotDef
from systems.plot.soundness import find_fault

CONTENT = content_with()
ITEMS = [item.id for item in CONTENT.all(ItemDef)]
MODDED = st.sampled_from([kind for kind in ITEMS if not kind.startswith("base:")])
SLOTS = st.sampled_from([slot.id for slot in CONTENT.all(SlotDef)])
WORDS = (
    MODDED
    | st.sampled_from(ITEMS)
    | st.sampled_from([".", "normal"])
    | st.tuples(MODDED, SLOTS).map("+".join)
)


@settings(max_examples=25)
@given(st.lists(WORDS, min_size=15, max_size=15))
def test_rounds_end_soundly_as_previewed_and_can_be_saved(words):
    table = Table("\n".join(" ".join(words[row::3]) for row in range(3)), money=20)
    for _ in range(3):
        preview = table.roll().state["preview"]
        total = table.bank()
        assert total == preview["total"] or not preview["certain"]
        assert find_fault(table.world) is None
    assert from_document(json.loads(to_document(table.run.capture())), CONTENT).view() == table.state
