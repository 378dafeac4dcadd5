"""A run's plot, score and seed, framed to be copied and shared."""

from rich.console import Group
from rich.panel import Panel
from rich.text import Text

from game.cli.streams import printable
from game.cli.terminal.scenes.plot import plot_grid
from game.cli.terminal.scenes.scene import Scene
from game.saves.recording import record_of
from systems.store.language import tr
from systems.store.numbers import short_text


def card(scene: Scene) -> Panel:
    record, challenge = record_of(scene.run), scene.state["challenge"]
    chosen = (record.mode, record.difficulty, record.dice_set) if record.difficulty else (record.mode,)
    opening = " · ".join(scene.name(each) for each in chosen if each)
    facts = {
        tr("Score"): short_text(sum(each.score for each in record.levels)),
        tr("Best bank"): short_text(record.figures["bank"]),
        tr("Level"): short_text(record.figures["level"]),
    }
    lines = Group(
        Text(tr("Victory!") if record.outcome == "won" else tr("A good try"), "bold"),
        Text(tr("Challenge · {name}", name=scene.name(challenge)) if challenge else opening, "dim"),
        "",
        plot_grid(scene),
        "",
        Text("   ".join(f"{label}: {value}" for label, value in facts.items()), "bold yellow"),
        Text(printable(tr("Seed") + f": {record.seed}"), "bold"),
    )
    return Panel(lines, title="Tumbleplot", expand=False)
