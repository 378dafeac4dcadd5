"""What the plot's island is made of in each world."""

from pathlib import Path
from typing import Literal, NamedTuple

from game.paths import ASSETS
from systems.definitions.worlds import SoilName, WorldDef

Cliff = Literal["strata", "bricks", "planks", "drips"]


class Soil(NamedTuple):
    """`top` lies between the beds, with a `sprig` here and there. `bed` is the colour of a plain slot."""

    name: SoilName
    top: str
    bed: str
    rock: str
    cliff: Cliff
    sprig: str
    sprig_color: str

    @property
    def drawing(self) -> Path:
        return ASSETS / "art" / "soils" / f"{self.name}.svg"


TURF = Soil("turf", "#55c873", "#7a5138", "#8a5a3a", "strata", "flower-poppy", "#fff6e3")
SOILS = {
    soil.name: soil
    for soil in (
        TURF,
        Soil("straw", "#d9c05a", "#80603a", "#8a5a3a", "strata", "barley", "#fff2b8"),
        Soil("sand", "#f3d391", "#b07c4c", "#c4834a", "strata", "star", "#f0786a"),
        Soil("clay", "#dc9460", "#8a4c36", "#a04f34", "strata", "cactus", "#3f9a5c"),
        Soil("rooftops", "#8f86b8", "#4a4266", "#7a3f5c", "bricks", "circle", "#5ff2e6"),
        Soil("moon", "#b9bcd6", "#63658a", "#6f7196", "strata", "circle-double", "#7c7ea3"),
        Soil("snow", "#f2f9ff", "#6f8db3", "#6fa9d6", "drips", "snowflake", "#8fc3dc"),
        Soil("ash", "#7d6870", "#3d2f38", "#c2451e", "drips", "circle", "#ffab3d"),
        Soil("plates", "#c99a55", "#5a4a42", "#7c5a36", "bricks", "cog", "#6e4a26"),
        Soil("cloud", "#fff3fb", "#8183c4", "#c3b4ec", "drips", "star-four-points", "#ffc93c"),
        Soil("rock", "#7d6cc0", "#3b3263", "#4a3d85", "strata", "rhombus", "#8ef0ff"),
        Soil("peat", "#6f9a62", "#463a3a", "#54423c", "drips", "mushroom", "#ffb3c0"),
        Soil("boards", "#dba368", "#6e4a44", "#b53a55", "planks", "star", "#fff2b8"),
        Soil("seabed", "#8fd0c4", "#3d6480", "#3f7591", "strata", "flower-poppy", "#ff7f9a"),
    )
}
_BY_MOTIF: dict[str, SoilName] = {
    "snow": "snow",
    "icebergs": "snow",
    "volcano": "ash",
    "gears": "plates",
    "skyline": "rooftops",
    "coral": "seabed",
    "crystals": "rock",
    "planet": "moon",
    "dunes": "sand",
    "waves": "sand",
    "mesas": "clay",
    "graves": "peat",
    "mushrooms": "peat",
}


def soil_of(world: WorldDef | None) -> Soil:
    """A world that names no soil gets one that suits its scenery."""
    if world is None:
        return TURF
    suited = (name for motif, name in _BY_MOTIF.items() if motif in world.scenery)
    return SOILS[world.soil or next(suited, TURF.name)]
