"""One run, played by a bot from its seed to its end."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random

from components.economy import Offer
from components.events import Acquired, Event, ShopStocked, StageEntered
from components.plot import Foreign
from components.progress import LevelResult, Progress, Round
from components.ventures import Dare, DareTaken, DareWon
from game.bots.at_random import RandomBot
from game.bots.bot import Bot
from game.bots.greedy import Greedy
from game.bots.planner.liking import Liking
from game.bots.planner.planner import Handicap, Planner
from game.run import Run, RunOptions
from systems.store.places import items
from systems.world.content import Content

BOTS: dict[str, Callable[[Run, Random], Bot]] = {"random": RandomBot, "greedy": Greedy, "planner": Planner}

LAST_LEVEL = 60
"""A mode with no end, such as Classic, is left here."""
_MOST_COMMANDS = 100_000


@dataclass(frozen=True)
class Entrant:
    """Who plays, and what."""

    bot: str
    options: RunOptions
    trait: str | None = None
    handicap: Handicap | None = None
    build: frozenset[str] = frozenset()

    def bot_for(self, run: Run, rng: Random) -> Bot:
        if self.bot == "planner":
            return Planner(run, rng, Liking(self.trait, self.build), self.handicap)
        return BOTS[self.bot](run, rng)


@dataclass
class Playout:
    """`items` are those on the plot at the end. `pushed` counts, by level, the rounds with a push."""

    seed: str
    won: bool = False
    level: int = 0
    commands: int = 0
    error: str | None = None
    results: tuple[LevelResult, ...] = ()
    items: tuple[str, ...] = ()
    offered: set[str] = field(default_factory=set)
    taken: set[str] = field(default_factory=set)
    pushed: Counter[int] = field(default_factory=Counter)
    dares: Counter[str] = field(default_factory=Counter)
    """It counts those `offered`, `taken` and `won`."""


Watch = Callable[[Run, list[Event]], None]


def play_out(content: Content, entrant: Entrant, seed: str, watch: Watch | None = None) -> Playout:
    """Whatever goes wrong is recorded, not raised. `watch` is shown the events of each command."""
    playout = Playout(seed)
    try:
        run = Run.start(content, replace(entrant.options, seed=seed))
        rng = Random(f"whims {seed}".encode("utf-8", "surrogatepass"))
        _play(run, entrant.bot_for(run, rng), playout, watch)
    except Exception as error:
        playout.error = f"{type(error).__name__}: {error}"
    return playout


def _play(run: Run, bot: Bot, playout: Playout, watch: Watch | None) -> None:
    world = run.world
    while (progress := world.one(Progress)).stage not in ("won", "lost") and progress.level <= LAST_LEVEL:
        played = playout.commands
        for command in bot.turn():
            if command["do"] == "bank":
                playout.pushed[progress.level] += world.one(Round).pushes > 0
            events = run.apply(command)
            _note(run, events, playout)
            if watch:
                watch(run, events)
            playout.commands += 1
        playout.level = min(world.one(Progress).level, LAST_LEVEL)
        if playout.commands == played or playout.commands > _MOST_COMMANDS:
            raise RuntimeError(f"the run is stuck in the phase {progress.stage}")
    playout.won = progress.won
    playout.results = tuple(result for _, result in world.query(LevelResult))
    playout.items = tuple(sorted({world.kind(item) for item in items(world) if not world.has(item, Foreign)}))


def _note(run: Run, events: list[Event], playout: Playout) -> None:
    for event in events:
        if type(event) is Acquired:
            playout.taken.add(event.kind)
        elif type(event) is DareTaken:
            playout.dares["taken"] += 1
        elif type(event) is DareWon:
            playout.dares["won"] += 1
        elif type(event) is StageEntered and event.phase == "shop":
            playout.dares["offered"] += run.world.one(Dare).kind is not None
        elif type(event) is ShopStocked:
            playout.offered.update(offer.kind for _, offer in run.world.query(Offer))
