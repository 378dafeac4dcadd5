"""What a game in the terminal leaves in the player's profile."""

from collections.abc import Sequence
from functools import cached_property

from rich.text import Text

from components.events import Event
from game.cli.streams import printable, warn
from game.cli.terminal.profile_pages import ProfilePages
from game.paths import home
from game.run import Run
from game.saves.autosaver import Autosaver
from game.saves.discoveries import found_in_play
from game.saves.profile import Profile
from game.saves.recording import record_of
from systems.store.language import tr


class TerminalProfile:
    """The profile is opened when it is first needed, so a game that only looks at a run changes no file."""

    def __init__(self, run: Run) -> None:
        self._run, self._saver = run, Autosaver()

    @cached_property
    def _profile(self) -> Profile:
        profile = Profile(home(), self._saver)
        for notice in profile.notices:
            warn(notice)
        return profile

    def pages(self) -> ProfilePages:
        pages = ProfilePages(self._run.content, self._profile)
        self._write()  # Opening a profile of release 1.0 adds to it.
        return pages

    def _write(self) -> None:
        self._saver.flush()
        for notice in self._saver.notices():
            warn(notice)

    def record(self, events: Sequence[Event], achievements: Sequence[str]) -> list[Text]:
        """Adds what a command met and earned, and the run if it has ended. Returns the news."""
        state = self._run.state()
        if state.sandbox:
            return []
        profile = self._profile
        fresh = [kind for kind in achievements if kind not in profile.discoveries.value.achievements]
        profile.discover(found_in_play(state, events, fresh))
        record = record_of(self._run) if state.ended else None
        opened = profile.record(record, self._run.content) if record and not profile.knows(record) else []
        self._write()
        content = self._run.content
        news = [
            tr("Achievement: {name}. {text}", name=content[kind].name, text=content.text(kind))
            for kind in fresh
        ]
        news += [tr("Unlocked: {name}", name=opening.name) for opening in opened]
        return [Text(printable(line), "bold yellow") for line in news]
