"""The `random` bot."""

from game.bots.bot import Bot, Commands


class RandomBot(Bot):
    """Picks one of the verbs that are legal, then one of its commands."""

    def turn(self) -> Commands:
        verbs = list(self.run.content.vocabulary.commands)
        self.whims.shuffle(verbs)
        for verb in verbs:
            if commands := self.run.legal([verb]):
                yield self.whims.choice(commands)
                return
