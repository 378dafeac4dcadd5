"""Makes the pictures in docs/pictures from the real game: xvfb-run python -m scripts.pictures [FOLDER]"""

import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from game.run import RunOptions
from game.ui.app import App
from game.ui.audio import Audio
from game.ui.kit.window import Window
from game.ui.library import Library

FOLDER = Path(__file__).parents[1] / "docs/pictures"
FRAME = 1 / 20
QUIET_FRAMES = 120
FILM_SIZE = 576, 324
SEED = "postcard 210"
"""Its second map leads to Sawtooth Peaks."""
RAISED, RANK = ("strawberry", "twin_cherries", "sunflower", "dragon"), 6
LEFT, TOP = 7, 5
# A cell is "slot:occupant", an occupant alone on a plain slot, "." for a free slot or "-" for none.
PLOT = """
-       ladybird    normal           dragon         heavy         old_tortoise  -
adder   normal      blue:strawberry  normal         lotus         normal        golden:piggy_bank
.       sunflower   normal           twin_cherries  garter_snake  .             .
-       -           shamrock         flytrap        .             -             -
"""


class Studio:
    def __init__(self, window: Window, app: App, folder: Path) -> None:
        self.window, self.app, self.folder = window, app, folder

    def frame(self) -> Image.Image:
        self.app.update(FRAME)
        self.app.render()
        while self.app.assets.stickers.busy:  # Drawings come from another process, in real time.
            time.sleep(FRAME)
            self.app.update(0)
            self.app.render()
        pixels = self.window.ctx.screen.read(viewport=(0, 0, *self.app.pixels), components=4)
        return Image.frombytes("RGB", self.app.pixels, pixels, "raw", "RGBX", 0, -1)

    def film(self, seconds: float) -> Iterator[Image.Image]:
        """Films whatever is being shown, and then so many seconds more."""
        while self.app.screen.busy:
            yield self.frame()
        for _ in range(round(seconds / FRAME)):
            yield self.frame()

    def shoot(self, name: str, after: float = 1.5) -> None:
        *_, last = self.film(after)
        last.save(self.folder / f"{name}.png", optimize=True)

    def await_forecasts(self) -> None:
        """They come from another process, in real time, so this waits until no more have come for a while."""
        forecaster, quiet = self.app.services.forecaster, 0
        while quiet < QUIET_FRAMES:
            known = len(forecaster.answers)
            self.app.update(FRAME)
            time.sleep(FRAME)
            quiet = quiet + 1 if len(forecaster.answers) == known else 0

    def send(self, verb: str, **fields: Any) -> None:
        """Sends a command with no show."""
        if self.app.runs.send(self.app.runs.session.read({"do": verb, **fields})) is None:
            raise SystemExit(f"{verb} {fields} was refused: {self.app.effects.toasts[-1].text}")

    def point_at(self, key: object) -> None:
        self.app.refresh()
        spot = self.app.ui.find(key)
        self.app.controls.point(spot.rect.center if spot else (-1, -1))


def squares() -> Iterator[tuple[list[int], str, str]]:
    for y, row in enumerate(PLOT.strip().splitlines(), TOP):
        for x, cell in enumerate(row.split(), LEFT):
            slot, _, occupant = cell.rpartition(":")
            if cell != "-":
                yield [x, y], slot or "plain", occupant.strip(".")


def bank(studio: Studio, *faces: int) -> None:
    studio.send("rig", faces=list(faces))
    studio.send("roll")
    studio.send("bank")


def play_until(studio: Studio, level: int, phase: str) -> None:
    """Wins each level with loaded dice, and takes and buys nothing."""
    runs = studio.app.runs
    while ((state := runs.session.state).level, state.phase) != (level, phase):
        if state.phase == "level":
            bank(studio, *[5] * 6)
        elif state.phase == "pick":
            studio.send("pick", option=None)
        else:
            studio.send("continue")
    runs.show()


def reach_the_second_map(studio: Studio) -> None:
    app = studio.app
    app.runs.start(RunOptions("journey", SEED, "intermediate", sandbox=True))
    plot = [
        {"at": at, "slot": slot} | ({app.assets.art.type(f"base:{kind}"): kind} if kind else {})
        for at, slot, kind in squares()
    ]
    plot = [entry | {"level": RANK} if entry.get("item") in RAISED else entry for entry in plot]
    studio.send("setup", level=5, target=1, plot=plot, consumables=["second_wind", "marble_polish"])
    play_until(studio, 5, "map")


def play_a_round(studio: Studio) -> Iterator[Image.Image]:
    press = studio.app.controls.key
    studio.send("rig", faces=[5, 5, 3, 5, 2, 1])
    studio.await_forecasts()
    yield from studio.film(0.3)
    press("R")
    yield from studio.film(0.45)
    for key in "456":
        press(key)
        yield from studio.film(0.15)
    studio.send("rig", faces=[5] * 6)
    press("R")
    yield from studio.film(0.6)
    studio.await_forecasts()
    studio.shoot("play", after=0.7)
    press("Space")
    yield from studio.film(2.2)


def hold_an_offer(studio: Studio) -> None:
    controls = studio.app.controls
    list(studio.film(2))
    studio.point_at(("card", "buy", 1))
    controls.click(studio.app.ui.pointer)
    controls.release(studio.app.ui.pointer)
    studio.point_at(("cell", (LEFT + 5, TOP + 2)))
    studio.await_forecasts()


def save_film(frames: list[Image.Image], path: Path) -> None:
    """Save the frames with one palette and no dithering, so that what stands still costs nothing."""
    samples = frames[:: len(frames) // 12]
    sheet = Image.new("RGB", (FILM_SIZE[0], FILM_SIZE[1] * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, FILM_SIZE[1] * index))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=round(1000 * FRAME), loop=0, optimize=True)


def main(folder: Path = FOLDER) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        window = Window("Tumbleplot pictures", visible=False)
        app = window.stack = App(window, Path(home), Library(Path(home)), Audio.silent())
        window.set_size(*app.pixels)  # A small screen would have made it open smaller.
        window.flip()
        app.change(tutorial=False, shake=0, real_time_clock=False)
        studio = Studio(window, app, folder)
        studio.shoot("title", after=2.5)
        app.services.unlock_all = True
        app.navigation.open("collection")
        studio.point_at("base:beehive")
        studio.shoot("collection")
        reach_the_second_map(studio)
        studio.point_at(None)
        studio.shoot("map")
        studio.send("travel", to=1)
        play_until(studio, 9, "shop")
        hold_an_offer(studio)
        studio.shoot("shop")
        studio.point_at(None)
        studio.send("continue")
        bank(studio, 5, 5, 5, 5, 3, 3)
        app.runs.show()
        frames = [frame.resize(FILM_SIZE, Image.Resampling.LANCZOS) for frame in play_a_round(studio)]
        save_film(frames, folder / "round.gif")
        if app.runs.session.state.phase != "tally":
            raise SystemExit("The filmed bank no longer wins the level. Give PLOT stronger items.")
        app.close()
    for path in sorted(folder.iterdir()):
        print(f"{path.name:16}{path.stat().st_size / 1e6:6.2f} MB")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
