"""An encounter: its scene, the cards of its choices, and what came of the one that was made."""

from collections import Counter
from functools import partial

from components.ventures import EncounterEnded
from game.commands import Pick
from game.ui.backdrops import draw_banner
from game.ui.kit import Action, Rect, Spot, Ui, highlight, motion, numbers, theme, widgets
from game.ui.kit.actions import LOCKS
from game.ui.table import tips
from game.ui.table.market.cards import dealing
from game.ui.table.play import Play
from game.view.ventures import ChoiceView, EncounterView
from systems.store.language import tr, tr_context

_PAPER_INK, _PRICE_INK, _REWARD_INK = "#241c45", "#cf2140", "#12804a"
_MOST_RESULTS = 7


def _draw_scene(ui: Ui, play: Play, kind: str, words: str) -> None:
    side = play.layout.side
    column = Rect(side.x, side.y, side.w, play.layout.status.h)
    ui.box(column, theme.PANEL)
    page, stage = column.inset(8).cut_bottom(150, 6)
    draw_banner(ui, stage, play.art.world(play.scene.state))
    ui.halo(stage.center, stage.w * 0.6, theme.CREAM, 0.5)
    play.art.drawing(ui, kind, stage.inset(10))
    ui.box(page, theme.PAPER)
    name, story = page.inset(12, 8).cut_top(32, 2)
    ui.text(play.art.name(kind), name, 27, _PAPER_INK, "center", face="head", elide=True)
    ui.text(words, story, 18, _PAPER_INK, "center", wrap=True, elide=True)


def draw_encounter(ui: Ui, play: Play, encounter: EncounterView) -> None:
    _draw_scene(ui, play, encounter.id, play.art.text(encounter.id))
    room = widgets.panel(ui, play.layout.lower, tr("What will you do?"), "sign-direction")
    corner = play.layout.lower.inset(12, 8).cut_top(32)[0].cut_right(150)[0]
    # Enter, pressed in haste, must not pay a price.
    widgets.button(ui, corner, tr("Walk on"), partial(play.perform, Pick(option=None)), default=True)
    count = len(encounter.choices)
    places = room.centered(min(room.w, 480 * count), room.h - 6).columns(count, 12)
    for index, (choice, place) in enumerate(zip(encounter.choices, places, strict=True)):
        _draw_choice(ui, play, place, choice, index)


def _draw_choice(ui: Ui, play: Play, card: Rect, choice: ChoiceView, index: int) -> None:
    pick, key = Pick(option=index), ("choice", index)
    off, dealt = play.queries.why_not(pick), dealing(ui, play.age, 3 * index)
    hot = ui.spot(Spot(key, card, partial(play.perform, pick), action=LOCKS[index], off=off, sound=""))
    if hot:
        for cell in choice.cells:
            ui.box(play.camera.rect(cell).inset(2), theme.ring(theme.RED, 12, 4, 10))
    rise = ui.ease(key, -4 if hot and not off else 0, 26) + 30 * (1 - motion.overshoot(dealt))
    with ui.moved(dy=rise, alpha=min(1, dealt * 2) * (0.55 if off else 1)):
        ui.box(card, theme.PAPER._replace(edge=theme.GOLD if hot else theme.DIM, edge_width=4, radius=16))
        head, body = card.inset(13, 10).cut_top(34, 5)
        if cap := ui.key_label(LOCKS[index]):
            head = head.cut_right(widgets.keycap(ui, (head.right, head.center[1]), cap, 28), 8)[1]
        if choice.chance is not None:
            chance = f"{float(choice.chance):.0%}"
            odds, head = head.cut_right(104, 6)
            widgets.pill(
                ui,
                odds.inset(0, 3),
                tr("{chance} to win", chance=chance),
                theme.PURPLE,
                17,
            )
        ui.text(choice.name, head, 28, _PAPER_INK, face="head", elide=True)
        price, reward = body.rows(2, 5)
        _draw_term(ui, play, price, choice.price, _PRICE_INK, "minus-circle", choice.named)
        _draw_term(ui, play, reward, choice.reward, _REWARD_INK, "plus-circle", None)


def _draw_term(ui: Ui, play: Play, row: Rect, text: str, ink: str, icon: str, kind: str | None) -> None:
    ui.box(row, theme.flat(theme.mix("#fff6e3", ink, 0.13), 10))
    mark, words = row.inset(8, 3).cut_left(28, 8)
    ui.icon(icon, mark.center, 27, ink)
    if kind:
        picture, words = words.cut_right(words.h, 4)
        play.art.drawing(ui, kind, picture, alive=False)
    ui.text(highlight(text, True), words, 20, _PAPER_INK, wrap=True, elide=True)


def draw_aftermath(ui: Ui, play: Play, ended: EncounterEnded) -> None:
    """The shop has opened already, and waits behind this until it is dismissed."""
    _draw_scene(ui, play, ended.encounter, ended.text)
    title = {None: tr("What came of it"), True: tr("The throw is won!"), False: tr("The throw is lost")}[
        ended.won
    ]
    room = widgets.panel(ui, play.layout.lower, title, "sign-direction")
    button, room = room.cut_right(250, 12)
    widgets.button(
        ui,
        button.centered(button.w, 68),
        tr("Go on"),
        play.dismiss_aftermath,
        "#2fc274",
        # Translators: It stands under "Go on".
        detail=tr("to the shop"),
        action=Action.CONFIRM,
        default=True,
    )
    sorts = (
        (tr_context("things", "Lost"), theme.RED, ended.lost),
        (tr("Burden"), theme.ORANGE, ended.burdens),
        (tr_context("things", "New"), theme.GREEN, ended.gained),
        (tr("Changed"), theme.BLUE, ended.changed),
    )
    things = [
        (label, color, kind, count) for label, color, kinds in sorts for kind, count in Counter(kinds).items()
    ]
    cards = [partial(_draw_thing, ui, play, *thing) for thing in things[:_MOST_RESULTS]]
    if ended.money:
        cards.insert(0, partial(_draw_money, ui, ended.money))
    if ended.face is not None:
        cards.insert(0, partial(_draw_throw, ui, ended.face, bool(ended.won)))
    places = room.centered(min(room.w, 190 * len(cards)), room.h - 6).columns(max(1, len(cards)), 10)
    for index, (draw, place) in enumerate(zip(cards, places, strict=False)):
        dealt = dealing(ui, play.age, 6 * index)
        with ui.moved(dy=30 * (1 - motion.overshoot(dealt)), alpha=dealt * 2):
            draw(place)


def _draw_result(ui: Ui, card: Rect, label: str, color: str, name: str) -> Rect:
    """Returns the room for its picture."""
    ui.box(card, theme.tinted(color, 16))
    top, rest = card.inset(8).cut_top(22)
    foot, picture = rest.cut_bottom(42)
    ui.text(label.upper(), top, 16, theme.lighter(color, 0.3), "center", elide=True)
    ui.text(name, foot, 21, align="center", face="head", wrap=True, elide=True)
    return picture


def _draw_thing(ui: Ui, play: Play, label: str, color: str, kind: str, count: int, card: Rect) -> None:
    name = play.art.name(kind) + (f" ×{count}" if count > 1 else "")
    play.art.drawing(ui, kind, _draw_result(ui, card, label, color, name), grey=color == theme.RED)
    ui.spot(Spot(("result", label, kind), card, tip=tips.of_kind(play, kind)))


def _draw_money(ui: Ui, amount: int, card: Rect) -> None:
    label, color = (tr("Gained"), theme.GOLD) if amount > 0 else (tr("Paid"), theme.RED)
    picture = _draw_result(ui, card, label, color, numbers.money(abs(amount)))
    ui.token("cash-multiple", picture.center, min(picture.w, picture.h) * 0.8, theme.GOLD)


def _draw_throw(ui: Ui, face: int, won: bool, card: Rect) -> None:
    picture = _draw_result(
        ui,
        card,
        tr("Thrown"),
        theme.GREEN if won else theme.RED,
        tr_context("throw", "Won") if won else tr_context("throw", "Lost"),
    )
    die = picture.centered(min(picture.w, picture.h) * 0.8)
    ui.box(die, theme.KEYCAP._replace(radius=16, lip=6))
    ui.text(str(face or ""), die.inset(8), 60, theme.PLUM, "center", face="head")
