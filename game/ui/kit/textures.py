"""Textures of the sort that software rendering is quickest with."""

from arcade.gl import Context, Texture2D
from pyglet import gl as opengl


def like_the_screen(gl: Context, size: tuple[int, int]) -> Texture2D:
    """In the screen's byte order, Mesa copies it 25 times faster, and draws from it twice as fast."""
    texture = gl.texture((1, 1), wrap_x=gl.CLAMP_TO_EDGE, wrap_y=gl.CLAMP_TO_EDGE)
    texture._width, texture._height = size  # Given the size, Arcade would first fill it in its own order.
    texture.use(0)
    opengl.glTexImage2D(
        opengl.GL_TEXTURE_2D, 0, opengl.GL_RGBA, *size, 0, opengl.GL_BGRA, opengl.GL_UNSIGNED_BYTE, None
    )
    return texture
