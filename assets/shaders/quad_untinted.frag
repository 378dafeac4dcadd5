#version 330
// Mesa's software fills with a shader this bare five times as fast as with any other.

uniform sampler2D atlas;

in vec2 uv;

out vec4 result;

void main() {
    result = texture(atlas, uv);
}
