"""Achievements. They are judged from outside a run, which holds nothing of them."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial

from components.progress import Rules
from systems.definitions.achievements import AchievementDef
from systems.definitions.rules import mode_of
from systems.store.errors import SystemFailed
from systems.world.outcome import Signal
from systems.world.world import World


class Judge:
    """Watches commands for the achievements that are not `held` yet."""

    def __init__(self, held: Iterable[str] = ()) -> None:
        self.held = set(held)
        self.fresh: list[str] = []
        """The last command earned these."""
        self._seen: list[str] = []

    def watchers(self, world: World) -> Mapping[str, Callable[[Signal], None]]:
        """Begin to watch one command."""
        self.fresh, self._seen = [], []
        waiting: dict[str, list[AchievementDef]] = {}
        for each in world.content.all(AchievementDef, mode_of(world).pool):
            if each.id not in self.held:
                waiting.setdefault(each.trigger, []).append(each)
        return {trigger: partial(self._consider, world, some) for trigger, some in waiting.items()}

    def _consider(self, world: World, achievements: list[AchievementDef], signal: Signal) -> None:
        for each in achievements:
            # A mod's count may write, draw on chance or fail, and none of that may reach the run.
            with suppress(SystemFailed), world.transaction(keep=False, previewing=True):
                if each.id not in self._seen and each.is_earned_by(world, signal):
                    self._seen.append(each.id)

    def confirm(self) -> None:
        """The command has gone through, so what it earned counts."""
        self.fresh = self._seen
        self.held.update(self.fresh)


def judge_for(world: World, held: Iterable[str] = ()) -> Judge | None:
    """A sandbox run earns nothing, so it has no judge."""
    return None if world.one(Rules).sandbox else Judge(held)
