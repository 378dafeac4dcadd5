#version 330
// Mesa's software has a short cut for a shader this bare, and fills several times as fast with it.

uniform sampler2D atlas;

in vec4 color;
in vec2 uv;

out vec4 result;

void main() {
    result = texture(atlas, uv) * color;
}
