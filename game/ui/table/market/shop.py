"""The shop's shelves and buttons, the choice of a prize, and what lies ahead."""

import math
from functools import partial

from game.ui.kit import Action, Rect, Spot, Tip, Ui, highlight, numbers, theme, widgets
from game.ui.table import tips
from game.ui.table.figures import RANK_COLORS
from game.ui.table.market.cards import dealing, draw_card
from game.ui.table.play import Play

AWNING_STRIPES = 26


def draw_shop(ui: Ui, play: Play, age: float) -> None:
    lower, offers = play.layout.lower, play.scene.state["shop"]
    ui.box(lower, theme.PANEL)
    _draw_awning(ui, lower)
    shelves = lower.inset(12).cut_top(20)[1]
    if not offers:
        ui.heading("Sold out", shelves, 34, theme.DIM, "center")
    rows = 2 if len(offers) <= 8 else 3 if len(offers) <= 18 else 4
    places = shelves.grid(max(4, math.ceil(len(offers) / rows)), rows, 8)
    for index, (offer, place) in enumerate(zip(offers, places, strict=False)):
        draw_card(ui, play, place, offer, {"do": "buy", "offer": index}, dealing(ui, age, index))
        _draw_pin(ui, play, place, index, offer["reserved"])
    _draw_buttons(ui, play)


def _draw_awning(ui: Ui, lower: Rect) -> None:
    for index, stripe in enumerate(Rect(lower.x, lower.y - 2, lower.w, 25).columns(AWNING_STRIPES)):
        color = theme.CREAM if index % 2 else "#e8475f"
        ui.box(stripe, theme.Box(theme.darker(color, 0.2), color, radius=11, shadow=2))
        ui.fill(stripe.cut_top(11)[0], theme.darker(color, 0.16))
    sign = Rect.around(lower.at(0.5, 0.025), 132, 36)
    ui.box(sign, theme.raised(theme.GOLD, 10, 4))
    ui.text("SHOP", sign.cut_bottom(4)[1], 24, theme.INK, "center", face="head")


def _draw_pin(ui: Ui, play: Play, card: Rect, index: int, reserved: bool) -> None:
    command = {"do": "reserve", "offer": index}
    if not reserved and not play.moves.completing({"do": "reserve"}):
        return
    pin = Rect.around((card.right - 11, card.y + 9), 24)
    tip = Tip(
        "Reserved" if reserved else "Reserve",
        "A reserved offer stays through a refresh and waits in the next shop.",
    )
    spot = Spot(
        ("pin", index), pin, partial(play.perform, command), tip, off=play.moves.why_not(command), sound=""
    )
    hot = ui.spot(spot)
    ui.box(pin, theme.solid(theme.CYAN if reserved else theme.SLATE if hot else theme.PLUM, 99))
    ui.icon(
        "pin" if reserved else "pin-outline",
        pin.center,
        16,
        theme.INK if reserved else theme.CREAM,
        angle=0.5,
    )


def _draw_buttons(ui: Ui, play: Play) -> None:
    rows, price = play.layout.actions.rows(play.buttons, 8), play.scene.state["refresh_price"]
    if price is not None:
        refresh = {"do": "refresh"}
        widgets.button(
            ui,
            rows[0],
            "Refresh",
            partial(play.perform, refresh),
            theme.BLUE,
            icon="sync",
            detail=f"New offers for {numbers.money(price)}",
            action=Action.ROLL,
            off=play.moves.why_not(refresh),
            sound="",
        )
    leave = partial(play.perform, {"do": "continue"})
    widgets.button(
        ui,
        rows[-1],
        "Move on",
        leave,
        "#2fc274",
        icon="arrow-right-bold",
        action=Action.CONFIRM,
        default=not play.grip.aim,
    )


def draw_prizes(ui: Ui, play: Play, age: float) -> None:
    options, decline = play.scene.state["options"], {"do": "pick", "option": None}
    optional = not play.moves.why_not(decline)
    title = "Choose a prize" if optional else "Choose what you must face"
    room = widgets.panel(ui, play.layout.lower, title, "gift" if optional else "skull")
    usable = next(
        (at for at in range(len(options)) if play.moves.completing({"do": "pick", "option": at})), None
    )
    if optional:
        corner = play.layout.lower.inset(12, 8).cut_top(32)[0].cut_right(150)[0]
        widgets.button(ui, corner, "Take none", partial(play.perform, decline), default=usable is None)
    for index, (option, place) in enumerate(
        zip(options, room.inset(0, 3).columns(len(options), 12), strict=True)
    ):
        command = {"do": "pick", "option": index}
        draw_card(ui, play, place, option, command, dealing(ui, age, 3 * index), default=index == usable)


def draw_outlook(ui: Ui, play: Play) -> None:
    """What has been announced, so that the player can shop for it."""
    state, art = play.scene.state, play.art
    room = widgets.panel(ui, play.layout.side, "Coming up", "binoculars")
    ahead, ranks = state["upcoming"], {(each["level"], each["id"]): each["rank"] for each in state["guards"]}
    if not ahead:
        crossroads = state["map"] and state["level"] % state["cycle"] == 0
        ui.text(
            "A new world to choose." if crossroads else "No guard is in sight.", room, 16, theme.DIM, "center"
        )
    shown = ahead[: int((room.h + 5) // 42)]
    for index, each in enumerate(shown):
        kind, rank = each["id"], ranks.get((each["level"], each["id"]), "")
        color = RANK_COLORS.get(rank, theme.RED)
        row = room.rows(len(shown), 5)[index]
        row = Rect(row.x, room.y + index * (min(row.h, 76) + 5), row.w, min(row.h, 76))
        ui.box(row, theme.tinted(color))
        mark, words = row.inset(7, 4).cut_left(32, 7)
        art.draw_kind(ui, kind, mark.center, 28)
        head, rule = words.cut_top(22 if row.h > 50 else words.h)
        when, name = head.cut_right(46, 4)
        levels = each["level"] - state["level"]
        ui.text(art.name(kind), name, 17, face="head", elide=True)
        ui.text("next" if levels == 1 else f"in {levels}", when, 14, color, "right")
        if rule.h > 14:
            ui.text(highlight(art.description(kind)), rule, 13, "#ddd6f7", wrap=True, elide=True)
        ui.spot(Spot(("ahead", index), row, tip=tips.of_kind(play, kind, rank, color)))
