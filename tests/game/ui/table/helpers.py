import time


def state(player):
    return player.app.runs.session.state


def send(player, **command):
    player.app.screen.perform(player.app.runs.session.read(command))
    player.finish_animation()


def roll(player, *faces, key="R"):
    send(player, do="rig", faces=list(faces))
    player.key(key)
    player.finish_animation()


def watch(player):
    """Let the show play to its end, and give the seconds that it took."""
    seconds = 0
    while player.app.screen.busy:
        player.wait(0.1)
        seconds += 0.1
        assert seconds < 20
    return seconds


def win_level(player):
    roll(player, *[6] * len(state(player).dice))
    player.key("Space")
    player.finish_animation()


def go_shopping(player):
    win_level(player)
    player.key("Enter")
    player.wait(1)


def items(player):
    return {item.at: (item.kind.removeprefix("base:"), item.level) for item in state(player).items}


def centre(player, cell):
    return player.spot(("cell", cell)).rect.center


def toasts(player):
    return [toast.text for toast in player.app.effects.toasts]


def await_hint(player):
    """The forecasts' worker must be on."""
    counsel, deadline = player.app.screen.play.counsel, time.monotonic() + 60
    while counsel.needs_payoff:
        assert time.monotonic() < deadline
        time.sleep(0.01)
        player.wait(0.1)
    counsel.wait()
    player.wait(0.1)
    return counsel.hint
