"""Loading of shaders."""

from arcade.gl import Context, Program

from game.paths import ASSETS


def load_program(gl: Context, vertex: str, fragment: str) -> Program:
    first, second = ((ASSETS / "shaders" / name).read_text("utf-8") for name in (vertex, fragment))
    return gl.program(vertex_shader=first, fragment_shader=second)
