"""The `random` bot."""

from game.bots.bot import Bot, Commands
from systems.engine.command import COMMANDS


class RandomBot(Bot):
    """Picks one of the verbs that are legal, then one of its commands."""

    def turn(self) -> Commands:
        verbs = list(self.run.content.vocabulary[COMMANDS])
        self.rng.shuffle(verbs)
        for verb in verbs:
            if commands := self.run.legal([verb]):
                yield self.rng.choice(commands)
                return
