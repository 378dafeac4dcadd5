"""The test kit, for the game and for mods. What docs/reference.md lists of it keeps working.

table = Table(mode="classic", items=["even_steven", "high_roller"])
table.roll(5, 5, 5, 2, 4)
assert table.bank() == (90 + 15) * 2
"""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from components.core import Cell, Entity, Seed
from components.economy import Wallet
from components.events import Banked, Event
from components.progress import Progress, Rules
from game.mods.finding import read_mod
from game.mods.loader import Loaded, load_mods
from game.run import Run, RunOptions
from game.view.explain import explain
from systems.definitions.extras import SettingDef
from systems.definitions.modes import ModeDef
from systems.definitions.openings import Outfit
from systems.engine.activation import resolve
from systems.engine.schedule import SYSTEMS, System
from systems.progress.achievements import Judge
from systems.store.errors import Refused
from systems.store.names import unknown
from systems.store.places import occupant_at
from systems.world.content import Content
from systems.world.world import World

__all__ = ["Refused", "Table", "bare_world", "code_of", "content_with", "run_system"]

E = TypeVar("E", bound=Event)
Json = dict[str, Any]
Spec = str | Mapping[str, Any]

_ORIGIN = (5, 5)
_UNREACHABLE = 10**60


_usual_release: str | None = None
"""The project's own tests set this, to pin a whole file to one release."""


@cache
def _is_for_api_1(mod: Path) -> bool:
    return read_mod(mod, "named").manifest.api == 1


@cache
def _load_once(mods: tuple[Path, ...], without: tuple[str, ...], release: str | None) -> Loaded:
    return load_mods(mods, without, release=release)


def _loaded(mods: Iterable[str | Path], without: Iterable[str], release: str | None) -> Loaded:
    paths = tuple(Path(mod).resolve() for mod in mods)
    if release is None:
        release = "1.0" if any(map(_is_for_api_1, paths)) else _usual_release
    return _load_once(paths, tuple(without), release)


def content_with(*mods: str | Path, without: Iterable[str] = (), release: str | None = None) -> Content:
    """The shipped mods of a `release` and these, loaded once. The player's own mods are left out.

    The release is the newest unless given, or "1.0" if one of these mods says `api = 1`.
    """
    return _loaded(mods, without, release).content


def code_of(identifier: str, *mods: str | Path, release: str | None = None) -> Any:
    """The `__init__.py` of the mod with this id, as it is loaded with these mods."""
    return _loaded(mods, (), release).modules[identifier]


def bare_world(
    *mods: str | Path, mode: str = "journey", seed: str = "test", release: str | None = None
) -> World:
    """A world with a mode's rules to look up and nothing in it, for testing one system alone."""
    world = World(content_with(*mods, release=release))
    rules = world.content.get(world.content.resolve(mode, "mode"), ModeDef)
    world.put(Rules(rules.id, rules.dice_set, rules.difficulty))
    world.put(Seed(seed))
    return world


def _system_named(world: World, name: str) -> System:
    """A mod's system may go without its prefix, unless the game has one of that name."""
    hooks = [hook for hooks in world.content.vocabulary[SYSTEMS].values() for hook in hooks]
    known = {hook.name.rpartition(":")[2]: hook for hook in hooks}
    known |= {each: hook for hook in hooks for each in hook.names}
    if name not in known:
        raise ValueError(unknown("system", name, known))
    return known[name].call


def run_system(world: World, system: System | str) -> list[Event]:
    """Run one system, given as a function or by its name, and the abilities that it sets off.

    It returns the events.
    """
    if isinstance(system, str):
        system = _system_named(world, system)
    with world.transaction() as outcome:
        system(world)
        resolve(world)
    return outcome.events


def _entry(content: Content, spec: Spec, at: Cell) -> Json:
    """A `setup` entry from words joined by +, such as `skull*2+blue+doomed+right`."""
    entry: Json = {"at": list(at)}
    if not isinstance(spec, str):
        return {**entry, **spec}
    for word in spec.split("+"):
        name, _, number = word.partition("*")
        if name in ("up", "right", "down", "left"):
            entry["facing"] = name
        elif name != ".":
            sort = content[content.resolve(name)].type
            if sort == "mark":
                entry.setdefault("marks", {})[int(number or 6)] = name
            elif sort in ("item", "die", "slot"):
                entry.update({sort: name}, **({"level": int(number)} if number else {}))
            else:
                entry.setdefault(
                    "augments" if {"item", "die"} & entry.keys() else "slot_augments", []
                ).append(name)
    return entry


class Scored(NamedTuple):
    points: int
    mult: Fraction
    xmult: Fraction


class Table:
    """A sandbox run at the start of a round, with a target out of reach and nine banks unless told otherwise.

    `plot` draws the plot, a row a line and a word a cell: an id, `.` for a free slot, `-` for none. A word
    may add a level, a slot, augments and a facing: `skull*2+blue+doomed+right`. Cells are counted from the
    drawing's top left corner, as (0, 0). Without dice in it, a row of `dice` follows far below.
    `items` is a shortcut for a row of items that are out of each other's way.
    `settings` gives the mods' settings, by id. A `challenge` brings its rule.
    `release="1.0"` takes that release's shipped mods. That is the default with a mod that says `api = 1`.
    """

    def __init__(
        self,
        plot: str = "",
        *,
        mode: str = "journey",
        items: Sequence[Spec] = (),
        dice: Sequence[Spec] | int | None = None,
        mods: Iterable[str | Path] | Path = (),
        without: Iterable[str] = (),
        seed: str = "test",
        difficulty: str | None = None,
        release: str | None = None,
        settings: Mapping[str, object] | None = None,
        challenge: str | None = None,
        **setup: Any,
    ) -> None:
        """`setup` takes the sandbox command's other fields: money, modifiers, level and so on."""
        paths = [mods] if isinstance(mods, str | Path) else mods
        content = content_with(*paths, without=without, release=release)
        given = {content.resolve(name, "setting"): value for name, value in (settings or {}).items()}
        chosen = tuple((name, content.get(name, SettingDef).read(value)) for name, value in given.items())
        self.run = Run.start(
            content, RunOptions(mode, seed, difficulty, challenge, sandbox=True, settings=chosen)
        )
        self.events: list[Event] = []
        """The events of the last command."""
        self._judge = Judge()
        rows = [line.split() for line in plot.strip().splitlines()]
        entries = [
            _entry(content, word, self.cell(x, y))
            for y, row in enumerate(rows)
            for x, word in enumerate(row)
            if word != "-"
        ]
        entries += [_entry(content, spec, (3 * n % 21, 3 * n // 21 * 2)) for n, spec in enumerate(items)]
        if dice is None and not any("die" in entry for entry in entries):
            opening = content.get(self.run.options.dice_set or "", Outfit)
            dice = [square.die for square in opening.squares().values() if square.die]
        pool = ["normal"] * dice if isinstance(dice, int) else dice or ()
        entries += [
            _entry(content, spec, (n % 21, 14 - (len(pool) - 1) // 21 + n // 21))
            for n, spec in enumerate(pool)
        ]
        self.do("setup", **{"plot": entries, "money": 0, "target": _UNREACHABLE, "banks": 9, **setup})

    @staticmethod
    def cell(x: int, y: int) -> Cell:
        """The grid's cell for a cell of the drawing."""
        return _ORIGIN[0] + x, _ORIGIN[1] + y

    @property
    def world(self) -> World:
        """The run's world, for components that the state does not show."""
        return self.run.world

    @property
    def state(self) -> Json:
        """The protocol's `state`."""
        return self.run.view()

    @property
    def money(self) -> int:
        """The player's money."""
        return self.world.one(Wallet).money

    @property
    def achievements(self) -> set[str]:
        """The ids of the achievements that its commands would have earned outside the sandbox."""
        return self._judge.held

    @property
    def faces(self) -> list[int | None]:
        """What the dice show, in reading order."""
        return [die["face"] for die in self.state["dice"]]

    def do(self, verb: str, **fields: Any) -> list[Event]:
        """Any command; `source` stands for `from`. A cell given as a tuple is the drawing's."""
        named = {"from" if name == "source" else name: value for name, value in fields.items()}
        cells = {
            n: self.cell(*v) for n, v in named.items() if n in ("at", "from", "to") and isinstance(v, tuple)
        }
        self.events = self.run.apply({"do": verb, **named, **cells}, self._judge)
        return self.events

    def _throw(self, verb: str, faces: Sequence[int]) -> "Table":
        if faces:
            self.do("rig", faces=list(faces))
        self.do(verb)
        return self

    def roll(self, *faces: int) -> "Table":
        """Roll these faces, one for each die in reading order; or with none, at random."""
        return self._throw("roll", faces)

    def reroll(self, *faces: int) -> "Table":
        """Reroll to these faces, one for each die, locked or not."""
        return self._throw("reroll", faces)

    def push(self, *faces: int) -> "Table":
        """Push, and throw these faces next."""
        return self._throw("push", faces)

    def lock(self, *dice: int) -> "Table":
        """Lock the dice at these positions."""
        for die in dice:
            self.do("lock", die=die)
        return self

    def bank(self) -> int:
        """Bank, and return what the round scored."""
        self.do("bank")
        return sum(event.total for event in self.of_type(Banked))

    def play(self, *faces: int) -> int:
        """Roll and bank."""
        return self.roll(*faces).bank()

    @property
    def banked(self) -> Scored:
        """The named tuple `(points, mult, xmult)` of the bank just made."""
        [event] = self.of_type(Banked)
        return Scored(event.points, Fraction(event.mult), Fraction(event.xmult))

    def win(self) -> "Table":
        """Start the level afresh with no modifiers, and win it, leaving the run at the tally."""
        self.do("setup", target=1, banks=1)
        self.play(*(max(die["values"]) for die in self.state["dice"]))
        return self

    def shop(self, money: int | None = None) -> "Table":
        """Go on to the shop, winning if need be and taking no prize. Then hold `money`, if given."""
        if self.world.one(Progress).stage == "level":
            self.win()
        while (phase := self.world.one(Progress).stage) != "shop":
            self.do("pick", option=None) if phase == "pick" else self.do("continue")
        if money is not None:
            self.world.put(Wallet(money))
        return self

    def of_type(self, kind: type[E]) -> list[E]:
        """The last command's events of this class."""
        return [event for event in self.events if isinstance(event, kind)]

    def entity(self, x: int, y: int) -> Entity | None:
        """The item or die in a cell of the drawing."""
        return occupant_at(self.world, self.cell(x, y))

    def at(self, x: int, y: int) -> Json:
        """The state's entry for the item or die in a cell of the drawing; empty if there is none."""
        state = self.state
        return self._find([*state["items"], *state["dice"]], x, y)

    def slot(self, x: int, y: int) -> Json:
        """The state's entry for the slot in a cell of the drawing; empty if there is none."""
        return self._find(self.state["slots"], x, y)

    def _find(self, entries: list[Json], x: int, y: int) -> Json:
        return next((entry for entry in entries if tuple(entry["at"]) == self.cell(x, y)), {})

    def count(self, kind: str) -> int:
        """How many items, dice or slots of this kind there are."""
        state, full = self.state, self.run.content.resolve(kind)
        return sum(entry["kind"] == full for entry in (*state["items"], *state["dice"], *state["slots"]))

    def describe(self, x: int, y: int) -> str:
        """Today's description of what stands in a cell of the drawing."""
        entity = self.entity(x, y)
        return "" if entity is None else explain(self.world, entity).description
