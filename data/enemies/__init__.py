"""Enemies: items that hurt. They arrive by themselves, and stay until dice or effects kill them.

Who they are and what they do each round is data, in `enemies.toml`. The code is what data cannot say.
"""

from game.api import Mod

from . import arrival, combat, haunting, hostility, pecking, ransom, tricks


def register(mod: Mod) -> None:
    for topic in (hostility, combat, arrival, haunting, ransom, pecking, tricks):
        topic.register(mod)
