"""A sandbox round with just the dice, items, modifiers and bans asked for, for `score` and `odds`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from components.core import Scoped
from components.modifiers import Boost
from components.plot import HEIGHT, WIDTH
from game.cli.options import Common
from game.cli.streams import BadInput
from game.run import Run, RunOptions
from systems.definitions.hands import HandDef
from systems.definitions.modes import ModeDef
from systems.hands.table import BANNED
from systems.store.names import BASE, unknown
from systems.world.content import Content


@dataclass(frozen=True)
class Bench:
    content: Content
    options: RunOptions
    items: tuple[str, ...]
    modifiers: tuple[str, ...]
    bans: tuple[str, ...]

    @staticmethod
    def of(
        common: Common,
        items: Sequence[str] | None,
        modifiers: Sequence[str] | None,
        bans: Sequence[str] | None,
    ) -> "Bench":
        """Every id is checked here, before any input is read."""
        content = common.content()
        if len(items or ()) > WIDTH * (HEIGHT - 2):
            raise BadInput(f"There is room for {WIDTH * (HEIGHT - 2)} items at most.")
        return Bench(
            content,
            replace(common.settled_options(content, "classic", sandbox=True), seed=common.seed or ""),
            tuple(content.resolve(name, "item") for name in items or ()),
            tuple(content.resolve(name, "modifier") for name in modifiers or ()),
            tuple(_hand_or_tag(content, name) for name in bans or ()),
        )

    @property
    def mode(self) -> ModeDef:
        return self.content.get(self.options.mode, ModeDef)

    def start(self, dice: Sequence[str]) -> Run:
        """The dice stand in a row, and the items in the row below, both from the left."""
        below = -(-len(dice) // WIDTH)
        plot = [{"at": [n % WIDTH, n // WIDTH], "die": kind} for n, kind in enumerate(dice)]
        plot += [{"at": [n % WIDTH, below + n // WIDTH], "item": kind} for n, kind in enumerate(self.items)]
        run = Run.start(self.content, self.options)
        run.apply({"do": "setup", "plot": plot, "modifiers": self.modifiers, "consumables": []})
        if self.bans:
            run.world.spawn(Boost(BANNED.name, set=1, of=self.bans), Scoped("run"))
        return run


def _hand_or_tag(content: Content, name: str) -> str:
    known = [facet for hand in content.all(HandDef) for facet in hand.facets(hand.pattern.least)]
    for spelling in (name, f"{BASE}:{name}", name.removeprefix(f"{BASE}:")):
        if spelling in known:
            return spelling
    raise BadInput(unknown("hand or tag", name, known))
