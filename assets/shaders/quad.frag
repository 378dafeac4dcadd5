#version 330
// Mesa has a fast path for a texture times a colour. It is lost if the colour is flat, or anything is added.

uniform sampler2D atlas;

in vec2 uv;
flat in vec4 color;

out vec4 result;

void main() {
    result = texture(atlas, uv) * color;
}
