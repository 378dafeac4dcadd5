"""What the terminal says of intents."""

from collections.abc import Callable, Iterator

from rich.text import Text

from game.cli.streams import printable
from game.cli.terminal.typed import cell_name
from game.view.plain import Json
from systems.store.language import tr


def intent_lines(state: Json, name: Callable[[str], str]) -> Iterator[Text]:
    for intent in state["intents"]:
        steps = [f"{cell_name(step['from'])}>{cell_name(step['to'])}" for step in intent["steps"]]
        where = " ".join(steps or map(cell_name, intent["cells"])) or tr("nowhere")
        heading = printable(f"{name(intent['kind'])}, {intent['name']} ({where}): ")
        yield Text.assemble((heading, "bold red"), printable(intent["text"]))
