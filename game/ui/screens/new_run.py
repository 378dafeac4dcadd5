"""Choosing a mode, a dice set, a difficulty and a seed."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial

from game.run import RunOptions, new_seed
from game.ui.backdrops import draw_banner
from game.ui.kit import Action, Rect, Spot, Tip, Ui, forms, highlight, theme, widgets
from game.ui.medals import draw_marks
from game.ui.screens.page import Page, caption
from game.ui.screens.portraits import tip_for
from game.ui.screens.starting import draw_opening_plot, lock_of, start_run
from game.ui.screens.summary import copy_seed
from game.ui.services import Services
from systems.definitions.modes import ModeDef
from systems.definitions.openings import DiceSetDef, DifficultyDef, Opening
from systems.definitions.pieces import DieDef, ItemDef, ModifierDef
from systems.store.language import tr, tr_later
from systems.store.tags import joined
from systems.world.content import MAIN_POOL


def daily_seed() -> str:
    """Returns today's seed, which is the same all over the world."""
    return f"daily-{datetime.now(UTC):%Y-%m-%d}"


class NewRunPage(Page):
    title, icon, color = tr_later("New run"), "dice-multiple", theme.GREEN

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.modes = sorted(services.content.all(ModeDef), key=lambda mode: mode.pool != MAIN_POOL)
        self.seed = forms.TextField("seed", services.clipboard)
        self._set_pages, self._difficulty_pages = forms.Pages(15), forms.Pages(6)
        self._locks = {each.id: lock_of(services, each) for each in services.content.all(Opening)}
        last = next(iter(services.profile.history.value.runs), None)
        self._choose_mode(next((i for i, mode in enumerate(self.modes) if last and mode.id == last.mode), 0))
        for identifier in (last.dice_set, last.difficulty) if last and last.mode == self.mode.id else ():
            if identifier and self._locks.get(identifier) == "":
                self._choose(services.content.get(identifier, Opening))

    def _choose_mode(self, index: int) -> None:
        self.mode = self.modes[index]
        self.dice_set = self.services.content.get(self.mode.dice_set, DiceSetDef)
        self.difficulty = self.services.content.all(DifficultyDef)[0] if self.mode.difficulty else None

    def _choose(self, opening: Opening) -> None:
        if isinstance(opening, DiceSetDef):
            self.dice_set = opening
        elif isinstance(opening, DifficultyDef):
            self.difficulty = opening

    def _set_seed(self, seed: str) -> None:
        self.seed.text = seed

    def key(self, name: str) -> bool:
        return self.seed.key(name)

    def typed(self, text: str) -> None:
        self.seed.typed(text)

    def _start(self) -> None:
        difficulty = self.difficulty.id if self.difficulty else None
        seed = self.seed.text.strip() or None
        options = RunOptions(self.mode.id, seed, difficulty, self.dice_set.id, self.services.sandbox)
        settings = self.services.settings
        is_first = settings.tutorial and "roll" not in settings.lessons_seen and not (seed or options.sandbox)
        start_run(self.services, options, straight_to_dice=is_first)

    def draw_body(self, ui: Ui, body: Rect, header: Rect) -> None:
        names = [mode.name for mode in self.modes]
        forms.tabs(ui, header, names, self.modes.index(self.mode), self._choose_mode)
        footer, body = body.cut_bottom(84, 12)
        if self.difficulty:
            row, body = body.cut_bottom(146, 12)
            self._draw_difficulties(ui, widgets.panel(ui, row))
        choices, preview = body.cut_left(body.w * 0.5, 12)
        sets = self.services.content.all(DiceSetDef, self.mode.pool)
        if len(sets) > 1:
            self._draw_sets(ui, widgets.panel(ui, choices), sets)
        else:
            self._draw_mode(ui, widgets.panel(ui, choices))
        self._draw_preview(ui, widgets.panel(ui, preview))
        self._draw_footer(ui, footer)

    def _draw_mode(self, ui: Ui, rect: Rect) -> None:
        """Draws what a mode with one dice set is, and what can be met in it."""
        banner, rest = rect.cut_top(130, 8)
        draw_banner(ui, banner, None)
        ui.title(self.mode.name, banner.inset(20, 10), 56)
        words, rest = rest.cut_top(54, 8)
        ui.text(highlight(self.services.art.text(self.mode.id)), words.inset(6, 0), 18, wrap=True)
        content, pool = self.services.content, self.mode.pool
        guards = [each for each in content.all(ModifierDef, pool) if each.tier in ("mini", "boss")]
        casts = {
            tr("Dice"): content.all(DieDef, pool),
            tr("Items"): content.all(ItemDef, pool),
            tr("Bosses"): guards,
        }
        for (name, cast), row in zip(casts.items(), rest.rows(len(casts), 6), strict=True):
            shelf = caption(ui, row, name)
            ui.box(shelf, theme.HOLLOW)
            for each, cell in zip(cast, shelf.inset(6).columns(9), strict=False):
                self.services.art.draw_kind(ui, each.id, cell.center, min(46, cell.h))
                ui.spot(Spot(each.id, cell, tip=partial(tip_for, self.services.art, each.id)))

    def _draw_choice(self, ui: Ui, opening: Opening, cell: Rect) -> bool:
        """Returns whether the opening may be chosen."""
        lock = self._locks[opening.id]
        tip = partial(tip_for, self.services.art, opening.id) if lock else None
        spot = Spot(opening.id, cell, partial(self._choose, opening), tip, off=lock)
        chosen = opening is self.dice_set or opening is self.difficulty
        forms.card(ui, spot, self.services.art.color(opening.id), chosen, theme.HOLLOW if lock else None)
        if lock or chosen:
            mark = cell.right - 17, cell.y + 17
            ui.icon("lock" if lock else "check-circle", mark, 19, theme.DIM if lock else theme.CREAM)
        return not lock

    def _draw_sets(self, ui: Ui, rect: Rect, sets: Sequence[DiceSetDef]) -> None:
        shown = self._set_pages.of(sets)
        ladder = [each.id for each in self.services.content.all(DifficultyDef)]
        grid, columns = (
            caption(ui, rect, tr("Dice set")),
            4 if len(shown) in (11, 12) or len(shown) < 9 else 5,
        )
        self._set_pages.draw(ui, rect.cut_right(200)[0].cut_top(26)[0].moved(0, -4))
        for dice_set, cell in zip(
            shown, grid.grid(columns, max(2, -(-len(shown) // columns)), 8), strict=False
        ):
            free = self._draw_choice(ui, dice_set, cell)
            marks, rest = cell.inset(5).cut_bottom(18)
            name, picture = rest.cut_bottom(21)
            if free and self.difficulty:
                draw_marks(
                    self.services.art, ui, marks, ladder, self.services.discoveries.won_with(dice_set.id)
                )
            with ui.moved(alpha=1 if free else 0.35):
                self.services.art.draw_kind(ui, dice_set.id, picture.center, min(72, picture.h * 0.85))
            ui.heading(dice_set.name, name, 18, theme.CREAM if free else theme.FAINT, "center")

    def _draw_preview(self, ui: Ui, rect: Rect) -> None:
        words, plot = rect.cut_bottom(104, 10)
        draw_opening_plot(self.services, plot, self.dice_set, self.mode)
        name, words = words.inset(8, 0).cut_top(32, 2)
        ui.heading(self.dice_set.name, name, 27, self.services.art.color(self.dice_set.id))
        told = joined([self.services.art.text(self.dice_set.id), self.dice_set.flavour])
        ui.text(highlight(told), words, 16, wrap=True, valign="top")

    def _draw_difficulties(self, ui: Ui, rect: Rect) -> None:
        content = self.services.content
        shown = self._difficulty_pages.of(content.all(DifficultyDef))
        self._difficulty_pages.draw(ui, rect.cut_right(200)[0].cut_top(26)[0].moved(0, -4))
        for difficulty, cell in zip(
            shown, caption(ui, rect, tr("Difficulty")).columns(len(shown), 8), strict=True
        ):
            free = self._draw_choice(ui, difficulty, cell)
            head, words = cell.inset(11, 8).cut_top(28, 3)
            mark, name = head.cut_right(18)[1].cut_left(26, 6)
            with ui.moved(alpha=1 if free else 0.45):
                self.services.art.draw_kind(ui, difficulty.id, mark.center, 26)
                ui.heading(difficulty.name, name, 21)
            told = self.services.art.text(difficulty.id) if free else self._locks[difficulty.id]
            ui.text(told, words, 14, theme.DIM, wrap=True, valign="top")

    def _draw_footer(self, ui: Ui, rect: Rect) -> None:
        start, rest = rect.cut_right(340, 12)
        tools, field = widgets.panel(ui, rest).inset(4).cut_right(330, 10)
        about = Tip(tr("Seed"), tr("Any text will do. The same seed and the same choices give the same run."))
        self.seed.draw(ui, field, "seed", tr("Seed: leave empty for a surprise"), about)
        daily, tools = tools.cut_left(132, 8)
        today = Tip(tr("Daily seed"), tr("Everybody gets the same one until midnight, UTC."))
        widgets.button(
            ui, daily, tr("Daily"), lambda: self._set_seed(daily_seed()), icon="calendar-star", tip=today
        )
        shuffle, copy, paste = tools.columns(3, 8)
        widgets.button(ui, shuffle, "", lambda: self._set_seed(new_seed()), icon="shuffle-variant",
                       repeat=True, tip=Tip(tr("Random seed")))  # fmt: skip
        widgets.button(ui, copy, "", partial(copy_seed, self.services, self.seed.text), icon="content-copy",
                       action=Action.COPY, off="" if self.seed.text else tr("There is no seed to copy."),
                       tip=Tip(tr("Copy the seed")))  # fmt: skip
        widgets.button(ui, paste, "", self.seed.paste, icon="content-paste", tip=Tip(tr("Paste a seed")))
        chosen = " · ".join(each.name for each in (self.mode, self.difficulty) if each)
        widgets.button(ui, start, tr("Start"), self._start, theme.GREEN, icon="play", detail=chosen,
                       action=Action.CONFIRM, default=True)  # fmt: skip
