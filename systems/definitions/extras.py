"""What a mod adds to the screen as data: currencies, counters, buttons, shelves and settings."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BeforeValidator, Field, StrictBool, ValidationError, ValidationInfo, model_validator

from components.economy import Purse
from components.progress import Rules
from systems.definitions.modes import Shelf
from systems.definitions.pieces import Rulebook
from systems.definitions.rules import mode_of
from systems.engine.command import COMMANDS
from systems.engine.fields import STATE_FIELDS
from systems.engine.registrar import Registrar
from systems.grammar.behaviour import Definition
from systems.grammar.context import Words
from systems.grammar.counts import COUNTERS, Count, Counter, describe_conditions
from systems.grammar.effect import describe_body
from systems.grammar.english import sentence
from systems.store.names import unknown
from systems.world.content import Content
from systems.world.model import ONE_OR_MORE, Whole, read_by, reading, ref_to
from systems.world.vocabulary import Vocabulary
from systems.world.world import World

D = TypeVar("D", bound=Definition)
CurrencyRef = Annotated[str, ref_to("currency")]
TableStage = Literal["level", "tally", "pick", "shop"]
Label = Annotated[str, Field(min_length=1, max_length=40)]


def in_use(world: World, kind: type[D]) -> tuple[D, ...]:
    """Return those of this type that the run's mode has."""
    return world.content.all(kind, mode_of(world).pool)


def _wording(table: Mapping[str, Any], *keys: str) -> str:
    """Return the first of these keys that is given, as a count's words, which are a format string."""
    text = next((str(table[key]) for key in keys if key in table), "")
    return text.replace("{", "{{").replace("}", "}}")


class CurrencyDef(Rulebook):
    """A run has `start` of it, and holds `most` at most. Its id is a count, and `one` names one of it.

    The effect `earn` pays it, and its own rules hold for the whole run.
    """

    type = "currency"
    one: str = ""
    start: Whole = 0
    most: Whole | None = None

    @classmethod
    def declare(cls, identifier: str, table: Mapping[str, Any], vocabulary: Vocabulary) -> None:
        vocabulary[COUNTERS][identifier] = Counter(
            identifier,
            lambda context, _count: balance_of(context.world, identifier),
            f"{_wording(table, 'one', 'name')} held",
            f"{_wording(table, 'name')} held",
            "How much of this currency the player has.",
        )


def balance_of(world: World, currency: str) -> int:
    """How much the player has of the currency with this id."""
    currency = world.content.resolve(currency, "currency")
    return dict(world.one(Purse).balances).get(currency, world.content.get(currency, CurrencyDef).start)


class SettingDef(Definition):
    """A switch, or with a whole number for its `default`, a value from `least` to `most`, or one of `labels`.

    A run keeps the value that it began with, and the setting's id is a count of that. With `rules = false`
    only `ui.py` can read it, and a change shows at once.
    """

    type = "setting"
    prose = (*Definition.prose, "labels")
    default: StrictBool | Whole
    least: Whole = 0
    most: Whole | None = None
    labels: tuple[Label, ...] = ()
    rules: StrictBool = True

    @classmethod
    def declare(cls, identifier: str, table: Mapping[str, Any], vocabulary: Vocabulary) -> None:
        name = _wording(table, "name")
        if table.get("rules", True):
            vocabulary[COUNTERS][identifier] = Counter(
                identifier,
                lambda context, _count: setting_of(context.world, identifier),
                f"step of {name}",
                f"steps of {name}",
                "The value of this setting when the run began.",
                yes=f"with {name} on",
                no=f"with {name} off",
            )

    @model_validator(mode="after")
    def _check_values(self) -> Self:
        if self.is_a_switch and (self.labels or self.least or self.most is not None):
            raise ValueError('is a switch, which takes no "least", "most" or "labels"')
        if not self.is_a_switch and bool(self.labels) == (self.most is not None):
            raise ValueError('needs exactly one of "most" and "labels"')
        if self.default not in self.values:
            raise ValueError(f'needs a "default" from {self.least} to {self.values.stop - 1}')
        return self

    @property
    def is_a_switch(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def values(self) -> range:
        if self.labels:
            return range(self.least, self.least + len(self.labels))
        return range(self.least, 2 if self.most is None else self.most + 1)

    def among(self, chosen: Mapping[str, int]) -> int:
        """Return its value. One that an update of the mod has ruled out gives way to the default."""
        value = chosen.get(self.id, self.default)
        return int(value if value in self.values else self.default)

    def read(self, written: object) -> int:
        """Return the value that a person means by a number, a label, on or off. Raises `ValueError`."""
        names = ("off", "on") if self.is_a_switch else self.labels
        meanings = dict(zip(map(str.casefold, names), self.values, strict=False))
        text = str(written).strip().casefold()
        value = ({"false": 0, "true": 1} if self.is_a_switch else {}).get(text, meanings.get(text))
        if value is None and text.isdecimal():
            value = int(text)
        if value is None or value not in self.values:
            wanted = " or ".join(names) or f"{self.least} to {self.most}"
            raise ValueError(f'the setting {self.id} takes {wanted}, not "{written!s:.40}"')
        return value


def fixed_settings(content: Content, chosen: Mapping[str, int]) -> tuple[tuple[str, int], ...]:
    """Return the value of each setting that is part of the rules, for a run that is about to begin."""
    return tuple((each.id, each.among(chosen)) for each in content.all(SettingDef) if each.rules)


def setting_of(world: World, setting: str) -> int:
    """The value that the setting with this id had when the run began. A switch is 0 or 1."""
    definition = world.content.get(world.content.resolve(setting, "setting"), SettingDef)
    if not definition.rules:
        raise ValueError(f"{definition.id} has rules = false, so only ui.py can read it")
    return definition.among(dict(world.one(Rules).settings))


def _run_wide_field(name: object, info: ValidationInfo) -> str:
    known = reading(info)
    fields = [field.name for field in known.vocabulary[STATE_FIELDS].values() if field.section is None]
    return known.word("run-wide field", name, fields)


class CounterDef(Definition):
    """Shows a `count`, or a run-wide `field` that a mod adds to the state, while its `needs` hold."""

    type = "counter"
    count: Count | None = None
    field: Annotated[str, read_by(_run_wide_field, str)] | None = None

    @model_validator(mode="after")
    def _check_it_has_one_source(self) -> Self:
        if (self.count is None) == (self.field is None):
            raise ValueError('needs exactly one of "count" and "field"')
        return self


def _command(written: object, info: ValidationInfo) -> dict[str, Any]:
    fields = dict(written) if isinstance(written, dict) else {"do": written}
    commands = reading(info).vocabulary[COMMANDS]
    verb = reading(info).word("command", fields.pop("do", None), commands)
    if verb in ("press", "undo"):
        raise ValueError(f'cannot be "{verb}"')
    try:
        commands[verb].model_validate(
            ({"at": (0, 0)} if "at" in commands[verb].model_fields else {}) | fields
        )
    except ValidationError as error:
        first = error.errors()[0]
        field = str(first["loc"][0]) if first["loc"] else ""
        if first["type"] == "extra_forbidden":
            raise ValueError(unknown(f"field of {verb}", field, commands[verb].model_fields)) from None
        raise ValueError(f'is "{verb}", whose "{field}" is missing or wrong') from None
    return {"do": verb, **fields}


class ButtonDef(Rulebook):
    """Takes its `price`, in money or in a `currency`, then sends its `command` and runs its `body`.

    It shows in its `stages` while its `needs` hold, and works `when` those hold, `limit` times a round or
    a shop. If the command lacks only its `at`, the button is on each thing that the command accepts.
    """

    type = "button"
    command: Annotated[dict[str, Any], read_by(_command, str | dict[str, Any])] | None = None
    currency: CurrencyRef | None = None
    stages: Annotated[tuple[TableStage, ...], ONE_OR_MORE] = ("level", "shop")

    def check_parts(self) -> None:
        if not (self.body or self.command):
            raise ValueError('does nothing; add a "body" or a "command"')
        for key in self.model_fields_set - {"body", "when", "limit", "shape", "filter"}:
            if key in Rulebook.model_fields.keys() - Definition.model_fields.keys():
                raise ValueError(f'a button takes no "{Rulebook.model_fields[key].alias or key}"')
        for effect in self.body:
            if effect.asks:
                raise ValueError(f'"{effect.do}" cannot ask the player for a side or a face here')

    def describe(self, words: Words, trigger: str | None = None) -> str:
        sends = f'sends the command "{self.command["do"]}"' if self.command else ""
        deeds = ", then ".join(filter(None, [sends, describe_body(self.body, words)]))
        return sentence(", ".join(filter(None, [describe_conditions(self.when, words), deeds])))


def _named_after_its_owner(stock: object, info: ValidationInfo) -> object:
    return {**stock, "name": info.data.get("id", "")} if isinstance(stock, dict) else stock


class ShelfDef(Definition):
    """One more shelf in the shop while its `needs` hold, with its `name` for a heading.

    `stock` is written as a mode's shelves are, without a `name`. Its prices are in the `currency`, if given.
    """

    type = "shelf"
    stock: Annotated[Shelf, BeforeValidator(_named_after_its_owner)]
    currency: CurrencyRef | None = None


def register(game: Registrar) -> None:
    game.definition(CurrencyDef, CounterDef, ButtonDef, ShelfDef, SettingDef)
