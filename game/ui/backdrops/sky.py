"""Motifs in the sky, and the weather in front of everything. The upper left stays calm, for a title."""

from game.ui.backdrops.scene import Scene
from game.ui.kit.theme import (
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    ORANGE,
    PURPLE,
    RED,
    WHITE,
    darker,
    faded,
    lighter,
    mix,
)


def stars(scene: Scene) -> None:
    chance = scene.random
    for x in scene.spread(46):
        scene.oval(
            (x, chance.random() ** 1.4 * 0.7),
            chance.uniform(0.0015, 0.0045),
            faded(CREAM, chance.uniform(0.3, 1)),
        )
    for x in scene.spread(2.5):
        scene.stamp(
            "star-four-points", (x, chance.uniform(0.08, 0.5)), chance.choice((0.025, 0.04)), CREAM, 0.85
        )


def aurora(scene: Scene) -> None:
    for level, color in ((0.3, scene.landscape.accent), (0.18, mix(scene.landscape.accent, PURPLE, 0.6))):
        hem = scene.swell(level, 0.06, 0.5)
        for x in scene.spread(22):
            scene.glow((x, hem(x)), scene.random.uniform(0.14, 0.24), color, 0.34, wide=0.4)


def rainbow(scene: Scene) -> None:
    for band, color in enumerate((RED, ORANGE, GOLD, GREEN, BLUE, PURPLE)):
        scene.arc((0.72, 0.85), 0.68 - band * 0.03, faded(color, 0.5), 0.03, (180, 360))


def sun(scene: Scene) -> None:
    color = lighter(scene.landscape.accent, 0.5)
    scene.glow((0.84, 0.53), 0.75, color, 0.7)
    scene.oval((0.84, 0.53), 0.23, color)


def moon(scene: Scene) -> None:
    color = lighter(scene.landscape.accent, 0.75)
    scene.glow((0.85, 0.27), 0.45, color, 0.45)
    scene.oval((0.85, 0.27), 0.14, color)
    for dx, dy, radius in ((-0.05, -0.04, 0.03), (0.05, 0.03, 0.038), (-0.03, 0.07, 0.018)):
        scene.oval((0.85 + dx / scene.aspect, 0.27 + dy), radius, darker(color, 0.12))


def planet(scene: Scene) -> None:
    x, y = 0.68 if {"sun", "moon"} & set(scene.landscape.scenery) else 0.895, 0.2
    color = scene.landscape.accent
    scene.glow((x, y), 0.3, color, 0.4)
    scene.arc((x, y), 0.036, lighter(color, 0.3), 0.01, (180, 360), wide=4.4)
    scene.oval((x, y), 0.09, mix(color, scene.landscape.sky_bottom, 0.45))
    scene.oval((x - 0.008 / scene.aspect, y - 0.008), 0.078, color)
    scene.arc((x, y), 0.036, lighter(color, 0.6), 0.01, (0, 180), wide=4.4)


def clouds(scene: Scene) -> None:
    for x in scene.spread(2):
        foot = x, scene.random.uniform(0.2, 0.55)
        scene.stamp("cloud", foot, scene.random.choice((0.18, 0.28)), WHITE, 0.12 + 0.3 * x)


def rain(scene: Scene) -> None:
    for x in scene.spread(44):
        drop = (0, 0), (0.06, 0), (-0.24, 1), (-0.3, 1)
        scene.shape((x, scene.random.random()), 0.08, drop, faded(CREAM, scene.random.uniform(0.15, 0.4)))


def snow(scene: Scene) -> None:
    for x in scene.spread(40):
        flake = faded(WHITE, scene.random.uniform(0.4, 0.9))
        scene.oval((x, scene.random.random()), scene.random.uniform(0.003, 0.01), flake)


def motes(scene: Scene) -> None:
    for x in scene.spread(11):
        place = x, 1 - scene.random.random() ** 1.3 * 0.75
        scene.glow(place, 0.045, scene.landscape.accent)
        scene.oval(place, scene.random.uniform(0.003, 0.007), lighter(scene.landscape.accent, 0.6))


def bubbles(scene: Scene) -> None:
    for x in scene.spread(9):
        place, radius = (x, scene.random.uniform(0.05, 0.85)), scene.random.uniform(0.012, 0.04)
        scene.oval(place, radius, faded(WHITE, 0.14))
        scene.arc(place, radius * 0.72, faded(WHITE, 0.6), 0.005, (190, 270))


SKY = {motif.__name__: motif for motif in (stars, aurora, rainbow, sun, moon, planet, clouds)}
WEATHER = {"rain": rain, "snow": snow, "embers": motes, "motes": motes, "bubbles": bubbles}
