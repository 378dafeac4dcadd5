"""The sandbox's command line. While it is open, tooltips show components."""

import re
from itertools import takewhile

from game.ui.kit import Action, Rect, Ui, theme
from game.ui.kit.actions import key_caption
from game.ui.kit.forms import TextField
from game.ui.table.play import Play
from game.ui.table.sandbox.parsing import parse, usage
from systems.store.errors import Refused
from systems.store.language import tr
from systems.store.tags import joined

LONGEST_LINE = 2000
WIDEST_SHOWN = 76


class Console:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._field = TextField("console", play.services.clipboard, LONGEST_LINE)
        self._field.editing = True
        self._history: list[str] = []
        self._recalled = 0
        self._answer = usage(), theme.DIM

    def typed(self, text: str) -> None:
        if text != self._play.services.ui.key_label(Action.CONSOLE):
            self._field.typed(text)

    def key(self, name: str) -> bool:
        """Returns False for the keys that still belong to the game."""
        ui = self._play.services.ui
        if name == "Esc" or key_caption(name) == ui.key_label(Action.CONSOLE):
            self._play.inspecting = False
        elif name == "Enter":
            self._submit()
        elif name == "Tab":
            self._complete()
        elif name in ("Up", "Down"):
            self._recalled = min(len(self._history), max(0, self._recalled + (1 if name == "Up" else -1)))
            self._field.text = self._history[-self._recalled] if self._recalled else ""
        elif name not in ("Left", "Right"):
            return key_caption(name) != ui.key_label(Action.RELOAD) and self._field.key(name)
        return True

    def _submit(self) -> None:
        line = self._field.text
        try:
            command = self._play.services.session.read(parse(line))
        except (ValueError, Refused) as error:
            self._answer = str(error), theme.RED
            return
        # Cells are typed here as coordinates, so a refusal gives them too.
        if refusal := self._play.services.session.run.why_not(command):
            self._answer = refusal, theme.RED
            return
        self._history.append(line)
        self._field.text, self._recalled, self._answer = "", 0, (tr("Done: {line}", line=line), theme.GREEN)
        self._play.perform(command)

    def _complete(self) -> None:
        start = re.split(r'[\s=,"]', self._field.text)[-1]
        names = (kind.removeprefix("base:") for kind in self._play.services.content.definitions)
        found = sorted(name for name in names if name.startswith(start))
        shared = takewhile(lambda letters: len(set(letters)) == 1, zip(*found, strict=False))
        self._field.text += "".join(letters[0] for letters in shared)[len(start) :]
        self._answer = "  ".join(found[:20]) or tr('No id starts with "{start}".', start=start), theme.DIM

    def draw(self, ui: Ui) -> None:
        card = self._play.layout.lower.cut_top(112)[0]
        ui.box(card, theme.Box("#0f0b24", "#0b0818", theme.CYAN, 1.5, 14, shadow=8))
        head, room = card.inset(14, 9).cut_top(18, 2)
        line, answer = room.cut_bottom(28, 3)
        cell = self._play.camera.cell_at(ui.pointer)
        keys = tr("Tab completes  ·  {key} reloads  ·  point to inspect", key=ui.key_label(Action.RELOAD))
        pointed_at = tr("cell {x} {y}", x=cell[0], y=cell[1]) if cell else ""
        ui.text(joined([tr("Sandbox").upper(), pointed_at], "   "), head, 13, theme.CYAN)
        ui.text(keys, head, 13, theme.FAINT, "right")
        ui.text(self._answer[0], answer, 14, self._answer[1], wrap=True, elide=True)
        taken = ui.text("> " + self._field.text[-WIDEST_SHOWN:], line.cut_right(8)[1], 18, elide=True)
        ui.fill(Rect(taken.right + 3, line.y + 4, 2, 20), theme.CYAN, float(ui.wave(1) >= 0))
