"""Motifs in the sky, and the weather in front of everything. The upper left stays calm, for a title."""

from game.ui.backdrops.canvas import Canvas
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


def stars(canvas: Canvas) -> None:
    chance = canvas.random
    for x in canvas.spread(46):
        canvas.oval(
            (x, chance.random() ** 1.4 * 0.7),
            chance.uniform(0.0015, 0.0045),
            faded(CREAM, chance.uniform(0.3, 1)),
        )
    for x in canvas.spread(2.5):
        canvas.stamp(
            "star-four-points", (x, chance.uniform(0.08, 0.5)), chance.choice((0.025, 0.04)), CREAM, 0.85
        )


def aurora(canvas: Canvas) -> None:
    for level, color in ((0.3, canvas.landscape.accent), (0.18, mix(canvas.landscape.accent, PURPLE, 0.6))):
        hem = canvas.swell(level, 0.06, 0.5)
        for x in canvas.spread(22):
            canvas.glow((x, hem(x)), canvas.random.uniform(0.14, 0.24), color, 0.34, wide=0.4)


def rainbow(canvas: Canvas) -> None:
    for band, color in enumerate((RED, ORANGE, GOLD, GREEN, BLUE, PURPLE)):
        canvas.arc((0.72, 0.85), 0.68 - band * 0.03, faded(color, 0.5), 0.03, (180, 360))


def sun(canvas: Canvas) -> None:
    color = lighter(canvas.landscape.accent, 0.5)
    canvas.glow((0.84, 0.53), 0.75, color, 0.7)
    canvas.oval((0.84, 0.53), 0.23, color)


def moon(canvas: Canvas) -> None:
    color = lighter(canvas.landscape.accent, 0.75)
    canvas.glow((0.85, 0.27), 0.45, color, 0.45)
    canvas.oval((0.85, 0.27), 0.14, color)
    for dx, dy, radius in ((-0.05, -0.04, 0.03), (0.05, 0.03, 0.038), (-0.03, 0.07, 0.018)):
        canvas.oval((0.85 + dx / canvas.aspect, 0.27 + dy), radius, darker(color, 0.12))


def planet(canvas: Canvas) -> None:
    x, y = 0.68 if {"sun", "moon"} & set(canvas.landscape.scenery) else 0.895, 0.2
    color = canvas.landscape.accent
    canvas.glow((x, y), 0.3, color, 0.4)
    canvas.arc((x, y), 0.036, lighter(color, 0.3), 0.01, (180, 360), wide=4.4)
    canvas.oval((x, y), 0.09, mix(color, canvas.landscape.sky_bottom, 0.45))
    canvas.oval((x - 0.008 / canvas.aspect, y - 0.008), 0.078, color)
    canvas.arc((x, y), 0.036, lighter(color, 0.6), 0.01, (0, 180), wide=4.4)


def clouds(canvas: Canvas) -> None:
    for x in canvas.spread(2):
        foot = x, canvas.random.uniform(0.2, 0.55)
        canvas.stamp("cloud", foot, canvas.random.choice((0.18, 0.28)), WHITE, 0.12 + 0.3 * x)


def rain(canvas: Canvas) -> None:
    for x in canvas.spread(44):
        drop = (0, 0), (0.06, 0), (-0.24, 1), (-0.3, 1)
        canvas.shape((x, canvas.random.random()), 0.08, drop, faded(CREAM, canvas.random.uniform(0.15, 0.4)))


def snow(canvas: Canvas) -> None:
    for x in canvas.spread(40):
        flake = faded(WHITE, canvas.random.uniform(0.4, 0.9))
        canvas.oval((x, canvas.random.random()), canvas.random.uniform(0.003, 0.01), flake)


def motes(canvas: Canvas) -> None:
    for x in canvas.spread(11):
        place = x, 1 - canvas.random.random() ** 1.3 * 0.75
        canvas.glow(place, 0.045, canvas.landscape.accent)
        canvas.oval(place, canvas.random.uniform(0.003, 0.007), lighter(canvas.landscape.accent, 0.6))


def bubbles(canvas: Canvas) -> None:
    for x in canvas.spread(9):
        place, radius = (x, canvas.random.uniform(0.05, 0.85)), canvas.random.uniform(0.012, 0.04)
        canvas.oval(place, radius, faded(WHITE, 0.14))
        canvas.arc(place, radius * 0.72, faded(WHITE, 0.6), 0.005, (190, 270))


SKY = {motif.__name__: motif for motif in (stars, aurora, rainbow, sun, moon, planet, clouds)}
WEATHER = {"rain": rain, "snow": snow, "embers": motes, "motes": motes, "bubbles": bubbles}
