#version 330
// The soft patch under a die, fainter the higher the die is.

in vec2 v_corner;
flat in vec4 v_tone;

out vec4 colour;

void main() {
    float cover = 1.0 - smoothstep(0.35, 1.0, length(v_corner));
    colour = vec4(0.0, 0.0, 0.0, cover * v_tone.z * 0.55 / (1.0 + v_tone.w));
}
