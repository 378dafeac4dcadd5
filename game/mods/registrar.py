"""What a mod's `register(mod)` is handed."""

import inspect
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from string import Formatter
from types import ModuleType
from typing import Any, TypeVar, get_args

from pydantic import StrictBool

from components.core import Entity, Number
from components.events import Event
from components.progress import Stage
from components.proposals import Proposal
from game.mods.guarding import guarded_command, guarded_effect, guarded_interceptor, quietly
from game.mods.updating import MIGRATIONS, Migration, SavedEntity
from game.saves.savable import check_savable, unsavable_field
from systems.definitions.hands import HAND_TESTS, HandTest
from systems.engine.command import COMMANDS, Command
from systems.engine.fields import CATALOG_FIELDS, PREVIEW_FIELDS, STATE_FIELDS, Section, StateField
from systems.engine.registrar import Registrar
from systems.engine.schedule import SYSTEMS, Phase, System
from systems.grammar.behaviour import REMARKS, TYPES, Definition
from systems.grammar.changes import PREVENTABLE
from systems.grammar.components import COMPONENTS, ComponentKind
from systems.grammar.context import Context, Words
from systems.grammar.counts import COUNTERS, Counter
from systems.grammar.effect import EFFECTS, Effect
from systems.grammar.filters import CRITERIA, Criterion, Noun
from systems.grammar.triggers import TRIGGERS, TriggerKind
from systems.shapes import ShapeKind
from systems.store.names import unknown
from systems.store.numbers import exact_only
from systems.world.figures import FIGURES, Figure
from systems.world.hooks import EVENTS, INTERCEPTORS, LISTENERS, SWITCHABLE, Hook
from systems.world.model import SHAPES
from systems.world.vocabulary import Registry, Vocabulary
from systems.world.world import COMPONENT_CHECKS, World

E = TypeVar("E", bound=Event)
T = TypeVar("T")

UNPLACED: Registry[tuple[Phase, str], System] = Registry("unplaced systems")
"""These run last in their phases only because their mods did not say where."""


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


def _doc(function: object) -> str:
    return inspect.getdoc(function) or ""


def _require(cls: object, base: type) -> None:
    if not (isinstance(cls, type) and issubclass(cls, base)):
        raise TypeError(f"{getattr(cls, '__name__', cls)} must be a subclass of {base.__name__}")
    if inspect.isabstract(cls):
        missing = sorted(cls.__abstractmethods__)  # type: ignore[attr-defined]
        calls = (f"{name}({', '.join(inspect.signature(getattr(cls, name)).parameters)})" for name in missing)
        raise TypeError(f"{cls.__name__} needs {' and '.join(calls)}")


def _require_takes(function: Callable[..., object], *parameters: str) -> None:
    """Or the slip would show only in mid-run, and not at any line of the mod's."""
    wanted = f"({', '.join(parameters)})"
    if not callable(function):
        raise TypeError(f"give a function of {wanted}, without calling it")
    try:
        inspect.signature(function).bind(*parameters)
    except TypeError:
        raise TypeError(f"{getattr(function, '__name__', 'the function')} must take {wanted}") from None


def _require_among(what: str, name: object, known: Collection[str]) -> None:
    if name not in known:
        raise ValueError(unknown(what, str(name), known))


def _class_meant(given: type | str, base: type, what: str, by_name: Mapping[str, type]) -> type:
    """A subclass of `base`, or the class that is registered under a name."""
    if isinstance(given, str):
        _require_among(what, given, by_name)
        return by_name[given]
    _require(given, base)
    return given


def _require_fields(cls: Any, text: str) -> None:
    names = [field.name for field in fields(cls)]
    for _, written, _, _ in Formatter().parse(text):
        if written is not None and re.split(r"[.\[]", written)[0] not in names:
            raise ValueError(f"in the text of {cls.__name__}: {unknown('field', written, names)}")


class Mod:
    """Adds words to the vocabulary.

    A function or a class is known by its Python name, in snake case after the mod's id: `cats:purr`. Give
    `name` to write it out, so that renaming the Python changes no save and no content file. What spells out
    its own name, such as a figure or an event, must start it with the mod's id too.
    """

    def __init__(self, identifier: str, vocabulary: Vocabulary, modules: Mapping[str, ModuleType]) -> None:
        self.id = identifier
        self._vocabulary, self._modules = vocabulary, modules
        self._add = Registrar(vocabulary).add

    def component(
        self, cls: type[T], text: str | Callable[[T, Words], str] | None = None, *, name: str = ""
    ) -> None:
        """A frozen dataclass, saved with the run. Content may attach it if a `text` describes it.

        That is a sentence, which may hold its fields in braces, or a function `text(component, words)`.
        """
        if not isinstance(cls, type):
            raise TypeError("give the component's class, without calling it")
        if not (is_dataclass(cls) and cls.__dataclass_params__.frozen):  # type: ignore[attr-defined]
            raise TypeError(f"the component {cls.__name__} needs @dataclass(frozen=True)")
        if field := unsavable_field(cls):
            raise TypeError(f"{cls.__name__}.{field} cannot be saved; use numbers, text, tuples or records")
        if isinstance(text, str):
            _require_fields(cls, text)
        elif text is not None:
            _require_takes(text, "component", "words")
        name = self._name_of(cls, name)
        self._add(COMPONENTS, name, ComponentKind(name, cls, text))
        self._vocabulary[COMPONENT_CHECKS][cls] = check_savable

    def system(
        self, phase: Phase, system: System, *, before: str | None = None, after: str | None = None
    ) -> None:
        """Runs `system(world)` in a phase: last, or `before` or `after` the system of that name."""
        hooks = self._systems_of(phase, system)
        at = self._place(phase, after) + 1 if after else self._place(phase, before) if before else len(hooks)
        if before and at > self._place(phase, before):
            raise ValueError(f'"{after}" runs after "{before}", so nothing can stand between them')
        hooks.insert(at, self._hook(system))
        self._vocabulary[SYSTEMS][phase] = tuple(hooks)
        if not (before or after):
            self._vocabulary[UNPLACED][phase, hooks[at].name] = system

    def replace_system(self, phase: Phase, name: str, system: System) -> System:
        """Runs `system(world)` in place of the system of that name. It returns that one, for it to call."""
        hooks, at = self._systems_of(phase, system), self._place(phase, name)
        replaced = hooks[at]
        hooks[at] = replace(self._hook(system), replaces=replaced)
        self._vocabulary[SYSTEMS][phase] = tuple(hooks)
        return replaced.call

    def interceptor(self, of: type[Proposal] | str, function: Callable[[World, Any], object]) -> None:
        """`function(world, proposal)` sees each proposal of a class, or each command of a verb, first.

        It returns nothing to allow it, returns another to alter it, or raises `Refused`.
        """
        _require_takes(function, "world", "proposal")
        kind = _class_meant(of, Proposal, "command", self._vocabulary[COMMANDS])
        table = self._vocabulary[INTERCEPTORS]
        table[kind] = (*table.get(kind, ()), self._hook(function, guarded_interceptor(function)))

    def listener(self, event: type[E] | str, function: Callable[[World, E], None]) -> None:
        """Calls `function(world, event)` at each event of exactly this class, or of this [name](#events)."""
        kind = _class_meant(event, Event, "event", self._vocabulary[EVENTS])
        table = self._vocabulary[LISTENERS]
        if not hasattr(kind, "type"):
            raise TypeError(f'{kind.__name__} is never emitted itself; name one event, such as "banked"')
        _require_takes(function, "world", "event")
        table[kind] = (*table.get(kind, ()), self._hook(function))

    def figure(self, figure: Figure[Any]) -> None:
        """A number that `changes` and `boost` can alter, and `world.figure` reads."""
        self._add(FIGURES, self._own(figure.name, "the figure's name"), figure)

    def event(self, cls: type[Event]) -> None:
        """An event for `world.emit`, to which a look can give sights and sounds. It spells out its `type`."""
        _require(cls, Event)
        self._add(EVENTS, self._spelt_in(cls, "type"), cls)

    def proposal(self, cls: type[Proposal], harm: str) -> None:
        """A proposal for `permit`, which `prevents` can name. It spells out its `name`.

        `harm` reads like "being moved".
        """
        _require(cls, Proposal)
        self._add(PREVENTABLE, self._spelt_in(cls, "name"), harm)

    def trigger(self, name: str, text: str, doc: str = "", *, subject: Noun | None = None) -> None:
        """A trigger for `announce`. With a `subject` it happens to one thing: `{who}` in its text."""
        name = name if ":" in name else f"{self.id}:{name}"
        text.format(who="", hand="")
        kind = TriggerKind(self._own(name, "the trigger's name"), text, doc, subject)
        self._add(TRIGGERS, name, kind)

    def effect(self, cls: type[Effect], *, name: str = "") -> None:
        """An effect for `do`: a subclass of `Effect`, or of `Aimed` if it acts on chosen things."""
        _require(cls, Effect)
        _require_among("sort in acts_on", getattr(cls, "acts_on", "thing"), get_args(Noun))
        name = self._name_of(cls, name)
        self._add(EFFECTS, name, guarded_effect(cls, name))
        self._vocabulary[SWITCHABLE][name] = None

    def filter(self, test: Callable[[World, Entity], bool], yes: str, no: str, *, name: str = "") -> None:
        """A filter key, which is `test(world, entity)`. Its texts hold `{}` for the noun: "sleeping {}"."""
        _require_takes(test, "world", "entity")
        hook = self._hook(test, name=name)
        criterion = Criterion(
            hook.name,
            StrictBool,
            lambda context, entity, wanted: bool(hook.call(context.world, entity)) == wanted,
            lambda words, wanted: yes if wanted else no,
            _doc(test),
        )
        self._add(CRITERIA, hook.name, criterion)

    def counter(self, read: Callable[[Context], Number], one: str, many: str, *, name: str = "") -> None:
        """A count for `each` and `when`, which is `read(context)`, worded for one and for many."""
        _require_takes(read, "context")
        hook = self._hook(read, lambda world, context: exact_only(read(context)), name=name)
        counter = Counter(hook.name, lambda c, count: hook.call(c.world, c) or 0, one, many, _doc(read))
        self._add(COUNTERS, hook.name, counter)

    def shape(self, covers: Callable[[int, int, int], bool], *, sized: bool = True) -> None:
        """`covers(x, y, n)` says whether an offset is in the shape of size n. Ahead is negative y."""
        _require_takes(covers, "x", "y", "n")
        name = self._name_of(covers)
        self._add(SHAPES, name, ShapeKind(name, quietly(name, covers), _doc(covers), sized))

    def hand_test(self, test: Callable[[tuple[int, ...]], bool], text: str) -> None:
        """A hand's `test`: `test(faces)` says whether dice with these sorted faces make it."""
        _require_takes(test, "faces")
        name = self._name_of(test)
        self._add(HAND_TESTS, name, HandTest(quietly(name, test), text))

    def command(self, cls: type[Command]) -> None:
        """A command. One whose only field is `at` gets a button on the thing in that cell."""
        _require(cls, Command)
        stages = [cls.stages] if isinstance(cls.stages, str) else cls.stages
        for stage in stages or ():
            _require_among("stage", stage, get_args(Stage))
        self._add(COMMANDS, self._spelt_in(cls, "verb"), guarded_command(cls))
        self._vocabulary[SWITCHABLE][cls.verb] = None

    def definition(self, cls: type[Definition]) -> None:
        """A new type of content, which any later mod can write too. `world.content.all(cls)` lists it."""
        _require(cls, Definition)
        self._add(TYPES, self._spelt_in(cls, "type"), cls)

    def state_field(
        self, name: str, read: Callable[[World, Entity], object], *, on: Section | None = None
    ) -> None:
        """A field of the state, or `on` each of its `items`, `dice` or `slots`, where a look can use it.

        `read(world, entity)` gives its value, or None to leave it out. Start the name with the mod's id, as
        in `cats:nap`, and it cannot clash with another mod's field or a later one of the game's.
        """
        _require_takes(read, "world", "entity")
        if on is not None:
            _require_among("section", on, get_args(Section))
        field = StateField(name, self.id, on, quietly(f"{self.id}:{name}", read))
        self._add(STATE_FIELDS, f"{on}.{name}" if on else name, field)

    def preview_field(self, name: str, read: Callable[[Sequence[Event], Entity], object]) -> None:
        """A field of each item while dice are on the table, which says what a bank would do to it.

        `read(events, item)` is given the events of the previewed bank. None leaves the field out.
        """
        _require_takes(read, "events", "item")
        self._add(PREVIEW_FIELDS, name, quietly(f"{self.id}:{name}", read))

    def catalog_field(self, name: str, read: Callable[[Definition], object]) -> None:
        """A field of the catalog's entries. `read(definition)` gives its value, or None to leave it out."""
        _require_takes(read, "definition")
        self._add(CATALOG_FIELDS, name, quietly(f"{self.id}:{name}", read))

    def remark(self, say: Callable[[Definition, Words], str]) -> None:
        """`say(definition, words)` gives a sentence for the end of any behaviour's description, or ""."""
        _require_takes(say, "definition", "words")
        name = self._name_of(say)
        self._add(REMARKS, name, quietly(name, say))

    def migration(self, before: str, function: Callable[[SavedEntity], object]) -> None:
        """`function(entity)` changes each entity of a save from a version of the mod older than `before`.

        The entity is a dict of components by their names, each a dict of its fields as JSON.
        """
        _require_takes(function, "entity")
        if not isinstance(before, str):
            raise TypeError('the first argument is a version as text, such as "2.0"')
        self._add(MIGRATIONS, self._name_of(function), Migration(self.id, before, function))

    def module(self, identifier: str) -> ModuleType | None:
        """The Python of a mod in `depends` or `optional`, if it is loaded."""
        return self._modules.get(identifier)

    def _systems_of(self, phase: Phase, newcomer: System) -> list[Hook]:
        if not isinstance(phase, Phase):
            raise TypeError("the first argument is a phase, such as Phase.BANK")
        _require_takes(newcomer, "world")
        return list(self._vocabulary[SYSTEMS][phase])

    def _place(self, phase: Phase, name: str) -> int:
        places = {each: at for at, hook in enumerate(self._vocabulary[SYSTEMS][phase]) for each in hook.names}
        for spelling in (f"{self.id}:{name}", name):
            if spelling in places:
                return places[spelling]
        raise ValueError(unknown(f"{phase.name} system", name, places))

    def _name_of(self, named: Any, given: str = "") -> str:
        name = given.removeprefix(f"{self.id}:") or getattr(named, "__name__", "")
        if not name.isidentifier():
            raise TypeError("give a function made with def, or a class, since it is known by its name")
        return f"{self.id}:{_snake_case(name)}"

    def _hook(
        self, named: Callable[..., Any], function: Callable[..., Any] | None = None, name: str = ""
    ) -> Hook:
        name = self._name_of(named, name)
        self._vocabulary[SWITCHABLE][name] = None
        return Hook(name, function or named)

    def _own(self, name: str, what: str) -> str:
        if not name.startswith(f"{self.id}:"):
            raise ValueError(f'{what} must be "{self.id}:{name.rpartition(":")[2]}"')
        return name

    def _spelt_in(self, cls: type, attribute: str) -> str:
        name = vars(cls).get(attribute)
        if not isinstance(name, str):
            raise TypeError(f'{cls.__name__} needs a line: {attribute} = "{self._name_of(cls)}"')
        return self._own(name, f"{cls.__name__}.{attribute}")
