"""The game's colours and the look of its boxes. A colour is "#rrggbb" or "#rrggbbaa"."""

from functools import lru_cache
from typing import NamedTuple

INK = "#0d0a1c"
WELL = "#171230"
CREAM = "#fff6e3"
DIM = "#a79fd0"
GOLD = "#ffc93c"
BLUE = "#3fa9ff"
RED = "#ff4f64"
GREEN = "#45dd8b"
PURPLE = "#a570ff"
ORANGE = "#ff9636"
CYAN = "#5ff2e6"
PINK = "#ff7ac8"
SLATE = "#5b5296"
FAINT = "#6f679c"
PLUM = "#2b2352"
WHITE = "#ffffff"
CLEAR = "#00000000"

RARITIES = {"common": DIM, "uncommon": GREEN, "rare": BLUE, "legendary": GOLD}


@lru_cache(4096)
def rgba(color: str) -> tuple[float, float, float, float]:
    red, green, blue, alpha, *_ = bytes.fromhex(color[1:] + "ff")
    return red / 255, green / 255, blue / 255, alpha / 255


@lru_cache(4096)
def mix(start: str, end: str, amount: float) -> str:
    channels = (a + (b - a) * amount for a, b in zip(rgba(start), rgba(end), strict=True))
    return "#" + bytes(min(255, max(0, round(channel * 255))) for channel in channels).hex()


def lighter(color: str, amount: float = 0.25) -> str:
    return mix(color, WHITE, amount)


def darker(color: str, amount: float = 0.25) -> str:
    return mix(color, INK, amount)


def faded(color: str, opacity: float) -> str:
    return f"{color[:7]}{round(opacity * 255):02x}"


class Box(NamedTuple):
    """This is how a rounded box looks. Each look is baked once, so animate with `Painter.moved` instead."""

    top: str
    bottom: str
    edge: str = CLEAR
    edge_width: float = 1.5
    radius: float = 12
    shadow: float = 0
    lip: float = 0
    sunken: float = 0
    glow: str = CLEAR
    glow_width: float = 0


PANEL = Box("#2e2659", "#221b45", "#4a4088", 2, 18, shadow=8)
HOLLOW = Box(WELL, "#191433", sunken=5)
TILE = Box("#3d346f", "#322a5e", "#564b96", shadow=4, lip=3)
PAPER = Box("#fffaf0", "#f1e2c3", WHITE, shadow=9)
KEYCAP = Box("#f7f3ff", "#e2dbf5", WHITE, 1, 8, shadow=3, lip=3)


@lru_cache(512)
def raised(color: str, radius: float = 14, lip: float = 6) -> Box:
    """Returns a button's face."""
    return Box(darker(color, 0.1), darker(color, 0.28), lighter(color, 0.22), 1.5, radius, 5, lip)


@lru_cache(512)
def tinted(color: str, radius: float = 12) -> Box:
    """Returns a dark card with a coloured edge."""
    return Box(mix(WELL, color, 0.27), mix(WELL, color, 0.15), mix(WELL, color, 0.6), 1.5, radius)


@lru_cache(512)
def solid(color: str, radius: float = 8) -> Box:
    """Returns a pill, a badge or a bar. A huge radius makes a disc."""
    return Box(color, darker(color, 0.18), lighter(color, 0.2), 1, radius)


@lru_cache(512)
def flat(color: str, radius: float = 0) -> Box:
    return Box(color, color, radius=radius)


@lru_cache(512)
def ring(color: str, radius: float = 14, width: float = 2.5, glow: float = 9) -> Box:
    """Returns a glowing outline with nothing inside."""
    return Box(CLEAR, CLEAR, color, width, radius, glow=faded(color, 0.55), glow_width=glow)
