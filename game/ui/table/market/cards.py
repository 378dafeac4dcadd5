"""The card of one offer or prize."""

from dataclasses import replace
from functools import partial

from game.commands import Buy, Draft
from game.ui.kit import Point, Rect, Spot, Ui, motion, theme, widgets
from game.ui.table import tips
from game.ui.table.market.faces import Ware, draw_card_face, draw_row_face, picture_of
from game.ui.table.play import Play
from systems.definitions.extras import ShelfDef
from systems.store.language import tr, tr_context, tr_later

_PLACINGS = {
    "add": tr_later("Adds a die."),
    "replace": tr_later("Replaces a die."),
    "either": tr_later("Add it, or replace a die."),
}


def draw_card(
    ui: Ui,
    play: Play,
    rect: Rect,
    kind: str,
    price: int | None,
    draft: Draft,
    dealt: float,
    default: bool = False,
    as_row: bool = False,
) -> None:
    """A prize has no `price`. `dealt` runs from 0 to 1 as the card arrives."""
    grip = play.grip
    key, tip = ("card", draft.command_type.verb, draft.position), tips.of_offer(play, kind)
    if note := _placing(play, kind, draft) or tips.upgraded_hand(play, kind):
        tip = replace(tip, footer=note)
    spot = Spot(key, rect, partial(grip.begin, draft, kind), None if grip.aim else tip, sound="")
    spot.off, spot.default = play.queries.why_never(draft), default and not grip.aim
    spot.beside, spot.over = (None, False) if as_row else (play.layout.lower.inset(0, -8), True)
    if not spot.off:
        spot.drag, spot.drop = partial(_drag, play, draft, kind), partial(_drop, play)
    hot = ui.spot(spot)
    aimed = grip.is_aiming(draft)
    state = play.scene.state
    rank = next((hand.level for hand in state.hands if hand.id == kind), 1)
    offer = state.shop[draft.position] if draft.command_type is Buy else None
    too_dear, currency = (not state.can_pay(offer), offer.currency) if offer else (False, None)
    ware = Ware(kind, price, too_dear, bool(play.queries.twins(draft)), rank, note, currency)
    if hot:
        ui.spoken_of += map(play.camera.rect, play.queries.twins(draft))
    rise = ui.ease(key, -4 if (hot or aimed) and not as_row else 0, 26) + 30 * (1 - motion.overshoot(dealt))
    with ui.moved(dy=rise, alpha=dealt * 2):
        ui.remembered(draw_row_face if as_row else draw_card_face, ui, play, rect, ware)
        picture = picture_of(ui, rect, as_row)
        play.art.drawing(ui, kind, picture, alive=hot, alpha=0.4 if aimed else 1)
        if ware.merges and not as_row:
            widgets.badge(ui, picture.at(0.5, 0.96), tr_context("button", "Merge"), theme.GREEN, 23)
        if hot or aimed:
            ui.box(rect, theme.ring(theme.GOLD if aimed else theme.WHITE, 12 if as_row else 16, 3, 6))


def _placing(play: Play, kind: str, draft: Draft) -> str:
    if play.art.type(kind) != "die":
        return ""
    shelf = play.scene.state.shop[draft.position].shelf if draft.command_type is Buy else None
    shelves = (*play.mode.shelves, *(each.stock for each in play.services.content.all(ShelfDef)))
    return tr(_PLACINGS[next((each.placing for each in shelves if each.name == shelf), "either")])


def _drag(play: Play, draft: Draft, kind: str, _point: Point) -> None:
    """Only what asks for a cell can be dragged; anything else would be bought by a slip of the hand."""
    if not play.grip.dragged and play.grip.cells_for(draft):
        play.grip.begin(draft, kind)
        play.grip.dragged = True


def _drop(play: Play, point: Point) -> None:
    dragged, play.grip.dragged = play.grip.dragged, False
    if dragged and (cell := play.camera.cell_at(point)):
        play.grip.aim_at(cell)


def dealing(ui: Ui, age: float, index: int) -> float:
    if ui.settings.reduced_motion or ui.settings.instant:
        return 1
    return motion.clamp((age - 0.04 * index) / 0.28)
