"""What the terminal shows of the profile: the collection, the marks, the achievements and the challenges."""

from collections.abc import Sequence

from rich.table import Column, Table
from rich.text import Text

from game.cli.streams import printable
from game.cli.terminal.scenes.scene import Shown, listing
from game.saves.discoveries import known_of
from game.saves.profile import Profile
from game.saves.unlocks import why_locked
from game.view.collection import Collection, folded
from systems.definitions.achievements import AchievementDef
from systems.definitions.openings import ChallengeDef, DiceSetDef, DifficultyDef, Opening
from systems.grammar.behaviour import Definition
from systems.store.language import tr
from systems.store.names import short_id
from systems.store.numbers import short_text
from systems.world.content import MAIN_POOL, Content


def _tick(done: bool) -> str:
    return "[x]" if done else "[ ]"


def _noted(text: str, note: str, style: str) -> Text:
    return Text("\n").join(Text(printable(line), how) for line, how in ((text, ""), (note, style)) if line)


class ProfilePages:
    def __init__(self, content: Content, profile: Profile) -> None:
        self._content, self._profile = content, profile
        self._found = profile.discoveries.value
        self._all_is_open = profile.settings.value.unlock_all
        self._collection = Collection(content, None if self._all_is_open else known_of(self._found, content))
        self._ladder = content.all(DifficultyDef)

    def collection(self, asked: str) -> Shown:
        """Shows the section that is named, or what other words find. With no words, counts each section."""
        sections, words = self._collection.sections, folded(asked).split()
        if not words:
            table = listing()
            for section, listed in sections.items():
                table.add_row(section.lower(), tr(section), self._count(listed))
            yield table
            # Translators: The player types "collection" and "items" in English.
            yield Text(tr('Type "collection items" for a section, or "collection" and words to find.'), "dim")
        elif named := [each for each in sections if words in ([each.lower()], folded(tr(each)).split())]:
            listed = sections[named[0]]
            yield Text(f"{tr(named[0])}: {self._count(listed)}", "bold")
            yield self._entries([each for each in listed if self._is_met(each)])
            if unmet := sum(not self._is_met(each) for each in listed):
                yield Text(tr("Not met yet") + ":" + " ?" * unmet, "dim")
        elif found := self._collection.search(asked):
            yield self._entries(found)
        else:
            yield tr("Nothing that you have met matches.")

    def _is_met(self, definition: Definition) -> bool:
        return definition.id not in self._collection.unmet

    def _count(self, listed: Sequence[Definition]) -> str:
        return tr("{count} of {all} met", count=sum(map(self._is_met, listed)), all=len(listed))

    def _entries(self, listed: Sequence[Definition]) -> Table:
        table = Table.grid(Column(style="bold"), padding=(0, 2))
        for each in listed:
            best = self._best(each.id) if self._collection.can_be_owned(each) else ""
            table.add_row(printable(each.name), _noted(self._content.text(each.id), best, "yellow"))
        return table

    def _best(self, kind: str) -> str:
        best = self._found.bests.get(kind)
        if best is None:
            return tr("You have not owned it yet.")
        if best.bank:
            result = tr("Level {level}, bank {score}", level=best.level, score=short_text(best.bank))
        else:
            result = tr("Level {level}", level=best.level)
        won = [each.name for each in self._ladder if each.id in self._found.won_with(kind)]
        told = tr("Your best with it") + f": {result}."
        return told + " " + tr("Won on: {list}.", list=", ".join(won)) if won else told

    def marks(self) -> Shown:
        """Each dice set has a box for each difficulty, under that difficulty's number."""
        difficulties, sets = listing(), listing()
        for number, difficulty in enumerate(self._ladder, 1):
            difficulties.add_row(str(number), printable(difficulty.name), self._flag(difficulty))
        sets.add_row("".join(f"{number:^3}" for number, _ in enumerate(self._ladder, 1)))
        for dice_set in self._content.all(DiceSetDef, MAIN_POOL):
            won = self._found.won_with(dice_set.id)
            boxes = "".join(_tick(each.id in won) for each in self._ladder)
            sets.add_row(boxes, printable(dice_set.name), self._flag(dice_set))
        yield from (difficulties, "", sets)

    def _lock(self, opening: Opening) -> str:
        history = self._profile.history.value
        return "" if self._all_is_open else why_locked(opening, history, self._found, self._content)

    def _flag(self, opening: Opening) -> Text:
        """Says how to start a run with it or, while it is locked, what unlocks it."""
        if lock := self._lock(opening):
            return Text(printable(lock), "dim")
        return Text(printable(f"--{opening.type.replace('_', '-')} {short_id(opening.id)}"), "cyan")

    def achievements(self) -> Shown:
        listed, earned = self._content.all(AchievementDef), self._found.achievements
        if not listed:
            yield tr("These mods have no achievements.")
            return
        prizes = {each.unlock.achievement: each.name for each in self._content.all(Opening) if each.unlock}
        table = listing()
        for each in listed:
            prize = tr("Unlocks {name}", name=prizes[each.id]) if each.id in prizes else ""
            told = _noted(self._content.text(each.id), prize, "cyan")
            table.add_row(_tick(each.id in earned), printable(each.name), told)
        count = sum(each.id in earned for each in listed)
        yield from (table, Text(tr("{count} of {all} earned", count=count, all=len(listed)), "bold"))

    def challenges(self) -> Shown:
        listed = self._content.all(ChallengeDef)
        if not listed:
            yield tr("These mods have no challenges.")
            return
        won, table = {each.id for each in listed if self._found.won_with(each.id)}, listing()
        for each in listed:
            told = Text.assemble(printable(self._content.text(each.id)), "\n", self._flag(each))
            table.add_row(_tick(each.id in won), printable(each.name), told)
        yield from (table, Text(tr("{count} of {all} won", count=len(won), all=len(listed)), "bold"))
