"""What the player has chosen."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, PositiveInt

Share = Annotated[float, Field(ge=0, le=1)]
INSTANT = 1000.0
SPEEDS = (0.5, 1.0, 1.5, 2.0, 4.0, INSTANT)
TEXT_SIZES = (1.0, 1.15, 1.3)


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    speed: Annotated[float, Field(ge=SPEEDS[0], le=INSTANT)] = 1.0
    show_preview: bool = True
    show_forecast: bool = True
    show_odds: bool = True
    hints: bool = True
    real_time_clock: bool = True
    tutorial: bool = True
    lessons_seen: tuple[str, ...] = ()
    words_met: dict[str, PositiveInt] = {}
    """It counts how often a tooltip has explained each keyword."""
    unlock_all: bool = False

    language: Annotated[str, Field(max_length=40)] = ""
    """It is empty until the player has chosen one. The window then follows the system's."""
    full_screen: bool = False
    window_size: tuple[PositiveInt, PositiveInt] | None = None
    """It is None until the player has resized the window."""
    text_size: Annotated[float, Field(ge=TEXT_SIZES[0], le=TEXT_SIZES[-1])] = 1.0
    reduced_motion: bool = False
    shake: Share = 0.7

    master_volume: Share = 0.8
    music_volume: Share = 0.6
    effects_volume: Share = 0.8

    keys: dict[str, Annotated[str, Field(min_length=1, max_length=24)]] = {}
    """It holds only the actions whose key is not the default."""

    mods: dict[str, bool] = {}
    """It holds only the mods that the player has switched on or off."""
    mod_settings: dict[str, int] = {}
    """It holds only the mods' own settings that the player has changed, by id."""

    @property
    def instant(self) -> bool:
        return self.speed >= INSTANT
