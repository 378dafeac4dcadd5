"""The settings, which take effect and are saved as they change."""

from functools import partial
from typing import NamedTuple

from game.languages.choosing import language_codes, language_name
from game.saves.settings import INSTANT, SPEEDS, TEXT_SIZES
from game.ui.kit import Rect, Spot, Ui, forms, motion, theme
from game.ui.screens.bindings import Bindings
from game.ui.screens.mod_settings import ModSettings
from game.ui.screens.page import Page
from game.ui.services import Services
from systems.store.language import localised, tr, tr_later


class Option(NamedTuple):
    """A field of the settings. A bool gets a switch, one with `steps` a stepper, and any other a slider."""

    field: str
    icon: str
    name: str
    meaning: str
    steps: tuple[tuple[float, str], ...] = ()


_SPEEDS = tuple((speed, tr_later("Instant") if speed == INSTANT else f"{speed:g}×") for speed in SPEEDS)
_TEXT_SIZES = tuple(
    zip(TEXT_SIZES, (tr_later("Normal"), tr_later("Large"), tr_later("Largest")), strict=True)
)
_LANGUAGE = Option(
    "language", "translate", tr_later("Language"), tr_later("A model translated all but the English.")
)
GROUPS = {
    tr_later("Game"): (
        Option(
            "speed",
            "speedometer",
            tr_later("Speed"),
            tr_later("How fast throws and banks play out."),
            _SPEEDS,
        ),
        Option(
            "show_preview",
            "calculator",
            tr_later("Score preview"),
            tr_later("Show what a bank would score now."),
        ),
        Option(
            "show_forecast",
            "crystal-ball",
            tr_later("Usual round"),
            tr_later("Show what your plot and each placing are worth."),
        ),
        Option(
            "show_odds", "percent", tr_later("Push odds"), tr_later("Show the chance of beating the bar.")
        ),
        Option(
            "hints",
            "lightbulb-on",
            tr_later("Hints"),
            tr_later("Let the hint key point out the best dice to keep."),
        ),
        Option(
            "real_time_clock",
            "timer-sand",
            tr_later("Real-time clock"),
            tr_later("The Clock also ticks while you think."),
        ),
        Option(
            "tutorial",
            "school",
            tr_later("Lessons"),
            tr_later("Explain things as they come up. Switch on to start over."),
        ),
        Option(
            "unlock_all",
            "lock-open-variant",
            tr_later("Unlock everything"),
            tr_later("Every dice set, difficulty and entry."),
        ),
    ),
    tr_later("Display"): (
        _LANGUAGE,
        Option("full_screen", "fullscreen", tr_later("Full screen"), tr_later("Fill the whole display.")),
        Option(
            "text_size",
            "format-size",
            tr_later("Text size"),
            tr_later("Text grows wherever it has room."),
            _TEXT_SIZES,
        ),
        Option(
            "reduced_motion",
            "motion-pause",
            tr_later("Reduced motion"),
            tr_later("No shake, particles, bobbing or fades."),
        ),
        Option("shake", "vibrate", tr_later("Screen shake"), tr_later("How hard a big score hits.")),
    ),
    tr_later("Sound"): (
        Option("master_volume", "volume-high", tr_later("Volume"), tr_later("Everything that you hear.")),
        Option(
            "music_volume",
            "music",
            tr_later("Music"),
            tr_later("Files in your music folder play instead of ours."),
        ),
        Option(
            "effects_volume", "dice-multiple", tr_later("Effects"), tr_later("Dice, buttons and scoring.")
        ),
    ),
}
TABS = (*GROUPS, tr_later("Controls"))


class SettingsPage(Page):
    title, icon, color = tr_later("Settings"), "cog", theme.BLUE

    def __init__(self, services: Services, tab: int = 0) -> None:
        super().__init__(services)
        self.tab = tab
        self._languages = {code: language_name(code) for code in language_codes(services.assets.library.mods)}
        self._bindings = Bindings(services)
        self._of_mods = ModSettings(services)

    def _open_tab(self, tab: int) -> None:
        self.tab, self._bindings.waiting = tab, None

    def scroll(self, steps: float) -> None:
        self._of_mods.pages.scroll(steps)

    def key(self, name: str) -> bool:
        return self._bindings.key(name)

    def draw_body(self, ui: Ui, body: Rect, header: Rect) -> None:
        tabs = [*map(tr, TABS), *[tr("Mods")] * bool(self._of_mods.settings)]
        forms.tabs(ui, header, tabs, self.tab, self._open_tab)
        if self.tab == len(TABS):
            self._of_mods.draw(ui, body)
            return
        if TABS[self.tab] not in GROUPS:
            self._bindings.draw(ui, body)
            return
        options = GROUPS[TABS[self.tab]]
        frame = body.centered(940, body.h).cut_top(min(body.h, len(options) * 85 + 22))[0]
        ui.box(frame, theme.PANEL)
        for option, row in zip(options, frame.inset(15).rows(len(options), 8), strict=True):
            self._draw_option(ui, option, row)

    def _draw_option(self, ui: Ui, option: Option, row: Rect) -> None:
        value, step = getattr(ui.settings, option.field), partial(self._step, option)
        forms.card(ui, Spot(option.field, row, partial(step, 0), adjust=step, repeat=True, sound="toggle"))
        mark, words = row.centered(row.w - 32, 54).cut_left(44, 14)
        control, words = words.cut_right(290, 14)
        control = control.centered(control.w, 40)
        ui.token(option.icon, mark.center, 38, self.color)
        name, meaning = words.cut_top(30)
        ui.heading(tr(option.name), name, 22)
        ui.text(tr(option.meaning), meaning, 15, theme.DIM)
        if option is _LANGUAGE:
            forms.stepper(ui, option.field, control, self._languages[self._language], step)
        elif isinstance(value, bool):
            forms.switch(ui, option.field, control, value)
        elif option.steps:
            label = option.steps[_nearest(option, value)][1]
            forms.stepper(
                ui, option.field, control, localised(label) if label[0].isdigit() else tr(label), step
            )
        else:
            forms.slider(ui, option.field, control, value, partial(self._set, option))

    def _step(self, option: Option, direction: int) -> None:
        """A direction of 0 is a press on the row itself."""
        value = getattr(self.services.settings, option.field)
        if option is _LANGUAGE:
            self._step_language(direction or 1)
        elif isinstance(value, bool):
            self._set(option, not value)
        elif option.steps:
            self._set(
                option, option.steps[(_nearest(option, value) + (direction or 1)) % len(option.steps)][0]
            )
        elif direction:
            self._set(option, round(motion.clamp(value + direction / 10), 2))

    @property
    def _language(self) -> str:
        code = self.services.assets.library.language.code
        return code if code in self._languages else code.partition("_")[0]

    def _step_language(self, direction: int) -> None:
        """Every screen is made again in the new language, this one too."""
        services, codes = self.services, list(self._languages)
        code = codes[(codes.index(self._language) + direction) % len(codes)]
        if services.runs.choose_language(services.settings.mods, code):
            services.stack.change(language=code)
            services.stack.push(SettingsPage(services, self.tab))
            services.ui.focus = _LANGUAGE.field

    def _set(self, option: Option, value: float) -> None:
        self.services.stack.change(**{option.field: value})
        if option.field == "tutorial" and value:
            self.services.stack.change(lessons_seen=(), words_met={})
        elif option.field == "shake":
            self.services.effects.shake(0.8)
        elif option.field.endswith("volume"):
            self.services.feedback.sound("clack")


def _nearest(option: Option, value: float) -> int:
    return min(range(len(option.steps)), key=lambda index: abs(option.steps[index][0] - value))
