"""Which dice sets and difficulties the player's runs have earned."""

from game.saves.history import History, Record
from systems.definitions.modes import DifficultyDef, Feat, Opening
from systems.world.content import Content


def achieves(record: Record, feat: Feat, content: Content) -> bool:
    if record.sandbox:
        return False
    wanted = feat.model_dump(exclude_none=True)
    if easiest := wanted.pop("win", None):
        ladder = [difficulty.id for difficulty in content.all(DifficultyDef)]
        if record.outcome != "won" or record.difficulty not in ladder[ladder.index(easiest) :]:
            return False
    return all(record.figures.get(name, 0) >= least for name, least in wanted.items())


def is_unlocked(opening: Opening, history: History, content: Content) -> bool:
    """Past runs count too, for a mod that was added after them."""
    feat = opening.unlock
    return (
        not feat
        or opening.id in history.unlocked
        or any(achieves(run, feat, content) for run in history.runs)
    )


def newly_unlocked(record: Record, history: History, content: Content) -> list[Opening]:
    return [
        opening
        for opening in content.all(Opening)
        if opening.unlock and opening.id not in history.unlocked and achieves(record, opening.unlock, content)
    ]
