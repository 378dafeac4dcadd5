"""Guards as characters: what they say, what they add to a target, and their speech bubbles and badges."""

from decimal import Decimal
from typing import Literal
from zlib import crc32

from game.ui.kit import Point, Rect, Ui, numbers, theme, widgets
from game.ui.services import Services
from systems.definitions.modes import ModeDef
from systems.definitions.pieces import ModifierDef, Sayings
from systems.store.language import tr
from systems.store.numbers import decimal_text

Moment = Literal["arriving", "hurt", "flop", "winning", "losing"]
_BUBBLE = theme.Box(theme.CREAM, theme.CREAM, theme.INK, 2, 13, shadow=3)
_SEAL = theme.Box(theme.GOLD, theme.darker(theme.GOLD, 0.2), theme.INK, 2, 99, shadow=3)


def choose_line(says: Sayings, moment: Moment, occasion: str, harm: float = 0) -> str:
    """`harm` is the share of its health that is gone. No stream of the run's chance is drawn from."""
    lines: tuple[str, ...] = getattr(says, moment)
    if not lines:
        return ""
    if moment == "hurt":
        return lines[min(len(lines) - 1, max(0, int(harm * len(lines))))]
    return lines[crc32(ascii(occasion).encode()) % len(lines)]


def line_of(services: Services, kind: str, moment: Moment, harm: float = 0) -> str:
    """A guard of a past release has no lines, and borrows today's."""
    state = services.session.outline
    found = (each.definitions.get(kind) for each in (services.content, services.assets.library.content))
    scripts = (each.says for each in found if isinstance(each, ModifierDef))
    lines = (choose_line(says, moment, f"{state.seed} {state.level}", harm) for says in scripts)
    return next(filter(None, lines), "")


def toll_of(services: Services, kind: str, level: int) -> str:
    """Returns what it multiplies that level's target by, or nothing if it leaves the target alone."""
    content = services.content
    rule, guard = content.get(services.session.outline.mode, ModeDef).guard_rule(level), content[kind]
    if not (rule and rule.fitted and isinstance(guard, ModifierDef)) or guard.toll == 1:
        return ""
    return f"×{numbers.fraction(Decimal(decimal_text(guard.toll)))}"


def draw_toll(ui: Ui, rect: Rect, toll: str) -> None:
    if toll:
        widgets.pill(
            ui, rect, tr("Target {toll}", toll=toll), theme.darker(theme.RED, 0.45), max(13, rect.h * 0.7)
        )


def draw_mark(ui: Ui, services: Services, kind: str, center: Point, size: float) -> None:
    guard = services.content[kind]
    if isinstance(guard, ModifierDef) and guard.mark:
        seal = Rect.around(center, size)
        ui.token("seal", (center[0], center[1] + size * 0.24), size * 1.4, theme.RED)
        ui.box(seal, _SEAL)
        ui.text(guard.mark, seal.inset(3), size * 0.75, theme.INK, "center", face="head", elide=True)


def draw_bubble(ui: Ui, rect: Rect, words: str, size: float = 16, tail: str = "down") -> None:
    """`tail` is the side on which the speaker stands."""
    if not words:
        return
    across, down = {"down": (0.5, 1), "left": (0, 0.5), "right": (1, 0.5)}[tail]
    ui.box(rect, _BUBBLE)
    ui.icon(f"menu-{tail}", rect.at(across, down), 46, theme.CREAM)
    ui.text(words, rect.inset(8, 4), size, theme.PLUM, "center", wrap=True, elide=True)
