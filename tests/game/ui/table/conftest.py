import pytest

from game.run import RunOptions


@pytest.fixture
def sit(open_game):
    """Opens a sandbox level: dice in the top row, free slots below, and any `extra` plot entries."""

    def sit(*extra, mode="journey", dice=("normal",) * 5, settings=None, **setup):
        player = open_game(**settings or {})
        app = player.stage
        app.start(RunOptions(mode, "table", sandbox=True))
        plot = {(x, y): {} for y in (5, 6, 7) for x in range(5, 10)}
        plot |= {(5 + x % 10, 5 + x // 10): {"die": kind} for x, kind in enumerate(dice)}
        plot |= {tuple(entry["at"]): entry for entry in extra}
        entries = [{**entry, "at": list(at)} for at, entry in plot.items()]
        app.route(app.send({"do": "setup", "plot": entries, "target": 5000, **setup}))
        player.finish_animation()
        return player

    return sit
