"""Control of the run: starting, resuming and watching one, and sending it commands."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from pathlib import Path

from components.events import Event
from game.commands import Command, SwitchOff, Travel
from game.mods.loader import ModError
from game.run import Json, Run, RunOptions
from game.saves.discoveries import found_in_play
from game.saves.errors import SaveError
from game.saves.history import Record
from game.saves.keeper import Keeper
from game.saves.profile import Profile
from game.saves.reports import write_report
from game.saves.run_format import to_document
from game.saves.settings import Settings
from game.ui.assets import Assets
from game.ui.dialog import Choice
from game.ui.feedback import Feedback
from game.ui.kit import theme
from game.ui.library import Library
from game.ui.medals import draw_medal
from game.ui.mod_sheets import ModSheets
from game.ui.navigation import Navigation
from game.ui.replay import Replay
from game.ui.session import Session
from game.ui.wording import without_coordinates
from game.view.state import RunState
from systems.store.errors import Refused, SystemFailed
from systems.store.language import tr, use_language
from systems.world.content import Content

_SEEDS_TRIED = 6


def _leads_to_a_choice(state: RunState) -> bool:
    column, row = state.position
    return len(state.map[column][row].next) > 1


def _merit_of(run: Run, route: Json) -> tuple[bool, Fraction]:
    """A first world should lead to a choice of worlds, and then give many throws for each point of target."""
    with run.fork("first world") as trial:
        trial.apply(route)
        state = trial.state()
        ease = Fraction(state.banks * (1 + state.rerolls), max(1, state.target))
        return _leads_to_a_choice(state), ease


def _start_gently(content: Content, options: RunOptions) -> Run:
    """Unless the player gave a seed, one whose map would offer no choice is drawn again."""
    for _ in range(1 if options.seed else _SEEDS_TRIED):
        run = Run.start(content, options)
        if not (routes := run.legal([Travel.verb])):
            break
        run.opening_events += run.apply(max(routes, key=partial(_merit_of, run)))
        if _leads_to_a_choice(run.state()):
            break
    return run


def _reopened(session: Session, library: Library) -> Session:
    """Returns the same run with content that was loaded afresh, and which may lack what it had earned."""
    again = Session(library.open_run(json.loads(to_document(session.run.capture()))))
    known = again.run.content.definitions
    again.achieved = [kind for kind in session.achieved if kind in known]
    again.unlocked = [kind for kind in session.unlocked if kind in known]
    return again


class RunControl:
    def __init__(
        self,
        keeper: Keeper,
        profile: Profile,
        assets: Assets,
        navigation: Navigation,
        feedback: Feedback,
        logs: Path,
        settings: Callable[[], Settings],
    ) -> None:
        self.keeper, self._profile, self._settings = keeper, profile, settings
        self._assets, self._navigation, self._feedback, self._logs = assets, navigation, feedback, logs
        self.own: Session | None = None
        """The player's run, whether or not it is on screen."""
        self._watched: tuple[Session, Replay] | None = None
        self._sheets: dict[Content, ModSheets] = {}
        self._unannounced: list[str] = []

    @property
    def session(self) -> Session:
        """The run on screen."""
        session = self._watched[0] if self._watched else self.own
        assert session, "no run has begun"
        return session

    @property
    def sheets(self) -> ModSheets:
        """The panels and pages of the run on screen. Its mods' `ui.py` first runs here."""
        content = self.session.run.content
        if content not in self._sheets:
            self._sheets[content] = ModSheets(self._assets.library.packages_of(content), self._complain)
        return self._sheets[content]

    def _complain(self, notice: str, error: BaseException) -> None:
        self.report(error)
        self._feedback.warn(notice)

    @property
    def replay(self) -> Replay | None:
        return self._watched[1] if self._watched else None

    @property
    def resumable(self) -> Session | None:
        return self.own if self.own and self.own.state.phase != "lost" else None

    def load(self) -> None:
        """Takes up the saved run, if it can be played with the mods that are loaded."""
        open_run = self._assets.library.open_run
        found = self.keeper.load(open_run)
        self.own = Session(found.value) if found.value else None
        if self.own and self.own.state.ended:
            self.keeper.archive(self.own.run)
        if notice := found.notice or self.keeper.obstacle:
            self._feedback.warn(notice)
        if self.keeper.gather_other_windows_runs(open_run):
            self._feedback.effects.toast(
                tr("A run from another window can be resumed from the history."), "history"
            )

    def start(self, options: RunOptions, straight_to_dice: bool = False) -> None:
        """With `straight_to_dice`, a gentle first world is chosen for a player who cannot yet judge one."""
        settings = (*self._settings().mod_settings.items(), *options.settings)
        begin = _start_gently if straight_to_dice else Run.start
        self.adopt(begin(self._assets.library.content, replace(options, settings=settings)))

    def restart(self) -> None:
        """Starts a run with the same choices and a new seed."""
        self.start(replace(self.session.run.options, seed=None))

    def adopt(self, run: Run, resumed: Record | None = None) -> None:
        """Plays this run, which may be one from the history. Every change of run comes through here."""
        switch = partial(self._switch_to, run, resumed)
        if not self.keeper.obstacle:
            switch()
            return
        message = tr(
            "{obstacle}\nIt will go into the history, where you can resume it once it loads.",
            obstacle=self.keeper.obstacle,
        )
        choices = Choice(tr("Keep it")), Choice(tr("Put it aside"), switch, theme.RED)
        self._navigation.ask(tr("Leave your saved run behind?"), message, choices)

    def _switch_to(self, run: Run, resumed: Record | None) -> None:
        toast = self._feedback.effects.toast
        if self.own:
            for opening in self.keeper.archive(self.own.run):
                toast(tr("Unlocked: {name}", name=opening.name), "lock-open-variant", theme.GOLD)
            if self.own.run.commands and not self.own.state.ended:
                toast(tr("The last run can be resumed from the history."), "restart")
        self.keeper.begin(run, resumed)
        self.own, self._watched = Session(run), None
        self._discover(run.opening_events)
        self.show(run.opening_events)

    def _discover(self, events: Sequence[Event], achievements: Sequence[str] = ()) -> None:
        if self.session.outline.sandbox:
            return
        self._profile.discover(found_in_play(self.session.outline, events, achievements))
        self._unannounced += achievements

    def announce_achievements(self) -> None:
        """Call it when no show is playing, lest a notice give away its end. A run's ending lists its own."""
        art, achievements, self._unannounced = self._assets.art, self._unannounced, []
        if not achievements or self.session.outline.ended:
            return
        for kind in achievements:
            told = tr("Achievement: {name}\n{text}", name=art.name(kind), text=art.text(kind))
            self._feedback.effects.toast(told, color=theme.GOLD, picture=partial(draw_medal, art, kind))
        self._feedback.sound("unlock_feat")

    def send(self, command: Command) -> list[Event] | None:
        """Applies and saves a command. If it does not happen, the player is told why and None comes back."""
        if replay := self.replay:
            return self._replay(replay) if command is replay.due else None
        judge = self.session.judge(self._profile.discoveries.value.achievements)
        try:
            events = self.session.apply(command, judge)
        except Refused as refusal:
            self._feedback.refuse(without_coordinates(refusal.plain))
            return None
        except SystemFailed as failure:
            self._offer_to_switch_off(failure)
            return None
        self.keeper.save(self.session.run)
        self._discover(events, judge.fresh if judge else ())
        if self.session.outline.ended:
            self.session.unlocked = [each.id for each in self.keeper.archive(self.session.run)]
        return events

    def _offer_to_switch_off(self, failure: SystemFailed) -> None:
        report = self.report(failure, mod=failure.mod, failed=failure.system)
        switch_off = partial(self.send, SwitchOff(system=failure.system))
        choices = Choice(tr("Leave it on")), Choice(tr("Go on without it"), switch_off, theme.ORANGE)
        message = tr(
            "{failure}\nYour move was undone. You can switch that part off for this run.\n{report}",
            failure=str(failure)[:300],
            report=report,
        )
        self._navigation.ask(
            tr('The mod "{mod}" went wrong', mod=failure.mod), message, choices, "puzzle-remove"
        )

    def report(self, error: BaseException, **facts: str) -> str:
        """Writes a report with the player's run in it, and returns a sentence that says where."""
        run = self.own.run if self.own else None
        known = {**facts, "mods": dict(self._assets.content.mods), **(vars(run.options) if run else {})}
        path = write_report(self._logs, error, known, run.commands if run else ())
        return tr("A report is in {path}", path=path) if path else tr("No report could be written.")

    def show(self, events: Sequence[Event] = ()) -> None:
        """Shows the screen for the run's phase. `events` are those of the command that led to it."""
        self._assets.use(self.session.run.content)
        self._navigation.show_run(events)

    def exit_to_title(self) -> None:
        self._watched = None
        self._assets.use(self._assets.library.content)
        self._navigation.show_title()

    def watch(self, saved: Run) -> None:
        again = saved.from_the_start()
        self._feedback.effects.drop_toast(self.keeper.obstacle)  # It would seem to speak of the replay.
        self._watched = Session(again), Replay(saved)
        self.show(again.opening_events)

    def _replay(self, replay: Replay) -> list[Event] | None:
        command, replay.due = replay.due, None
        assert command
        try:
            events = self.session.apply(command)
        except (Refused, SystemFailed):
            self.show_saved_ending(replay)
            return None
        replay.played += 1
        return events

    def show_saved_ending(self, replay: Replay) -> None:
        """Ends a replay that has parted from its save."""
        if replay.over:
            message = tr(
                "The rules have changed since this run was played, and its moves now lead to another "
                "result. Here is the run as it was saved."
            )
        else:
            move, moves = replay.played + 1, len(replay.commands)
            message = tr(
                "The rules have changed since this run was played, and move {move} of {moves} is no "
                "longer possible. Here is the run as it was saved.",
                move=move,
                moves=moves,
            )
        replay.played, replay.finished = len(replay.commands), True
        self._watched = Session(replay.saved), replay
        self.show()
        self._navigation.ask(
            tr("The replay parts from its save"), message, [Choice(tr("OK"))], "source-branch"
        )

    def reload_content(self, choices: Mapping[str, bool]) -> bool:
        """Reads the mods again, in mid-run. If that would cost the run, nothing changes."""
        library = self._assets.library
        try:
            fresh = library.reloaded(choices)
            if new_faults := [notice for notice in fresh.notices if notice not in library.notices]:
                raise ModError(new_faults[0])
            own = _reopened(self.session, fresh)
        except (ModError, SaveError) as error:
            self._feedback.warn(tr("Not reloaded. {error}", error=error))
            return False
        self._assets.reload(fresh)
        self.own = own
        self.show()
        self._feedback.effects.toast(tr("Content reloaded."), "refresh", theme.GREEN)
        return True

    def choose_language(self, choices: Mapping[str, bool], language: str) -> bool:
        """Loads the content in that language, and shows the run or the title in it. False if it cannot."""
        try:
            fresh = self._assets.library.reloaded(choices, language)
            own = self.own and _reopened(self.own, fresh)
        except (ModError, SaveError) as error:
            use_language(self._assets.library.language)
            self._feedback.warn(str(error))
            return False
        self._assets.reload(fresh)
        self.own = own
        if self._navigation.is_at_the_title or self._watched:
            self.exit_to_title()
        else:
            self.show()
        return True

    def choose_mods(self, choices: Mapping[str, bool]) -> bool:
        """Loads these mods, and the saved run again with them. Returns whether they loaded."""
        try:
            self._assets.reload(self._assets.library.reloaded(choices))
        except ModError as error:
            self._feedback.warn(str(error))
            return False
        self._assets.use(self._assets.library.content)
        if self.keeper.is_up_to_date():  # Otherwise the only whole copy of the run is the one in memory.
            self.load()
        return True
