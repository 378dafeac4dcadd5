"""Motifs on the land: the far skyline, the near ground, and what stands on it."""

from game.ui.backdrops.canvas import HORIZON, Canvas
from game.ui.kit.theme import CREAM, WHITE, darker, faded, lighter, mix

FOOT = HORIZON + 0.1


def peaks(canvas: Canvas) -> None:
    for nearness, tallest in ((0.05, 0.46), (0.3, 0.34)):
        color = canvas.land(nearness)
        for x in canvas.spread(2.2):
            size = tallest * canvas.random.uniform(0.7, 1) * (0.75 + 0.45 * x)
            top = x, FOOT - size
            canvas.shape(top, size, ((0, 0), (1.3, 1.3), (-1.3, 1.3)), color)
            cap = (0, 0), (0.27, 0.27), (0.12, 0.22), (0.02, 0.33), (-0.1, 0.22), (-0.27, 0.27)
            canvas.shape(top, size, cap, mix(color, CREAM, 0.65))
            canvas.shape(top, size, ((0, 0), (1.3, 1.3), (0.3, 1.3), (0.02, 0.6), (0.1, 0.35)), "#0d0a1c2c")


def volcano(canvas: Canvas) -> None:
    top, lava = (0.78, 0.34), canvas.landscape.accent
    canvas.glow(top, 0.5, lava, 0.8)
    for puff in range(5):
        canvas.oval(
            (0.78 + puff**2 * 0.006, 0.3 - puff * 0.06), 0.04 + puff * 0.016, faded(canvas.land(1), 0.3)
        )
    cone = (-0.16, 0), (0.16, 0), (0.5, 0.55), (1.3, 1.2), (-1.3, 1.2), (-0.5, 0.55)
    canvas.shape(top, 0.5, cone, canvas.land(0.55))
    flow = (
        (-0.16, 0),
        (0.16, 0),
        (0.27, 0.2),
        (0.13, 0.13),
        (0.1, 0.48),
        (0, 0.16),
        (-0.13, 0.3),
        (-0.14, 0.1),
    )
    canvas.shape(top, 0.5, flow, lava)


def skyline(canvas: Canvas) -> None:
    chance = canvas.random
    for nearness, tallest in ((0.1, 0.46), (0.55, 0.34)):
        for x in canvas.spread(7):
            height, half = tallest * chance.uniform(0.5, 1) * (0.7 + 0.5 * x), chance.choice((0.045, 0.06))
            top = x, FOOT - height
            canvas.shape(top, 1, ((-half, 0), (half, 0), (half, 1), (-half, 1)), canvas.land(nearness))
            lit = faded(canvas.landscape.accent, 0.35 + nearness)
            for dx, dy in ((dx, 0.03 + floor * 0.045) for floor in range(9) for dx in (-0.03, -0.007, 0.016)):
                if chance.random() < 0.45:
                    pane = (dx, dy), (dx + 0.014, dy), (dx + 0.014, dy + 0.022), (dx, dy + 0.022)
                    canvas.shape(top, 1, pane, lit)


def pyramids(canvas: Canvas) -> None:
    for x, size in ((0.52, 0.24), (0.68, 0.38), (0.93, 0.2)):
        top = x, FOOT - size
        canvas.shape(top, size, ((0, 0), (1.3, 1.2), (-1.3, 1.2)), canvas.land(0.75))
        canvas.shape(top, size, ((0, 0), (1.3, 1.2), (-0.3, 1.2)), lighter(canvas.land(0.35), 0.12))


def mesas(canvas: Canvas) -> None:
    for nearness in (0.1, 0.4):
        for x in canvas.spread(1.3):
            size, half = canvas.random.uniform(0.16, 0.3), canvas.random.uniform(0.25, 0.8)
            side = (half, 0), (half + 0.1, 0.5), (half + 0.8, 1.3)
            outline = *side, *((-dx, dy) for dx, dy in reversed(side))
            canvas.shape((x, FOOT - size), size, outline, canvas.land(nearness))
            canvas.shape((x, FOOT - size), size, (*side, (half / 2, 1.3), (half / 2, 0)), "#0d0a1c24")


def icebergs(canvas: Canvas) -> None:
    ice = lighter(canvas.landscape.accent, 0.6)
    for x in canvas.spread(1.8):
        size = canvas.random.uniform(0.14, 0.24) + 0.14 * x
        top = x, FOOT - size
        canvas.shape(
            top, size, ((0, 0), (0.3, 0.35), (0.5, 0.28), (0.9, 1.2), (-0.9, 1.2), (-0.4, 0.25)), ice
        )
        shade = (0, 0), (0.3, 0.35), (0.5, 0.28), (0.9, 1.2), (0.1, 1.2), (-0.05, 0.5)
        canvas.shape(top, size, shade, mix(ice, canvas.landscape.land, 0.4))


def islands(canvas: Canvas) -> None:
    """The islands float."""
    for x, y, size in ((0.6, 0.5, 0.11), (0.88, 0.4, 0.17), (0.3, 0.66, 0.07)):
        rock = (-1, 0), (1, 0), (0.6, 0.55), (0.35, 0.5), (0.05, 1.2), (-0.35, 0.6), (-0.6, 0.65)
        canvas.shape((x, y), size, rock, canvas.land(0.8))
        canvas.oval((x, y), size * 0.16, lighter(canvas.landscape.land, 0.25), wide=6.4)
        canvas.stamp("tree", (x, y), size, canvas.land(0.9))


def _rolling(canvas: Canvas, height: float, waves: float, crest: float) -> None:
    for level, nearness in ((HORIZON + 0.02, 0.35), (0.82, 0.65), (0.91, 0.95)):
        canvas.ground = canvas.swell(level, height, waves)
        canvas.below(canvas.ground, mix(canvas.land(nearness), WHITE, crest))
        canvas.below(lambda x: canvas.ground(x) + 0.009, canvas.land(nearness))


def hills(canvas: Canvas) -> None:
    _rolling(canvas, 0.035, 0.6, 0.08)


def dunes(canvas: Canvas) -> None:
    _rolling(canvas, 0.045, 0.36, 0.2)


def waves(canvas: Canvas) -> None:
    _rolling(canvas, 0.011, 3.4, 0.5)


def flats(canvas: Canvas) -> None:
    _rolling(canvas, 0.012, 0.4, 0.06)


def crystals(canvas: Canvas) -> None:
    color = canvas.landscape.accent
    for x in canvas.spread(1.7):
        foot, size = (x, canvas.ground(x) + 0.05), canvas.random.uniform(0.14, 0.2) + 0.16 * x
        canvas.glow((x, foot[1] - size / 2), size * 1.3, color, 0.5)
        for lean, tall in ((-0.45, 0.6), (0.4, 0.72), (0, 1)):
            half = (0, 0), (0.1, 0), (lean * 0.8 + 0.14, -tall * 0.78), (lean, -tall)
            canvas.shape(
                foot, size, (*half, (lean * 0.8 - 0.14, -tall * 0.78), (-0.1, 0)), lighter(color, 0.3)
            )
            canvas.shape(foot, size, half, darker(color, 0.25))


def stand(canvas: Canvas, name: str) -> None:
    """Silhouettes on the ground. A name that is no motif is taken for an icon."""
    icon, density, size = PROPS.get(name, (name, 1.3, 0.24))
    places = canvas.spread(density) if density else [canvas.random.uniform(0.62, 0.72)]
    for x in places:
        grown = size * canvas.random.choice((0.75, 1)) * (1 if x > 0.55 else 0.75)
        canvas.stamp(icon, (x, canvas.ground(x) + 0.03), grown, darker(canvas.land(1), 0.3))


FAR = {motif.__name__: motif for motif in (peaks, volcano, skyline, pyramids, mesas, icebergs, islands)}
GROUND = {motif.__name__: motif for motif in (hills, dunes, waves)}
NEAR = {"crystals": crystals}
# Icon, how many for each height's worth of width (0 for a lone landmark), and size.
PROPS = {
    "trees": ("tree", 3, 0.3),
    "pines": ("pine-tree", 4, 0.32),
    "palms": ("palm-tree", 1.3, 0.38),
    "cacti": ("cactus", 1.2, 0.28),
    "gears": ("cog", 1.8, 0.32),
    "graves": ("grave-stone", 2.4, 0.2),
    "ruins": ("pillar", 2, 0.32),
    "mushrooms": ("mushroom", 2.2, 0.28),
    "tents": ("tent", 1.2, 0.3),
    "windmills": ("wind-turbine", 1.2, 0.42),
    "coral": ("grass", 3, 0.24),
    "castle": ("castle", 0, 0.56),
    "lighthouse": ("lighthouse", 0, 0.58),
}
