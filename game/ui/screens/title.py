"""The title screen, with dice to throw about."""

import random
from functools import partial

from PIL import Image, ImageDraw

from game.ui.backdrops import draw_home
from game.ui.dice.look import DieLook
from game.ui.dice.tray import Shown, Tray
from game.ui.kit import Action, Rect, Screen, Spot, Ui, motion, theme, typefaces, widgets
from game.ui.services import Services
from systems.store.language import tr

_LETTERS = (*((letter, theme.GOLD) for letter in "Tumble"), *((letter, theme.GREEN) for letter in "plot"))
_LOGO_SIZE = 138
_LOOKS = (DieLook(), *(DieLook.of(body, theme.CREAM) for body in (theme.RED, theme.PURPLE, theme.BLUE)),
          DieLook.of(theme.GOLD, "#5a3410"), DieLook.of("#2b2740", theme.CYAN))  # fmt: skip
_WOOD = theme.Box("#a8663a", "#7a4526", "#c98a55", 2, 26, shadow=12, lip=5)
_FELT = theme.Box("#12705c", "#0d5548", radius=16, sunken=8)
_LEDGE = theme.Box("#58cf7a", "#3fae62", theme.INK, 3, 14, lip=6)
_SOIL = theme.Box("#8a5736", "#5e3822", theme.INK, 3, 18, shadow=8)
_FRIENDS = (
    ("beehive", 52, 138, 118),
    ("flytrap", 164, 140, 150),
    ("strawberry", 58, 48, 132),
    ("piggy_bank", 166, 46, 124),
)
_FOES = (
    ("clock", 62, 226, 124),
    ("miser", 128, 132, 190),
    ("no_6s", 54, 48, 124),
    ("no_evens", 168, 48, 124),
)
"""From back to front, each has its id, its distance along its ledge and above it, and its size."""
_SECONDS_BETWEEN_THROWS = 9


class TitleScreen(Screen):
    music = "title"

    def __init__(self, services: Services) -> None:
        self.services = services
        self._random = random.Random()
        self._felt = Rect(0, 0, 760, 190)
        self._tray = Tray(self._felt)
        self._until_throw = 0.0

    def update(self, dt: float) -> None:
        self._until_throw -= dt
        if self._until_throw <= 0 and not (self.services.settings.reduced_motion and self._tray.order):
            self._throw()
        for clack in self._tray.update(dt) if self._tray.tumbling else ():
            self.services.feedback.sound(
                "clack" if clack.against == "die" else "thud", volume=clack.strength * 0.4
            )

    def _throw(self) -> None:
        self._until_throw = _SECONDS_BETWEEN_THROWS
        dice = [Shown(index, look, self._random.randint(1, 6)) for index, look in enumerate(_LOOKS)]
        self._tray.throw(dice, range(len(dice)), {})
        if self.services.settings.reduced_motion:
            self._tray.finish()

    def draw(self, ui: Ui) -> None:
        draw_home(ui)
        logo, rest = ui.stage.centered(1130, 660).cut_top(190, 12)
        tray, rest = rest.cut_top(224, 30)
        main, rest = rest.cut_top(92, 36)
        self._draw_cast(ui, tray.centered(self._felt.w + 28, tray.h))
        _draw_logo(ui, logo)
        self.services.effects.put_toasts(logo.moved(0, logo.h + 8))
        self._draw_tray(ui, tray.centered(self._felt.w + 28, tray.h))
        self._draw_main_buttons(ui, main.centered(self._felt.w + 28, main.h))
        self._draw_menu(ui, rest.cut_top(50)[0])

    def _draw_cast(self, ui: Ui, tray: Rect) -> None:
        for cast, x in ((_FRIENDS, tray.x - 234), (_FOES, tray.right + 12)):
            ledge = Rect(x, tray.bottom + 56, 222, 30)
            ui.box(Rect(ledge.x + 6, ledge.y + 10, ledge.w - 12, 48), _SOIL)
            ui.box(ledge, _LEDGE)
            for name, along, above, size in cast:
                self.services.art.drawing(
                    ui, f"base:{name}", Rect.around((x + along, ledge.y + 6 - above), size)
                )

    def _draw_menu(self, ui: Ui, row: Rect) -> None:
        navigation = self.services.navigation
        entries = [
            (tr(page.title), page.icon, partial(navigation.open, name))
            for name, page in navigation.menu("title")
        ]
        entries.append((tr("Quit"), "power", partial(self.services.stack.quit)))
        widths = [ui.measure(label, 25, face="head")[0] / ui.text_scale + 72 for label, _, _ in entries]
        gaps = 10 * (len(widths) - 1)
        squeeze = min(1, (ui.stage.w - 40 - gaps) / sum(widths))
        widths = [width * squeeze for width in widths]
        row = row.centered(sum(widths) + gaps, row.h)
        for (label, icon, press), width in zip(entries, widths, strict=True):
            cell, row = row.cut_left(width, 10)
            widgets.button(ui, cell, label, press, icon=icon)

    def _draw_tray(self, ui: Ui, rect: Rect) -> None:
        felt = rect.cut_bottom(5)[1].centered(self._felt.w, self._felt.h)
        ui.box(rect, _WOOD)
        ui.box(felt, _FELT)
        ui.box(felt.inset(10), theme.ring("#ffffff22", 10, 1.5, 0))
        ui.spot(
            Spot("tray", felt, self._throw, action=Action.ROLL, focusable=False, repeat=True, sound="throw")
        )
        self.services.assets.draw_dice(ui, self._tray.poses(), (felt.x, felt.y))

    def _draw_main_buttons(self, ui: Ui, row: Rect) -> None:
        saved, obstacle = self.services.runs.resumable, self.services.runs.keeper.obstacle
        side, row = row.cut_right(220 if saved or obstacle else 300, 14)
        challenges = partial(self.services.navigation.open, "challenges")
        widgets.button(ui, side, tr("Challenges"), challenges, theme.ORANGE, detail=tr("A twisted rule"))
        if saved or obstacle:
            first, row = row.columns(2, 14)
            detail = saved.summary if saved else ""
            widgets.button(
                ui,
                first,
                tr("Continue"),
                self.services.runs.show,
                theme.GREEN,
                icon="play",
                detail=detail,
                off=obstacle,
                default=bool(saved),
            )
        start, color = partial(self.services.navigation.open, "new_run"), theme.BLUE if saved else theme.GREEN
        detail = tr("Choose your dice")
        widgets.button(
            ui, row, tr("New run"), start, color, icon="dice-multiple", detail=detail, default=not saved
        )


def _draw_logo(ui: Ui, rect: Rect) -> None:
    widths = [typefaces.font("head", _LOGO_SIZE).getlength(letter) + 5 for letter, _ in _LETTERS]
    x = rect.center[0] - sum(widths) / 2
    with ui.above():
        for index, ((letter, color), width) in enumerate(zip(_LETTERS, widths, strict=True)):
            cell = Rect(x - 14, rect.y, width + 28, 170)
            landing = ui.entrance(index * 0.04, 0.45)
            bob = 4 * ui.wave(3.2, -index / 9) - 70 * (1 - motion.overshoot(landing))
            tilt = 0.05 * (-1) ** index if color == theme.GOLD else 0
            with ui.moved(dy=bob, angle=tilt, alpha=landing * 3, about=cell.center):
                ui.picture(("logo", letter, color), cell, partial(_paint_letter, letter, color))
            x += width
    tagline = rect.cut_bottom(30)[0]
    ui.text(tr("Throw the dice. Tend the plot. Push your luck."), tagline, 22, align="center", edge="shadow")


def _paint_letter(letter: str, color: str, width: int, height: int) -> Image.Image:
    unit = height / 170
    font = typefaces.font("head", round(_LOGO_SIZE * unit))
    picture = Image.new("RGBA", (width, height), theme.faded(theme.INK, 0))
    pen = ImageDraw.Draw(picture)
    layers = (
        (9, theme.INK, 6),
        (0, theme.INK, 6),
        (8, theme.darker(color, 0.45), 0),
        (4, theme.darker(color, 0.45), 0),
    )
    for drop, ink, stroke in (*layers, (0, theme.lighter(color, 0.6), 0), (2, color, 0)):
        pen.text((width / 2, (118 + drop) * unit), letter, ink, font, "ms", stroke_width=stroke * unit)
    return picture
