"""Plays runs through the window with one device: the mouse, the keys or a controller."""

from pathlib import Path

from game.ui.kit import Action
from game.ui.kit.actions import DEFAULT_KEYS, PAD_BUTTONS
from game.ui.table.aim import CONFIRM

STROLL = Path(__file__).parent / "stroll"
BUTTONS = {action: name for name, (action, _) in reversed(PAD_BUTTONS.items())}


class Pilot:
    def __init__(self, player, device):
        self.player, self.device = player, device
        self.settle = player.finish_animation

    @property
    def state(self):
        return self.player.app.runs.session.state

    def press(self, key):
        """By its own key or button if it has one, and otherwise by moving the focus to it."""
        player, action = self.player, self.player.spot(key).action
        if self.device == "mouse":
            player.click(key)
        else:
            if action is Action.CONFIRM or action not in (BUTTONS if self.device == "pad" else DEFAULT_KEYS):
                player.walk_to(key, self.device)
                action = Action.CONFIRM
            player.pad(BUTTONS[action]) if self.device == "pad" else player.key(DEFAULT_KEYS[action])
        self.settle()

    def play_until(self, *phases):
        self.settle()
        for _ in range(600):
            if self.state.phase in phases:
                return
            getattr(self, f"_at_{self.state.phase}")()
        raise AssertionError(f"the run is stuck in level {self.state.level}")

    def _can(self, key):
        spot = self.player.ui.find(key)
        return bool(spot and spot.press and not spot.off)

    def _at_map(self):
        self.press(self.player.app.screen.choices[-1])

    def _at_level(self):
        state = self.state
        if not state.rolled:
            self.press(Action.ROLL)
            free = [die.id for die in self.state.dice if not die.held]
            if len(free) > 1 and self.state.rerolls:
                self.press(("die", free[0]))
                self.press(Action.ROLL)
        elif not state.pushes and state.preview.flop and self._can(Action.PUSH):
            self.press(Action.PUSH)
        elif state.preview.flop and self._can(Action.ROLL):
            self.press(Action.ROLL)
        else:
            self.press(Action.BANK)
            if self.player.screen == "Dialog":
                self.press("Bank anyway")

    def _at_tally(self):
        self.press(Action.CONFIRM)

    def _at_pick(self):
        if self.state.encounter:
            self.press(next(filter(self._can, [("choice", 1), ("choice", 0)])))
            self.press(Action.CONFIRM)
        else:
            self._take("pick", len(self.state.options)) or self.press("Take none")

    def _at_shop(self):
        self._take("buy", len(self.state.shop))
        self.press(Action.CONFIRM)

    def _take(self, verb, count):
        cards = [("card", verb, index) for index in range(count)]
        if not (card := next(filter(self._can, cards), None)):
            return False
        grip = self.player.app.screen.play.grip
        self.press(card)
        while grip.aim:
            aim = grip.aim
            self.press(
                ("cell", aim.first_cell) if aim.cells else (aim.step, aim.options[0]) if aim.step else CONFIRM
            )
        return True
