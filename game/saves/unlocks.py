"""Which dice sets and difficulties the player's runs have earned."""

from collections.abc import Collection, Iterator, Sequence

from game.saves.discoveries import Discoveries
from game.saves.history import History, Record
from systems.definitions.openings import DifficultyDef, Feat, Opening
from systems.grammar.behaviour import words_for
from systems.store.language import tr
from systems.world.content import Content

MOST_AT_ONCE = 2
"""A run's end opens this many of the things that achievements have earned. The rest wait for later runs."""

_LADDER_OF_1_0 = ("base:beginner", "base:intermediate", "base:advanced", "base:expert", "base:master")
_FEATS_OF_1_0 = {
    "base:gambler": Feat.model_construct(pushes=3),
    "base:banker": Feat.model_construct(money=40),
    "base:glassblower": Feat.model_construct(level=8),
    "base:reaper": Feat.model_construct(destroyed=20),
    "base:horde": Feat.model_construct(level=12),
    "base:tightrope": Feat.model_construct(win="base:beginner"),
    "base:alchemist": Feat.model_construct(bank=10_000),
    "base:twins": Feat.model_construct(flops=5),
}


def _achieves(record: Record, feat: Feat, ladder: Sequence[str]) -> bool:
    """Tells whether the run did all that the feat asks, its achievement aside."""
    if record.sandbox:
        return False
    if feat.win and (record.outcome != "won" or record.difficulty not in ladder[ladder.index(feat.win) :]):
        return False
    wanted = feat.model_dump(exclude_none=True, exclude={"win", "achievement"})
    return all(record.figures.get(name, 0) >= least for name, least in wanted.items())


def _ladder(content: Content) -> list[str]:
    return [difficulty.id for difficulty in content.all(DifficultyDef)]


def is_unlocked(opening: Opening, history: History, content: Content) -> bool:
    """Past runs count too, for a mod that was added after them."""
    feat = opening.unlock
    if not feat or opening.id in history.unlocked:
        return True
    return not feat.achievement and any(_achieves(run, feat, _ladder(content)) for run in history.runs)


def why_locked(opening: Opening, history: History, discoveries: Discoveries, content: Content) -> str:
    """Returns what would unlock it, or nothing if it is open."""
    feat = opening.unlock
    if not feat or is_unlocked(opening, history, content):
        return ""
    if feat.model_fields_set == {"achievement"} and feat.achievement in discoveries.achievements:
        return tr("Earned. It opens at the end of a run, two at a time.")
    return tr("Locked. {feat}", feat=feat.describe(words_for(content, opening.id)))


def newly_unlocked(
    record: Record, history: History, achievements: Collection[str], content: Content
) -> list[Opening]:
    by_the_run, by_achievements = [], []
    for opening in content.all(Opening):
        feat = opening.unlock
        if feat and opening.id not in history.unlocked and _achieves(record, feat, _ladder(content)):
            if not feat.achievement:
                by_the_run.append(opening)
            elif feat.achievement in achievements:
                by_achievements.append(opening)
    return by_achievements[:MOST_AT_ONCE] + by_the_run


def unlocked_in_1_0(history: History) -> Iterator[str]:
    """Yields the dice sets that release 1.0, whose feats were others, offers for these runs."""
    for dice_set, feat in _FEATS_OF_1_0.items():
        if any(_achieves(run, feat, _LADDER_OF_1_0) for run in history.runs):
            yield dice_set
