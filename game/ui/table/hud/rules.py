"""The levels ahead and who guards them, and the modifiers in force."""

from functools import partial

from game.ui.kit import Rect, Spot, Tip, Ui, theme, widgets
from game.ui.table import tips
from game.ui.table.dare import draw_dare_in_force
from game.ui.table.figures import RANK_COLORS, guards_of
from game.ui.table.play import Play
from game.view.labels import label_of
from game.view.state import ModifierView, RunState
from systems.store.language import tr

MOST_CHIPS = 7


def draw_track(ui: Ui, play: Play, rect: Rect, _moment: object) -> None:
    state = play.scene.state
    now = state.level
    first = now - (now - 1) % state.cycle
    guards: dict[int, tuple[str, str]] = {
        each.level: (each.id, each.rank) for each in state.announced if each.rank
    }
    if present := guards_of(state):
        guards[now] = present[0].id, present[0].source
    stops = rect.columns(state.cycle)
    ui.line(stops[0].center, stops[-1].center, theme.WELL, 5)
    ui.line(stops[0].center, stops[now - first].center, theme.GREEN, 4)
    for level, stop in enumerate(stops, first):
        done = level < now or (level == now and state.phase not in ("level", "lost"))
        _draw_stop(ui, play, stop, level, done, guards.get(level))


def _draw_stop(ui: Ui, play: Play, stop: Rect, level: int, done: bool, guard: tuple[str, str] | None) -> None:
    current = level == play.scene.state.level and not done
    if done:
        color = theme.GREEN
    elif guard:
        color = RANK_COLORS[guard[1]]
    else:
        color = theme.GOLD if current else theme.FAINT
    disc = stop.centered(38 if current else 33 if guard and not done else 26)
    lit = done or current
    ui.box(disc, theme.solid(color, 99) if lit else theme.tinted(color, 99))
    if current:
        ui.box(disc, theme.ring(theme.CREAM, 99, 2, 7))
    ink = theme.INK if lit else color
    if done:
        ui.icon("check-bold", disc.center, disc.w * 0.62, ink)
    elif guard:
        play.art.drawing(ui, guard[0], disc.inset(1), alive=False)
    else:
        ui.text(str(level), disc.inset(4), disc.w * 0.52, ink if lit else theme.DIM, "center", face="head")
    tip = partial(tips.of_level, play, level, guard, done)
    ui.spot(Spot(("level", level), disc, tip=tip, radius=20, focusable=bool(guard and not done)))


def world_rules(state: RunState) -> list[ModifierView]:
    return [modifier for modifier in state.modifiers if modifier.source == "world"][:2]


def draw_rules(ui: Ui, play: Play, room: Rect, brief: bool = False) -> Rect:
    """Draws all that is in force but the guard, at the foot of `room`. Returns the room left.

    If `brief`, or under a dare, the boon and the burden are chips like the rest.
    """
    state = play.scene.state
    dare = state.dare if state.dare and state.dare.taken else None
    worldly = [] if brief or dare else world_rules(state)
    lasting = {"challenge": state.challenge, "climate": state.climate}
    rules = (*(ModifierView(kind, source) for source, kind in lasting.items() if kind), *state.modifiers)
    burden = world.burden if (world := play.art.world(state)) else None
    if others := [each for each in rules if each not in (*worldly, *guards_of(state)[:1])]:
        row, room = room.cut_bottom(24 if brief else 28, 4)
        _draw_chips(ui, play, row, others)
    for modifier in reversed(worldly):
        row, room = room.cut_bottom(36, 4)
        _draw_world_rule(ui, play, row, modifier.id, is_burden=modifier.id == burden)
    if dare:
        row, room = room.cut_bottom(58, 4)
        draw_dare_in_force(ui, play, row, dare)
    return room


def _draw_world_rule(ui: Ui, play: Play, row: Rect, kind: str, is_burden: bool) -> None:
    role, color, icon = (
        ("burden", theme.ORANGE, "arrow-down-bold") if is_burden else ("boon", theme.GREEN, "arrow-up-bold")
    )
    with play.flourishes.swelling(ui, kind, row.center, 0.08):
        ui.box(row, theme.tinted(color, 13))
        picture, rest = row.inset(4, 3).cut_left(30, 5)
        mark, words = rest.cut_right(18, 2)
        play.art.drawing(ui, kind, picture.inset(-2), alive=False)
        ui.icon(icon, mark.center, 18, color)
        ui.text(play.art.text(kind), words, 13, theme.lighter(color, 0.65), wrap=True, elide=True)
    tip = partial(tips.of_kind, play, kind, label_of(role), color, tr("Lasts for this world"))
    ui.spot(Spot((role, kind), row, tip=tip))


def _draw_chips(ui: Ui, play: Play, row: Rect, modifiers: list[ModifierView]) -> None:
    crowded = len(modifiers) > MOST_CHIPS
    shown, rest = modifiers[: MOST_CHIPS - crowded], modifiers[MOST_CHIPS - crowded :]
    chips = row.columns(MOST_CHIPS, 4)
    for index, (modifier, chip) in enumerate(zip(shown, chips, strict=False)):
        kind, color = modifier.id, RANK_COLORS.get(modifier.source, theme.PURPLE)
        ui.box(chip, theme.tinted(color, 9))
        play.art.drawing(ui, kind, chip.inset(-2), alive=False)
        tip = partial(tips.of_kind, play, kind, label_of(modifier.source), color)
        ui.spot(Spot(("rule", index), row if len(modifiers) == 1 else chip, tip=tip, radius=9))
    if len(modifiers) == 1:
        name = row.cut_left(chips[0].w, 6)[1]
        ui.text(play.art.name(modifiers[0].id), name, 14, theme.DIM, elide=True)
    if rest:
        widgets.pill(ui, chips[-1], f"+{len(rest)}", theme.SLATE, 14)
        notes = tuple((play.art.name(each.id), play.art.text(each.id)) for each in rest)
        ui.spot(Spot("more rules", chips[-1], tip=Tip(tr("Also in force"), notes=notes), radius=9))
