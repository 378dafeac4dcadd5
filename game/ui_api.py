"""All that a mod's `ui.py` needs. What docs/reference.md lists of it keeps working in every later release.

A panel is a function that says what to show. The window lays it out, so this module needs no display.

def register(ui: ModUi) -> None:
    ui.panel("Purse", lambda view: [Text(f"You have ${view.state['money']}.")])
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, get_args

from pydantic import StrictInt, StrictStr
from pydantic.dataclasses import dataclass as checked_dataclass

from systems.definitions.extras import SettingDef, TableStage
from systems.store.language import tr, tr_later, tr_plural
from systems.store.names import unknown
from systems.world.content import Content
from systems.world.model import Colour

__all__ = ["ModUi", "View", "Part", "Text", "Bar", "Picture", "Button", "tr", "tr_plural", "tr_later"]  # noqa: RUF022


@checked_dataclass(frozen=True)
class Text:
    """A paragraph, which wraps."""

    text: StrictStr
    colour: Colour | None = None


@checked_dataclass(frozen=True)
class Bar:
    """A label and two whole numbers, over a bar that is full at `most`."""

    label: StrictStr
    value: StrictInt
    most: StrictInt
    colour: Colour | None = None


@checked_dataclass(frozen=True)
class Picture:
    """The drawing of the definition with the full id `kind`, with its tooltip, beside `text` or its name."""

    kind: StrictStr
    text: StrictStr = ""


@checked_dataclass(frozen=True)
class Button:
    """Sends a command, written as in the protocol. While that would be refused it is grey, and says why."""

    label: StrictStr
    command: Mapping[str, Any]
    tip: StrictStr = ""


Part = Text | Bar | Picture | Button


class View:
    """What a panel or a page is told of the run. Only a `Button` can change that."""

    def __init__(self, state: Mapping[str, Any], content: Content, chosen: Mapping[str, int]) -> None:
        self.state = state
        self._content, self._chosen = content, chosen

    def name(self, kind: str) -> str:
        """The name of the definition with this id."""
        return self._content[self._content.resolve(kind)].name

    def setting(self, setting: str) -> int:
        """The value of a setting, by its full id. One that is part of the rules has the run's own."""
        definition = self._content.get(self._content.resolve(setting, "setting"), SettingDef)
        return definition.among(self.state["settings"] if definition.rules else self._chosen)


@dataclass(frozen=True)
class Sheet:
    """It is a panel or a page, as it was registered. A page has an icon for its button."""

    mod: str
    title: str
    show: Callable[[View], Sequence[Part]]
    stages: tuple[str, ...]
    icon: str | None = None


@dataclass
class ModUi:
    """What `register` in `ui.py` is handed. A `title` is translated when drawn: mark it with `tr_later`."""

    _mod: str
    _sheets: list[Sheet] = field(default_factory=list)

    def panel(
        self,
        title: str,
        show: Callable[[View], Sequence[Part]],
        *,
        stages: Sequence[TableStage] = get_args(TableStage),
    ) -> None:
        """A panel beside the plot. `show(view)` returns its parts from the top down, or none to hide it."""
        self._add(title, show, stages, None)

    def page(
        self,
        title: str,
        show: Callable[[View], Sequence[Part]],
        *,
        icon: str = "book-open-variant",
        stages: Sequence[TableStage] = get_args(TableStage),
    ) -> None:
        """A page, which a button above the plot opens. `icon` is a Material Design Icons name."""
        self._add(title, show, stages, str(icon))

    def _add(
        self, title: str, show: Callable[[View], Sequence[Part]], stages: Sequence[str], icon: str | None
    ) -> None:
        if not isinstance(title, str) or not callable(show):
            raise TypeError("give a title, and a function of (view) without calling it")
        stages = (stages,) if isinstance(stages, str) else tuple(stages)
        for stage in stages:
            if stage not in get_args(TableStage):
                raise ValueError(unknown("stage", str(stage), get_args(TableStage)))
        self._sheets.append(Sheet(self._mod, title, show, stages, icon))
