"""How the window answers the player: sounds, music, notices and effects."""

from game.saves.settings import Settings
from game.ui.audio import Audio
from game.ui.kit import theme
from game.ui.kit.effects import Effects


class Feedback:
    def __init__(self, audio: Audio, effects: Effects) -> None:
        self.audio, self.effects = audio, effects

    def sound(self, name: str, pitch: float = 1, volume: float = 1) -> None:
        self.audio.play(name, pitch, volume)

    def warn(self, message: str) -> None:
        self.sound("notice")
        self.effects.toast(message, "alert", theme.ORANGE)

    def refuse(self, reason: str) -> None:
        self.sound("error")
        self.effects.toast(reason, "cancel", theme.RED)

    def set_volumes(self, settings: Settings) -> None:
        self.audio.set_volumes(settings.master_volume, settings.music_volume, settings.effects_volume)

    def update(self, dt: float, music: str | None) -> None:
        """With no `music`, the present piece plays on."""
        if music:
            self.audio.music(music)
        self.audio.update(dt)
        for notice in self.audio.notices():
            self.warn(notice)
