import pytest

from tests.game.ui.table.helpers import centre, go_shopping, items, roll, send, state, toasts, win_level

SEED, TWIN, SKULL = (
    {"at": [5, 7], "item": "seed"},
    {"at": [6, 7], "item": "seed"},
    {"at": [9, 7], "item": "skull"},
)


def test_dragging_moves_swaps_and_merges_and_undo_takes_it_all_back(sit):
    player = sit(SEED, TWIN, SKULL)
    before = items(player)
    for start, end in (((5, 7), (7, 6)), ((7, 6), (9, 7)), ((9, 7), (6, 7))):
        player.drag(centre(player, start), centre(player, end))
    assert items(player) == {(6, 7): ("seed", 2), (7, 6): ("skull", 1)}
    player.key("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert items(player) == before


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_arranging_without_a_mouse(sit, device):
    player = sit(SEED, SKULL, money=0)

    def press(key):
        player.walk_to(key, device)
        player.pad("a") if device == "pad" else player.key("Enter")

    for key in (("cell", (5, 7)), ("cell", (9, 7)), ("cell", (9, 7)), ("tool", "rotate")):
        press(key)
    assert [(item.kind, item.facing) for item in state(player).items] == [
        ("base:skull", "up"),
        ("base:seed", "right"),
    ]
    press(("tool", "sell"))
    assert items(player) == {(5, 7): ("skull", 1)}


def test_dropping_outside_the_plot_or_in_mid_round_loses_nothing(sit):
    player = sit(SEED)
    player.drag(centre(player, (5, 7)), (5, 5))
    roll(player, 1, 2, 3, 4, 5)
    player.drag(centre(player, (5, 7)), centre(player, (6, 7)))
    assert (items(player), toasts(player)) == (
        {(5, 7): ("seed", 1)},
        ["The plot is fixed until the round ends."],
    )


def test_a_tooltip_gives_todays_figures_and_what_was_earned(sit):
    player = sit({"at": [5, 7], "item": "sprout", "level": 2, "slot": "blue"})
    win_level(player)
    tip = player.spot(("cell", (5, 7))).tip()
    assert "+10 points" in tip.body
    assert "This run: +20 points" in tip.footer
    assert "Blue Slot" in dict(tip.notes)


def offer_of(player, sort):
    content = player.app.assets.content
    return next(
        (at, offer) for at, offer in enumerate(state(player).shop) if content[offer.kind].type == sort
    )


def test_an_item_is_bought_onto_the_slot_that_it_is_dragged_to(sit):
    player = sit(target=10, money=500)
    go_shopping(player)
    index, offer = offer_of(player, "item")
    player.drag(player.spot(("card", "buy", index)).rect.center, centre(player, (8, 7)))
    assert (offer.kind, (8, 7)) in [(item.kind, item.at) for item in state(player).items]


def test_a_purchase_can_be_called_off_and_a_double_click_buys_once(sit):
    player = sit(level=3, target=10, money=500)
    go_shopping(player)
    money = state(player).money
    player.click(("card", "buy", offer_of(player, "item")[0]))
    player.key("Esc")
    assert (player.screen, state(player).money) == ("TableScreen", money)
    index, offer = offer_of(player, "consumable")
    player.click(("card", "buy", index), times=2)
    assert state(player).money == money - offer.price


def test_reserving_refreshing_and_the_anvil(sit):
    player = sit(SKULL, target=10, money=500)
    go_shopping(player)
    kept = state(player).shop[0].kind
    player.click(("pin", 0))
    player.key("R")
    assert [offer.kind for offer in state(player).shop if offer.reserved] == [kept]
    player.click(("cell", (9, 7)))
    player.click(("tool", "upgrade"))
    assert items(player) == {(9, 7): ("skull", 2)}


def test_classic_asks_for_no_slot(sit):
    player = sit(mode="classic", target=10, money=500)
    go_shopping(player)
    player.click(("card", "buy", offer_of(player, "item")[0]))
    assert len(items(player)) == 1


def test_enter_alone_leads_from_the_tally_through_a_prize_to_the_next_level(sit):
    player = sit(level=2, target=10)
    win_level(player)
    seen = []
    while state(player).level == 2 and len(seen) < 8:
        seen.append(state(player).phase)
        player.key("Enter")
        player.finish_animation()
    assert (list(dict.fromkeys(seen)), state(player).phase) == (["tally", "pick", "shop"], "level")


def test_a_consumable_can_be_sold(sit):
    player = sit(money=0)
    send(player, do="give", kind="second_wind")
    player.click(("discard", 0))
    assert state(player).consumables == ()
