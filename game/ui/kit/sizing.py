"""Chooses the window's size. Sizes are in the system's own units: points on macOS, and pixels elsewhere."""

Size = tuple[int, int]

USUAL: Size = 1280, 720
SMALLEST: Size = 960, 540
_TITLE_BAR = 32
_SHARE_OF_SCREEN = 0.88  # The rest is for the title bar and the desktop's own panels.


def opening_size(remembered: Size | None, screen: Size, scale: float) -> Size:
    """The remembered size is used if it fits this screen. Otherwise the usual one is shrunk to fit."""
    if remembered and remembered[0] <= screen[0] and remembered[1] + _TITLE_BAR * scale <= screen[1]:
        smallest = smallest_size(screen)
        return max(remembered[0], smallest[0]), max(remembered[1], smallest[1])
    return _scaled(USUAL, scale, screen)


def smallest_size(screen: Size) -> Size:
    return _scaled(SMALLEST, 1, screen)


def _scaled(size: Size, scale: float, screen: Size) -> Size:
    scale = min(scale, screen[0] / size[0], _SHARE_OF_SCREEN * screen[1] / size[1])
    return round(size[0] * scale), round(size[1] * scale)
