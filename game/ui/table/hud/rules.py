"""The levels ahead and who guards them, and the modifiers in force."""

from functools import partial

from game.ui.kit import Rect, Spot, Tip, Ui, highlight, theme, widgets
from game.ui.table import tips
from game.ui.table.figures import RANK_COLORS, guards_of
from game.ui.table.hud.outlook import draw_outlook
from game.ui.table.play import Play
from game.view.state import ModifierView, RunState
from systems.definitions.pieces import ModifierDef

CLOCK_SECONDS = 5.0
MOST_CHIPS = 7


def draw_track(ui: Ui, play: Play, rect: Rect) -> None:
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
    if done or guard:
        ui.icon(
            play.art.icon(guard[0]) if guard and not done else "check-bold", disc.center, disc.w * 0.62, ink
        )
    else:
        ui.text(str(level), disc.inset(4), disc.w * 0.52, ink if lit else theme.DIM, "center", face="head")
    tip = partial(tips.of_level, play, level, guard, color, done)
    ui.spot(Spot(("level", level), disc, tip=tip, radius=20, focusable=bool(guard and not done)))


def world_rules(state: RunState) -> list[ModifierView]:
    return [modifier for modifier in state.modifiers if modifier.source == "world"][:2]


def draw_rules(ui: Ui, play: Play, room: Rect, spare: float, brief: bool = False) -> Rect:
    """Draws the guard or those to come, and all else in force. It tries to leave `spare` room.

    If `brief`, the boon and the burden are chips like the rest.
    """
    state = play.scene.state
    guards, worldly = guards_of(state), [] if brief else world_rules(state)
    burden = world.burden if (world := play.art.world(state)) else None
    if guards:
        card, room = room.cut_top(100, 6)
        _draw_guard(ui, play, card, guards[0])
    for modifier in worldly:
        row, room = room.cut_top(38, 6)
        _draw_world_rule(ui, play, row, modifier.id, is_burden=modifier.id == burden)
    if others := [each for each in state.modifiers if each not in worldly and each not in guards[:1]]:
        row, room = room.cut_top(26 if brief else 30, 5)
        _draw_chips(ui, play, row, others)
    return room if guards else draw_outlook(ui, play, room, room.h - spare)


def _draw_guard(ui: Ui, play: Play, card: Rect, guard: ModifierView) -> None:
    kind, rank, art = guard.id, guard.source, play.art
    color = RANK_COLORS[rank]
    with play.flourishes.swelling(ui, kind, card.center, 0.08):
        ui.box(card, theme.tinted(theme.mix(color, "#d0205a", 0.5)))
        head, rule = card.inset(9, 7).cut_top(42, 2)
        portrait, words = head.cut_left(42, 8)
        ui.box(portrait, theme.flat("#1c0a1c", 99))
        ui.token(art.icon(kind), portrait.center, 30, theme.lighter(color, 0.4))
        caption, name = words.cut_top(16)
        mark = play.services.content.get(kind, ModifierDef).mark
        ui.text(f"{rank.upper()}   {mark}", caption, 12, theme.lighter(color, 0.4))
        ui.text(art.name(kind), name, 22, face="head", edge="shadow", elide=True)
        ui.text(highlight(art.text(kind)), rule, 16, "#ffd9df", wrap=True, elide=True)
    if play.scene.state.clock and ui.settings.real_time_clock:
        with ui.above():
            ui.fill(
                Rect(card.x + 10, card.bottom - 5, (card.w - 20) * play.waited / CLOCK_SECONDS, 3), theme.GOLD
            )
            ui.icon("timer-sand", (card.right - 16, card.y + 16), 18, theme.GOLD, angle=0.3 * ui.wave(1))
    ui.spot(Spot("guard", card, tip=tips.of_kind(play, kind, rank, color)))


def _draw_world_rule(ui: Ui, play: Play, row: Rect, kind: str, is_burden: bool) -> None:
    role, color, icon = (
        ("burden", theme.ORANGE, "arrow-down-bold") if is_burden else ("boon", theme.GREEN, "arrow-up-bold")
    )
    with play.flourishes.swelling(ui, kind, row.center, 0.08):
        ui.box(row, theme.tinted(color, 13))
        mark, words = row.inset(7, 3).cut_left(22, 5)
        ui.icon(icon, mark.center, 20, color)
        ui.text(play.art.text(kind), words, 13, theme.lighter(color, 0.65), wrap=True, elide=True)
    ui.spot(Spot((role, kind), row, tip=tips.of_kind(play, kind, role, color, "Lasts for this world")))


def _draw_chips(ui: Ui, play: Play, row: Rect, modifiers: list[ModifierView]) -> None:
    crowded = len(modifiers) > MOST_CHIPS
    shown, rest = modifiers[: MOST_CHIPS - crowded], modifiers[MOST_CHIPS - crowded :]
    chips = row.columns(MOST_CHIPS, 4)
    for index, (modifier, chip) in enumerate(zip(shown, chips, strict=False)):
        kind, color = modifier.id, RANK_COLORS.get(modifier.source, theme.PURPLE)
        ui.box(chip, theme.tinted(color, 9))
        ui.icon(play.art.icon(kind), chip.center, 20, theme.lighter(color, 0.4))
        ui.spot(Spot(("rule", index), chip, tip=tips.of_kind(play, kind, modifier.source, color), radius=9))
    if rest:
        widgets.pill(ui, chips[-1], f"+{len(rest)}", theme.SLATE, 14)
        notes = tuple((play.art.name(each.id), play.art.text(each.id)) for each in rest)
        ui.spot(Spot("more rules", chips[-1], tip=Tip("Also in force", notes=notes), radius=9))
