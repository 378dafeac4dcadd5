"""Each mod's state and errors, and switching mods on and off."""

from collections import Counter
from functools import partial

from game.languages.prose import in_language
from game.mods.choosing import switched
from game.mods.loader import ModStatus
from game.paths import DATA
from game.ui.dialog import Choice
from game.ui.kit import Rect, Spot, Ui, forms, theme, widgets
from game.ui.screens.page import Page, caption
from game.ui.screens.portraits import tip_for
from game.ui.services import Services
from game.view.labels import type_label
from systems.store.language import tr, tr_context, tr_context_later, tr_later
from systems.store.names import BASE

_ROWS, _ERRORS = 7, 4
_STATES = {
    "on": (tr_context_later("mod", "On"), "puzzle-check", theme.GREEN),
    "off": (tr_context_later("mod", "Off"), "puzzle-outline", theme.DIM),
    "untrusted": (tr_context_later("mod", "Off until you allow its code"), "shield-alert", theme.ORANGE),
    "broken": (tr_context_later("mod", "Broken"), "puzzle-remove", theme.RED),
}
_WARNING = tr_later(
    "It holds Python code, which can do anything on this computer that you can: read your files, change "
    "them, or use the network. Switch it on only if you trust whoever made it."
)


class ModsPage(Page):
    title, icon, color = tr_later("Mods"), "puzzle", theme.PINK

    def __init__(self, services: Services, showing: str = "") -> None:
        super().__init__(services)
        self.chosen = next((index for index, mod in enumerate(self._mods) if mod.id == showing), 0)
        self._pages = forms.Pages(_ROWS)

    @property
    def _mods(self) -> list[ModStatus]:
        """They are not in load order, or a row would jump away when it is switched."""
        mods = map(in_language, self.services.assets.library.mods)
        return sorted(mods, key=lambda mod: (not mod.path.is_relative_to(DATA), mod.id))

    def scroll(self, steps: float) -> None:
        self._pages.scroll(steps)

    def _choose(self, index: int) -> None:
        self.chosen = index

    def _load_mods(self, choices: dict[str, bool]) -> None:
        if self.services.runs.choose_mods(choices):
            self.services.stack.change(mods=choices)

    def _switch(self, mod: ModStatus) -> None:
        on = mod.state in ("off", "untrusted")
        switch = partial(self._load_mods, switched(self.services.settings.mods, mod.id, on, mod.has_python))
        if on and mod.has_python and not mod.path.is_relative_to(DATA):
            answers = Choice(tr("Leave it off")), Choice(tr("I trust it"), switch, theme.ORANGE)
            self.services.navigation.ask(
                tr("Run {mod}?", mod=mod.name), tr(_WARNING), answers, "shield-alert"
            )
        else:
            switch()

    def draw_body(self, ui: Ui, body: Rect, header: Rect) -> None:
        mods = self._mods
        rescan, folder = header.cut_right(190, 14)
        ui.text(
            tr("Drop a mod's zip on this window, or put it in {folder}", folder=self.services.home / "mods"),
            folder,
            15,
            theme.DIM,
            wrap=True,
            elide=True,
        )
        listing, detail = body.cut_left(440, 12)
        pager, rows = widgets.panel(ui, listing).cut_bottom(38, 8)
        for (index, mod), row in zip(
            self._pages.of(list(enumerate(mods))), rows.rows(_ROWS, 7), strict=False
        ):
            self._draw_row(ui, index, mod, row)
        self._pages.draw(ui, pager)
        self._draw_detail(ui, mods[min(self.chosen, len(mods) - 1)], widgets.panel(ui, detail).inset(10))
        widgets.button(
            ui, rescan, tr("Look again"), partial(self._load_mods, ui.settings.mods), icon="refresh"
        )

    def _draw_row(self, ui: Ui, index: int, mod: ModStatus, row: Rect) -> None:
        state, icon, color = _STATES[mod.state]
        forms.card(ui, Spot(("mod", index), row, partial(self._choose, index)), color, index == self.chosen)
        mark, words = row.inset(14, 10).moved(0, -1).cut_left(44, 12)
        ui.token(icon, mark.center, 42, color)
        name, under = words.cut_top(words.h * 0.6)
        ui.text(mod.name, name, 23, face="head", edge="shadow", elide=True)
        ui.text(tr_context("mod", state), under, 14, color)

    def _draw_detail(self, ui: Ui, mod: ModStatus, rect: Rect) -> None:
        head, rest = rect.cut_top(56, 4)
        switch, name = head.cut_right(210, 12)
        ui.text(mod.name, name, 38, face="head", edge="shadow", elide=True)
        fixed = tr("The game needs this one.") if mod.id == BASE else ""
        fixed = (
            tr("It was left out on the command line.")
            if mod.id in self.services.assets.library.without
            else fixed
        )
        fixed = (
            tr("It was named on the command line.")
            if mod.path in self.services.assets.library.named
            else fixed
        )
        label, color = (
            (tr("Switch on"), theme.GREEN)
            if mod.state in ("off", "untrusted")
            else (tr("Switch off"), theme.RED)
        )
        widgets.button(
            ui, switch, label, partial(self._switch, mod), color, icon="power", off=fixed, key="switch"
        )
        facts, rest = rest.cut_top(24, 8)
        kind = tr("data and Python") if mod.has_python else tr("data only")
        version = tr("version {version}", version=mod.version)
        if others := ", ".join(mod.other_versions):
            version = tr("version {version} (also present: {others})", version=mod.version, others=others)
        ui.text(f"{mod.id} · {version} · {kind}", facts, 15, theme.DIM, elide=True)
        about, rest = rest.cut_top(70, 8)
        ui.text(mod.description, about, 18, wrap=True, valign="top", elide=True)
        where, rest = rest.cut_bottom(36, 8)
        ui.text(str(mod.path), where, 13, theme.FAINT, wrap=True, valign="bottom", elide=True)
        if mod.errors:
            _draw_errors(ui, mod, rest)
        elif mod.state == "on":
            if mod.warnings:
                clashes, rest = rest.cut_top(44, 6)
                ui.text(
                    "\n".join(mod.warnings), clashes, 14, theme.ORANGE, wrap=True, valign="top", elide=True
                )
            self._draw_contents(ui, mod, rest)
        elif mod.state == "untrusted":
            ui.text(tr(_WARNING), rest, 17, theme.ORANGE, wrap=True, valign="top")

    def _draw_contents(self, ui: Ui, mod: ModStatus, rect: Rect) -> None:
        definitions = self.services.assets.library.content.definitions
        own = [
            each for key, each in definitions.items() if key.startswith(f"{mod.id}:") and each.type != "look"
        ]
        counts = ", ".join(
            f"{type_label(kind)} ×{count}" for kind, count in Counter(each.type for each in own).most_common()
        )
        told, shelf = caption(ui, rect, tr("What it adds")).cut_top(62, 6)
        ui.text(
            counts or tr("Only changes to other mods."),
            told.inset(4, 0),
            15,
            wrap=True,
            valign="top",
            elide=True,
        )
        ui.box(shelf, theme.HOLLOW)
        cells = shelf.inset(10).grid(10, 4)
        for each, cell in zip(own[:: max(1, len(own) // len(cells))], cells, strict=False):
            self.services.art.draw_kind(ui, each.id, cell.center, 44)
            ui.spot(Spot(each.id, cell, tip=partial(tip_for, self.services.art, each.id), focusable=False))


def _draw_errors(ui: Ui, mod: ModStatus, rect: Rect) -> None:
    heading = tr("What is wrong")
    if len(mod.errors) > _ERRORS:
        heading = tr(
            "What is wrong: {count} of {all}; tumbleplot mod check lists all",
            count=_ERRORS,
            all=len(mod.errors),
        )
    for error, row in zip(mod.errors, caption(ui, rect, heading, theme.RED).rows(_ERRORS, 7), strict=False):
        ui.box(row, theme.tinted(theme.RED))
        ui.text(error, row.inset(14, 7), 15, wrap=True, elide=True)
