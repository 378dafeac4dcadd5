#version 330

uniform sampler2D atlas;

in vec2 uv;
flat in vec4 color;

out vec4 result;

void main() {
    result = texture(atlas, uv) * color;
}
