#version 330

uniform sampler2D atlas;

in vec2 uv;
in vec4 color;

out vec4 result;

void main() {
    // Without the `min`, Mesa 22.3 takes a short cut that mistakes `uv` for the colour.
    result = min(texture(atlas, uv) * color, 1.0);
}
