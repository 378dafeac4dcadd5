"""Hands in small: a row of faces, and a list of the hands that the player's dice can make."""

from collections.abc import Sequence
from decimal import Decimal
from functools import partial
from itertools import cycle, islice

from components.dice import FACES
from game.ui.kit import Action, Rect, Spot, Ui, numbers, theme, widgets
from game.ui.table import tips
from game.ui.table.figures import FIGURE_COLORS, as_decimal
from game.ui.table.play import Play
from game.view.state import HandView
from systems.definitions.hands import HandDef
from systems.solver.bends import Bends
from systems.solver.patterns import Among, Straight
from systems.store.language import tr, tr_plural

_LOWEST_ROW, _TALLEST_ROW, _FOOT = 21, 34, 20


def example(hand: HandDef, bends: Bends) -> list[int]:
    """Returns faces that make the hand, or none for one that a mod decides in code."""
    if hand.groups:
        groups = zip((5, 2, 6, 3, 4, 1), hand.groups, strict=False)
        return [face for face, size in groups for _ in range(size)]
    if hand.among:
        among = bends.pattern(Among(hand.among, hand.least))
        faces = among.faces if isinstance(among, Among) else ()
        return sorted(islice(cycle([face for face in faces if face in FACES] or faces), hand.least))
    if hand.straight:
        *run, last = range(1, bends.pattern(Straight(hand.straight)).least + 1)
        return [*run, last + (bends.gaps > 0 and last < max(FACES))]
    return list(hand.exactly or ()) or [4] * (hand.alike or 0)


def draw_faces(ui: Ui, row: Rect, faces: Sequence[int], color: str = theme.CREAM) -> None:
    """Draws the faces from the left, as large as they fit."""
    pitch = int(min(row.h, row.w / max(1, len(faces))))
    for index, face in enumerate(faces):
        icon = f"dice-{face}" if face in FACES else f"numeric-{face}-box"
        ui.icon(icon, (row.x + (index + 0.5) * pitch, row.center[1]), pitch * 1.17, color)


def draw_hands_panel(ui: Ui, play: Play) -> None:
    draw_hand_list(ui, play, widgets.panel(ui, play.layout.side, tr("Your hands")))


def draw_hand_list(ui: Ui, play: Play, room: Rect) -> None:
    ui.box(room, theme.HOLLOW)
    inner = room.inset(8, 4)
    possible, most = _best_first(play), int(inner.h // _LOWEST_ROW)
    if len(possible) > most:
        foot, inner = inner.cut_bottom(_FOOT)
        most = max(0, int(inner.h // _LOWEST_ROW))
        _draw_more(ui, play, foot, len(possible) - most)
    hands = [hand for hand in play.scene.state.hands if hand in possible[:most]]
    rows = inner.centered(inner.w, min(inner.h, _TALLEST_ROW * len(hands))).rows(len(hands))
    for hand, row in zip(hands, rows, strict=True):
        mult = as_decimal(hand.mult) * as_decimal(hand.factor)
        ui.remembered(
            _draw_row, ui, play, row, hand.id, hand.level, mult, hand.banned, play.scene.state.bends
        )
        tip = partial(tips.of_hand, play, hand)
        ui.spot(Spot(("hand kind", hand.id), row, tip=tip, focusable=False, beside=room))


def _draw_more(ui: Ui, play: Play, row: Rect, count: int) -> None:
    show_all = partial(play.services.navigation.open, "hands")
    hot = ui.spot(Spot("more hands", row, show_all, radius=9, focusable=False))
    key = ui.key_label(Action.HANDS)
    words = tr_plural("{count} more hand", "{count} more hands", count) + (f" ({key})" if key else "")
    ui.text(words, row, 14, theme.CREAM if hot else theme.DIM, "center")


def _best_first(play: Play) -> list[HandView]:
    """Of the hands that the dice can make, those upgraded or favoured come before the commonest."""
    state, content = play.scene.state, play.services.content
    sizes = {hand.id: len(example(content.get(hand.id, HandDef), state.bends)) for hand in state.hands}
    possible = [hand for hand in state.hands if sizes[hand.id] <= len(state.dice)]
    return sorted(possible, key=lambda hand: (hand.banned, -hand.level, sizes[hand.id] == 1, -hand.played))


def _draw_row(
    ui: Ui, play: Play, row: Rect, kind: str, level: int, mult: Decimal, banned: bool, bends: Bends
) -> None:
    worth, rest = row.centered(row.w, 18).cut_right(38, 4)
    faces, words = rest.cut_right(90, 4)
    color = theme.FAINT if banned else theme.GOLD if level > 1 else theme.CREAM
    label = play.art.name(kind)
    if level > 1:
        label += f" +{numbers.short(level - 1)}"
    name = ui.text(label, words, 14, color, face="head", elide=True)
    draw_faces(
        ui,
        faces,
        example(play.services.content.get(kind, HandDef), bends),
        theme.FAINT if banned else theme.DIM,
    )
    if banned:
        ui.fill(Rect(name.x, name.center[1], row.w, 2), theme.RED)
    else:
        widgets.pill(ui, worth, f"×{numbers.fraction(mult)}", FIGURE_COLORS["power"], 12)
