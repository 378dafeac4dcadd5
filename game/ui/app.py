"""The game in its window: the run, the player's files and the sound, and which screen shows when."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from components.events import Event
from game.mods.loader import ModError
from game.run import Run, RunOptions
from game.saves.autosaver import Autosaver
from game.saves.errors import SaveError
from game.saves.json_file import JsonFile
from game.saves.keeper import Keeper
from game.saves.profile import Profile
from game.saves.run_format import RUN_FORMAT, to_document
from game.ui.audio import Audio
from game.ui.dice.renderer import DiceRenderer
from game.ui.kit import Action, Screen, theme
from game.ui.kit.stack import ScreenStack
from game.ui.kit.window import Window
from game.ui.library import Library
from game.ui.mishaps import Mishaps
from game.ui.screens.hands import HandsScreen
from game.ui.screens.map import MapScreen
from game.ui.screens.pause import PauseScreen
from game.ui.screens.run_over import RunOverScreen
from game.ui.screens.title import TitleScreen
from game.ui.screens.watching import Replay, Watching
from game.ui.session import Session
from game.ui.table import TableScreen
from game.ui.table.art import Art
from systems.engine.content import Content
from systems.engine.errors import Refused, SystemFailed

RunScreen = TableScreen | MapScreen | RunOverScreen
_ENDINGS = ("won", "lost")


class App(ScreenStack):
    def __init__(self, window: Window, home: Path, library: Library, audio: Audio) -> None:
        self.saver = Autosaver()
        self.profile = Profile(home, self.saver)
        super().__init__(window.ctx, self.profile.settings.value)
        self.home, self.library, self.audio, self.clipboard = home, library, audio, window
        self.keeper = Keeper(home, self.profile, self.saver)
        self.mishaps = Mishaps(self)
        self.dice = DiceRenderer(window.ctx)
        self.content = library.content
        """That of the run on screen, which may have fewer mods than the library."""
        self.art = Art(self)
        self.sandbox = self.unlock_all = False
        """Asked for on the command line, for the runs started in this window."""
        self.own: Session | None = None
        """The player's run, whether or not it is on screen."""
        self._watched: tuple[Session, Replay] | None = None
        self._set_volumes()
        self._load_run()
        self.show_title()
        for notice in (*self.profile.notices, *library.notices):
            self.warn(notice)
        if self.keeper.slot.shared:
            self.effects.toast(
                f"Tumbleplot is already open. This window saves to {self.keeper.slot.path.name}."
            )

    @property
    def session(self) -> Session:
        """The run on screen."""
        session = self._watched[0] if self._watched else self.own
        assert session, "no run has begun"
        return session

    @property
    def watching(self) -> bool:
        return self._watched is not None

    @property
    def resumable(self) -> Session | None:
        return self.own if self.own and self.own.state["phase"] != "lost" else None

    def _load_run(self) -> None:
        found = self.keeper.load(self.library.open_run)
        self.own = Session(found.value) if found.value else None
        if self.own and self.own.state["phase"] in _ENDINGS:
            self._archive()
        if notice := found.notice or self.keeper.obstacle:
            self.warn(notice)

    def start(self, options: RunOptions) -> None:
        self.adopt(Run.start(self.library.content, options))

    def restart(self) -> None:
        """The same choices, with a new seed."""
        left, ended = self.session.run, self.session.state["won"] or not self.resumable
        self.start(replace(left.options, seed=None))
        if left.commands and not (ended or left.options.sandbox):
            self.effects.toast("A new run. The last one can be resumed from the history.", "restart")

    def adopt(self, run: Run) -> None:
        """Play this run. The one before goes into the history."""
        for name in self._archive():
            self.effects.toast(f"Unlocked: {name}", "lock-open-variant", theme.GOLD)
        self.own, self._watched = Session(run), None
        self.keeper.save(run)
        self.route(run.opening_events)

    def send(self, command: Mapping[str, Any]) -> list[Event] | None:
        """Apply and save a command. If it does not happen, the player is told why and None comes back."""
        if self._watched and command != self._watched[1].due:
            return None
        try:
            events = self.session.apply(command)
        except Refused as refusal:
            self.sound("error")
            self.effects.toast(str(refusal), "cancel", theme.RED)
            return None
        except SystemFailed as failure:
            self.mishaps.system_failed(failure)
            return None
        if self._watched:
            self._watched[1].due = None
            return events
        self.keeper.save(self.session.run)
        if self.session.state["phase"] in _ENDINGS:
            self.session.unlocked = self._archive()
        return events

    def _archive(self) -> list[str]:
        return [each.name for each in self.keeper.archive(self.own.run, self.own.state)] if self.own else []

    def route(self, events: Sequence[Event] = ()) -> None:
        """Show the screen for the run's phase. `events` are those of the command that led to it."""
        self._use(self.session.run.content)
        phase = self.session.state["phase"]
        screen: RunScreen
        if phase == "map":
            screen = MapScreen(self)
        else:
            screen = RunOverScreen(self) if phase in _ENDINGS else TableScreen(self, events)
        self.show(Watching(self, self._watched[1], screen) if self._watched else screen)

    def watch(self, saved: Run) -> None:
        again = saved.from_the_start()
        self._watched = Session(again), Replay(saved.commands)
        self.route(again.opening_events)

    def with_saved_run(self, path: Path, use: Callable[[Run], None]) -> None:
        try:
            use(JsonFile(path, RUN_FORMAT).read(self.library.open_run))
        except SaveError as error:
            self.warn(str(error))

    def reload_content(self) -> None:
        """Read the mods again, in mid-run. If that would cost the run, nothing changes."""
        try:
            fresh = self.library.reloaded(self.settings.mods)
            if new_faults := [notice for notice in fresh.notices if notice not in self.library.notices]:
                raise ModError(new_faults[0])
            run = fresh.open_run(json.loads(to_document(self.session.run.capture())))
        except (ModError, SaveError) as error:
            self.warn(f"Not reloaded. {error}")
            return
        self.library, self.own = fresh, Session(run)
        self.ui.renderer.atlas.clear()
        self.route()
        self.effects.toast("Content reloaded.", "refresh", theme.GREEN)

    def choose_mods(self, choices: dict[str, bool]) -> None:
        try:
            self.library = self.library.reloaded(choices)
        except ModError as error:
            self.warn(str(error))
            return
        self.change(mods=choices)
        self._use(self.library.content)
        self._load_run()

    def _use(self, content: Content) -> None:
        if content is not self.content:
            self.content = content
            self.art = Art(self)

    def show_title(self) -> None:
        self._watched = None
        self._use(self.library.content)
        self.show(TitleScreen(self))

    def open(self, screen: Callable[["App"], Screen]) -> None:
        self.sound("open")
        self.push(screen(self))

    def act_on_run(self, action: Action) -> bool:
        """The keys that work on every screen of a run."""
        if action is Action.HANDS:
            self.show_hands()
        elif action is Action.MAP and self.session.state["map"]:
            self.show_map()
        elif action is Action.RESTART:
            self.restart()
        else:
            return False
        return True

    def pause(self) -> None:
        self.open(PauseScreen)

    def show_hands(self) -> None:
        self.open(HandsScreen)

    def show_map(self) -> None:
        self.open(MapScreen)

    def warn(self, message: str) -> None:
        self.sound("notice")
        self.effects.toast(message, "alert", theme.ORANGE)

    def copy_seed(self, seed: str) -> None:
        self.clipboard.set_clipboard_text(seed.encode("utf-8", "replace").decode())
        self.effects.toast("The seed is on the clipboard.", "content-copy", theme.GREEN)

    def change(self, **settings: Any) -> None:
        super().change(**settings)
        self.profile.choose(**settings)
        self._set_volumes()

    def _set_volumes(self) -> None:
        settings = self.settings
        self.audio.set_volumes(settings.master_volume, settings.music_volume, settings.effects_volume)

    def sound(self, name: str, pitch: float = 1, volume: float = 1) -> None:
        self.audio.play(name, pitch, volume)

    def tend(self, dt: float) -> None:
        if piece := self.screen.music:
            self.audio.music(piece)
        self.audio.update(dt)
        for notice in (*self.saver.notices(), *self.audio.notices()):
            self.warn(notice)

    def guarded(self, work: Callable[[], object]) -> None:
        try:
            work()
        except Exception as error:
            self.mishaps.unexpected(error)

    def quit(self) -> None:
        self.finished = True

    def close(self) -> None:
        """Finish writing, and let go of the files and the sound device."""
        if self.own and self.saver.failing:
            self.keeper.save(self.own.run)
        self.saver.close()
        self.keeper.slot.release()
        self.audio.close()
