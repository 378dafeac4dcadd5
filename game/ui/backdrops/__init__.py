"""Each world's picture, painted from its palette and its list of motifs."""

from functools import lru_cache, partial
from itertools import count

from PIL import Image, ImageFilter

from game.caches.files import CacheFile, stamp_of_game
from game.ui.backdrops import land, sky
from game.ui.backdrops.canvas import Canvas, Landscape
from game.ui.kit import Rect, Ui, bake, theme
from systems.definitions.worlds import WorldDef

HOME = Landscape(
    "home", "#1c1248", "#a8407c", "#3a2168", "#ffc93c", ("stars", "planet", "peaks", "hills", "pines")
)
_BACKDROP_PIXELS = 1100
_homes_painted = count()


def landscape_of(world: WorldDef | None) -> Landscape:
    if world is None:
        return HOME
    colors = world.palette
    return Landscape(world.name, colors.sky_top, colors.sky_bottom, colors.land, colors.accent, world.scenery)


def draw_backdrop(ui: Ui, world: WorldDef | None, dim: float = 0.62, foot: float = 1) -> None:
    """Fill the window with the world, dimmed. The scenery ends at the share `foot` of its height."""
    landscape = landscape_of(world)
    ui.picture(
        (landscape, dim, foot), ui.area, partial(_backdrop, landscape, dim, foot), longest=_BACKDROP_PIXELS
    )


def draw_banner(ui: Ui, rect: Rect, world: WorldDef | None, radius: float = 12) -> None:
    landscape = landscape_of(world)
    ui.picture((landscape, "banner", radius), rect, partial(_banner, landscape, radius * ui.scale))


def draw_home(ui: Ui) -> None:
    """Fills the window with the title's scenery, which one start keeps for the next."""
    ui.picture("home", ui.area, _home)


def paint(landscape: Landscape, width: int, height: int) -> Image.Image:
    """Paints from back to front, whatever order the world lists its motifs in."""
    canvas, wanted = Canvas(landscape, width, height), landscape.scenery
    for name, motif in (sky.SKY | land.FAR).items():
        if name in wanted:
            motif(canvas)
    next((motif for name, motif in land.GROUND.items() if name in wanted), land.flats)(canvas)
    in_front = land.NEAR | sky.WEATHER
    for name in wanted:
        if name not in sky.SKY | land.FAR | land.GROUND | in_front:
            land.stand(canvas, name)
    for name, motif in in_front.items():
        if name in wanted:
            motif(canvas)
    return canvas.image


@lru_cache(3)
def _backdrop(landscape: Landscape, dim: float, foot: float, width: int, height: int) -> Image.Image:
    scenery = paint(landscape, width, max(1, round(height * foot))).filter(ImageFilter.BoxBlur(0.5))
    scenery = Image.blend(scenery, Image.new("RGB", scenery.size, theme.INK), dim)
    ground = scenery.crop((0, scenery.height - 1, width, scenery.height)).resize((1, 1))
    picture = ground.resize((width, height), Image.Resampling.NEAREST)
    picture.paste(scenery)
    return picture


def _home(width: int, height: int) -> Image.Image:
    file = CacheFile("home", f"{stamp_of_game()} {width} {height}")
    if data := file.read():
        return Image.frombytes("RGB", (width, height), data)
    picture = _banner(HOME, 0, width, height).convert("RGB")
    if next(_homes_painted) == 0:  # Dragging the window's edge would write one for each size on the way.
        file.write(picture.tobytes())
    return picture


def _banner(landscape: Landscape, radius: float, width: int, height: int) -> Image.Image:
    fine = 3 if width * height < 100_000 else 2 if width * height < 1_200_000 else 1
    picture = paint(landscape, width * fine, height * fine).reduce(fine).convert("RGBA")
    if radius:
        mask = bake.box(theme.flat(theme.WHITE, radius), width, height, 1).getchannel(3)
        picture.putalpha(mask.crop((1, 1, width + 1, height + 1)))
    return picture
