"""Chooses what to show for the phase that the run is in."""

from rich.rule import Rule
from rich.text import Text

from game.cli.terminal.extras import extra_lines
from game.cli.terminal.scenes.level import before_the_roll, on_the_table, tally
from game.cli.terminal.scenes.market import pick, shop
from game.cli.terminal.scenes.route import ways_onward
from game.cli.terminal.scenes.scene import Scene, Shown
from systems.store.language import tr
from systems.store.numbers import short_text
from systems.store.tags import joined


def phase_lines(scene: Scene) -> Shown:
    """Yield all that matters now. In mid-round, that is only the dice."""
    state, phase = scene.state, scene.state["phase"]
    if state["rolled"]:
        yield from on_the_table(scene)
        yield from extra_lines(scene.run.content, state)
        return
    where = joined(
        [tr("Level {level}", level=state["level"]), scene.name(state["world"]) if state["world"] else ""],
        ", ",
    )
    titles = {
        "level": tr("{where}, round {round}", where=where, round=state["round"]),
        "map": tr("The map"),
        "pick": tr("Pick one"),
        "shop": tr("The shop"),
    }
    yield Rule(Text(f"{titles.get(phase, where)}  ${short_text(state['money'])}", "bold"), align="left")
    yield from {
        "map": ways_onward,
        "level": before_the_roll,
        "tally": tally,
        "pick": pick,
        "shop": shop,
    }.get(phase, _ending)(scene)
    yield from extra_lines(scene.run.content, state)


def _ending(scene: Scene) -> Shown:
    state = scene.state
    if state["phase"] == "won":
        # Translators: The player types "continue" or "quit", in English.
        yield Text(tr("You have won the run. Continue to go on for ever, or quit."), "bold green")
    else:
        score, target = short_text(state["score"]), short_text(state["target"])
        yield Text(
            tr(
                "The run is lost at level {level}, with {score} of {target}.",
                level=state["level"],
                score=score,
                target=target,
            ),
            "bold red",
        )
