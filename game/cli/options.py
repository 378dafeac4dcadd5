"""The flags that every command takes, and those that several share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import partial, wraps
from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated, Any, Concatenate

from typer import Option

from game.cli.streams import BadInput, warn
from game.languages.choosing import check_language, load_language
from game.languages.prose import translated
from game.mods.loader import Loaded, load_mods
from game.mods.resuming import resume
from game.paths import home
from game.run import Run, RunOptions, rules_for
from game.saves.json_file import JsonFile
from game.saves.profile import peek_settings
from game.saves.run_format import RUN_FORMAT
from systems.definitions.extras import SettingDef
from systems.store.language import ENGLISH, Language, use_language
from systems.world.content import Content


def _common(flag: str, metavar: str, help: str, **more: Any) -> Any:
    return Option(
        flag, metavar=metavar, help=help, show_default=False, rich_help_panel="Common flags", **more
    )


def _as_typed(text: str | None) -> str | None:
    """Read as UTF-8 the bytes that the locale could not, so that a seed is the same on every system."""
    try:
        return text and text.encode("utf-8", "surrogateescape").decode()
    except UnicodeError:
        return text


Items = Annotated[list[str] | None, Option("--item", metavar="ID", help="Own this item. Repeatable.")]
Modifiers = Annotated[
    list[str] | None, Option("--modifier", metavar="ID", help="Put this modifier in force. Repeatable.")
]
Bans = Annotated[
    list[str] | None, Option("--ban", metavar="HAND_OR_TAG", help="Ban these hands. Repeatable.")
]
Sandbox = Annotated[
    bool, Option("--sandbox", metavar="", help="Allow setup, rig and give. The run earns no records.")
]


@dataclass(frozen=True)
class Common:
    mode: Annotated[str | None, _common("--mode", "ID", "journey or classic.")] = None
    seed: Annotated[
        str | None,
        _common("--seed", "TEXT", "Any text. Case and outer spaces do not matter.", callback=_as_typed),
    ] = None
    difficulty: Annotated[str | None, _common("--difficulty", "ID", "Intermediate unless given.")] = None
    dice_set: Annotated[str | None, _common("--dice-set", "ID", "The opening dice and plot.")] = None
    challenge: Annotated[str | None, _common("--challenge", "ID", "A given plot and a twisted rule.")] = None
    mods: Annotated[list[Path] | None, _common("--mod", "DIR", "Load this mod too. Repeatable.")] = None
    without: Annotated[
        list[str] | None, _common("--without", "MOD_ID", "Leave this mod out. Repeatable.")
    ] = None
    release: Annotated[str | None, _common("--release", "1.0", "Take the shipped mods of that release.")] = (
        None
    )
    language: Annotated[str | None, _common("--language", "CODE", "en, es, ru, or a mod's.")] = None
    settings: Annotated[
        list[str] | None, _common("--setting", "ID=VALUE", "Choose a mod's setting for this run. Repeatable.")
    ] = None
    json: Annotated[bool, _common("--json", "", "Print JSON, for scripts.")] = False

    def content(self) -> Content:
        """The content for a new run. Raises `UnknownId` if a flag names nothing in it."""
        loaded = self.load()
        for mod in loaded.mods:
            if mod.state == "broken":
                warn(f"The mod {mod.id} is switched off: {' '.join(mod.errors[:1])}")
        return self.checked(loaded.content)

    def load(self, only: Mapping[str, str] | None = None) -> Loaded:
        """Load the mods, and put the language in use. JSON is in English unless the flag says otherwise."""
        settings = peek_settings(home())
        load = partial(
            load_mods,
            self.mods or (),
            self.without or (),
            home=home(),
            choices=settings.mods,
            release=self.release,
        )
        loaded, language = load(only=only), Language()
        if code := self.language or ("" if self.json else settings.language):
            mods = (load() if only else loaded).mods
            check_language(self.language or ENGLISH, mods)
            language = load_language(code, mods)
        use_language(language)
        return replace(loaded, content=translated(loaded.content, language))

    def checked(self, content: Content) -> Content:
        """Give the content back, or raise `UnknownId` if a flag names nothing in it."""
        for kind in ("mode", "difficulty", "dice_set", "challenge"):
            if (name := getattr(self, kind)) is not None:
                content.resolve(name, kind)
        self.chosen_settings(content)
        return content

    def run_options(self, mode: str = "journey", sandbox: bool = False) -> RunOptions:
        return RunOptions(
            self.mode or mode, self.seed, self.difficulty, self.challenge or self.dice_set, sandbox
        )

    def settled_options(self, content: Content, mode: str = "journey", sandbox: bool = False) -> RunOptions:
        """The run's options, with full ids and defaults. A flag that the mode ignores gets a warning."""
        rules = rules_for(content, self.run_options(mode, sandbox))
        played = content[rules.dice_set if self.challenge else rules.mode].name
        for kind in ("mode", "difficulty", "dice_set"):
            if (name := getattr(self, kind)) and content.resolve(name, kind) != getattr(rules, kind):
                warn(f"--{kind.replace('_', '-')} {name} is ignored: it is not for {played}.")
        settings = peek_settings(home()).mod_settings | self.chosen_settings(content)
        return RunOptions(
            rules.mode, self.seed, rules.difficulty, rules.dice_set, sandbox, (*settings.items(),)
        )

    def chosen_settings(self, content: Content) -> dict[str, int]:
        """The values that `--setting` gives, by full id."""
        chosen = {}
        for written in self.settings or ():
            name, _equals, value = written.partition("=")
            setting = content.get(content.resolve(name.strip(), "setting"), SettingDef)
            try:
                chosen[setting.id] = setting.read(value)
            except ValueError as error:
                raise BadInput(f"--setting: {error}.") from None
        return chosen

    def resume(self, save: Path) -> Run:
        """The saved run, with the mods that it was played with. The file is only read."""
        run = JsonFile(save, RUN_FORMAT).read(lambda document: resume(document, self.load))
        self.checked(run.content)
        return run


def with_common_flags(command: Callable[Concatenate[Common, ...], Any]) -> Callable[..., Any]:
    """Offer the common flags on a command, and pass them to it as its first argument."""
    own: Sequence[Parameter] = list(signature(command).parameters.values())[1:]
    flags = [
        Parameter(f.name, Parameter.KEYWORD_ONLY, default=f.default, annotation=f.type)
        for f in fields(Common)
    ]

    @wraps(command)
    def flagged(**given: Any) -> Any:
        return command(Common(**{flag.name: given.pop(flag.name) for flag in flags}), **given)

    flagged.__signature__ = signature(command).replace(parameters=[*own, *flags])  # type: ignore[attr-defined]
    flagged.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *flags)}
    return flagged
