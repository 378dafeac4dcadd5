"""The shop's shelves and buttons, and the choice of a prize."""

from functools import partial

from game.commands import Buy, Continue, Draft, Pick, Refresh, Reserve
from game.ui.kit import Action, Rect, Spot, Tip, Ui, numbers, theme, widgets
from game.ui.table.dare import draw_dare_offer
from game.ui.table.extras.signs import draw_signs
from game.ui.table.hands import draw_hands_panel
from game.ui.table.market.cards import dealing, draw_card
from game.ui.table.market.encounter import draw_aftermath, draw_encounter
from game.ui.table.market.keeper import draw_keeper
from game.ui.table.play import Play
from systems.store.language import tr

AWNING_STRIPES = 24
_BOOTH, _BOOTH_WITH_A_DARE = 116, 236


def draw_shop(ui: Ui, play: Play) -> None:
    if play.aftermath:
        draw_aftermath(ui, play, play.aftermath)
        return
    lower, offers = play.layout.lower, play.scene.state.shop
    ui.box(lower, theme.PANEL)
    _draw_awning(ui, lower)
    stall, side = lower.inset(11).cut_top(26)[1], play.layout.side.inset(12).cut_top(33)[1]
    if dare := play.scene.state.dare:
        booth, stall = stall.cut_left(_BOOTH_WITH_A_DARE, 10)
        draw_dare_offer(ui, play, booth, dare)
    else:
        booth, stall = stall.cut_left(_BOOTH, 8)
        draw_keeper(ui, play, booth)
    places = play.shelves.lay_out(offers, stall, side)
    draw_signs(ui, play, lower.cut_top(26)[0])
    if not any(place.on_stall for place in places):
        ui.heading(tr("No items today"), stall, 34, theme.DIM, "center")
    if all(place.on_stall for place in places):
        draw_hands_panel(ui, play)
    else:
        widgets.panel(ui, play.layout.side, tr("Supplies"))
    for order, (index, rect, on_stall) in enumerate(places):
        if index is None:
            ui.box(rect, theme.HOLLOW)
            with ui.moved(angle=-0.16 * on_stall, about=rect.center):
                ui.heading(tr("SOLD"), rect.inset(4), 30, theme.SLATE, "center")
        else:
            offer, dealt = offers[index], dealing(ui, play.age, order)
            draw_card(ui, play, rect, offer.kind, offer.price, Draft(Buy, index), dealt, as_row=not on_stall)
            _draw_pin(ui, play, rect, index, offer.reserved)
    _draw_buttons(ui, play)


def _draw_awning(ui: Ui, lower: Rect) -> None:
    for index, stripe in enumerate(Rect(lower.x, lower.y - 2, lower.w, 30).columns(AWNING_STRIPES)):
        color = theme.CREAM if index % 2 else theme.RED
        ui.box(stripe, theme.Box(theme.darker(color, 0.1), color, radius=15, shadow=2))
        ui.fill(stripe.cut_top(14)[0], theme.darker(color, 0.08))


def _draw_pin(ui: Ui, play: Play, card: Rect, index: int, reserved: bool) -> None:
    command = Reserve(offer=index)
    if not reserved and not play.queries.any_legal(Reserve):
        return
    pin = Rect.around((card.right - 8, card.y + 6), 22)
    tip = Tip(
        tr("Reserved") if reserved else tr("Reserve"),
        tr("A reserved offer stays through a refresh and waits in the next shop."),
    )
    spot = Spot(
        ("pin", index), pin, partial(play.perform, command), tip, off=play.queries.why_not(command), sound=""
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
    rows, price = play.layout.actions.rows(play.buttons, 8), play.scene.state.refresh_price
    if price is not None:
        refresh = Refresh()
        widgets.button(
            ui,
            rows[0],
            tr("Refresh"),
            partial(play.perform, refresh),
            theme.BLUE,
            detail=tr("New offers for {money}", money=numbers.money(price)),
            action=Action.ROLL,
            off=play.queries.why_not(refresh),
            sound="",
        )
    leave = partial(play.perform, Continue())
    widgets.button(
        ui,
        rows[-1],
        tr("Move on"),
        leave,
        "#2fc274",
        detail=_what_is_next(play),
        action=Action.CONFIRM,
        default=not play.grip.aim,
    )


def _what_is_next(play: Play) -> str:
    state = play.scene.state
    return (
        # Translators: It stands under "Move on".
        tr("to the map")
        if state.map and state.level % state.cycle == 0
        else tr("to level {level}", level=numbers.short(state.level + 1))
    )


def _is_free(play: Play, position: int, kind: str) -> bool:
    """Tells whether a prize can be had without a sale, which Enter pressed in haste should never make."""
    pick = Draft(Pick, position)
    if play.art.type(kind) == "item":  # With no cell named, the rules take a free slot and never sell.
        return not play.queries.why_not(pick.command())
    return bool(play.queries.completions(pick))


def draw_pick(ui: Ui, play: Play) -> None:
    if encounter := play.scene.state.encounter:
        draw_encounter(ui, play, encounter)
    else:
        draw_hands_panel(ui, play)
        _draw_prizes(ui, play)


def _draw_prizes(ui: Ui, play: Play) -> None:
    options, decline = play.scene.state.options, Pick(option=None)
    optional = not play.queries.why_not(decline)
    title = tr("Choose a prize") if optional else tr("Choose what you must face")
    room = widgets.panel(ui, play.layout.lower, title, "gift" if optional else "skull")
    usable = next((at for at, option in enumerate(options) if _is_free(play, at, option.kind)), None)
    if optional:
        corner = play.layout.lower.inset(12, 8).cut_top(32)[0].cut_right(150)[0]
        widgets.button(ui, corner, tr("Take none"), partial(play.perform, decline), default=usable is None)
    places = room.centered(min(room.w, 380 * len(options)), room.h - 6).columns(len(options), 12)
    for index, (option, place) in enumerate(zip(options, places, strict=True)):
        pick = Draft(Pick, index)
        draw_card(
            ui,
            play,
            place,
            option.kind,
            None,
            pick,
            dealing(ui, play.age, 3 * index),
            default=index == usable,
        )
