"""How the menus show a piece of content: its name, its tooltip and its card."""

from game.ui import guards
from game.ui.art import Art
from game.ui.backdrops import draw_banner
from game.ui.kit import Rect, Tip, Ui, highlight, theme
from game.ui.services import Services
from game.view.labels import label_of
from systems.definitions.worlds import WorldDef
from systems.world.content import Content


def name_of(content: Content, identifier: str | None) -> str:
    """An id from the history may belong to a mod that is gone."""
    if identifier and identifier in content.definitions:
        return content[identifier].name
    return (identifier or "").rpartition(":")[2].replace("_", " ").title()


def tip_for(art: Art, identifier: str) -> Tip:
    return Tip(
        art.name(identifier),
        art.text(identifier),
        warning=art.drawback(identifier),
        exact=art.exact(identifier),
        flavour=art.flavour(identifier),
    )


def draw_rule_card(services: Services, rect: Rect, identifier: str, role: str, color: str) -> None:
    """Draws a boon or a burden, with what it does."""
    ui, definition = services.ui, services.content[identifier]
    ui.box(rect, theme.tinted(color))
    head, words = rect.inset(12, 9).cut_top(42, 4)
    mark, head = head.cut_left(42, 8)
    services.art.draw_kind(ui, identifier, mark.center, 42)
    label, name = head.cut_top(15)
    ui.text(role.upper(), label, 12, color)
    ui.heading(definition.name, name, 21)
    ui.text(highlight(services.art.text(identifier)), words, 17, wrap=True, valign="top")


def draw_boss_card(services: Services, rect: Rect, identifier: str, level: int) -> None:
    ui = services.ui
    ui.box(rect, theme.tinted(theme.RED))
    portrait, words = rect.inset(8).cut_left(rect.h - 16, 8)
    ui.halo(portrait.center, portrait.h * 0.6, theme.RED, 0.5)
    services.art.drawing(ui, identifier, portrait)
    guards.draw_mark(ui, services, identifier, portrait.at(0.1, 0.1), 24)
    label, words = words.cut_top(20)
    name, words = words.cut_top(28, 4)
    ui.text(label_of("boss").upper(), label, 12, theme.RED)
    guards.draw_toll(ui, label.cut_right(96)[0], guards.toll_of(services, identifier, level))
    ui.heading(services.art.name(identifier), name, 24)
    ui.text(highlight(services.art.text(identifier)), words, 17, wrap=True, valign="top")


def draw_world_title(ui: Ui, rect: Rect, world: WorldDef, under: str) -> None:
    draw_banner(ui, rect, world)
    name, rest = rect.inset(14, 10).cut_top(38)
    ui.title(world.name, name, 31)
    ui.title(under, rest.cut_top(22)[0], 18)
