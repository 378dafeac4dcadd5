#version 330
// Copies a die from the sheet, greyed when it is void and whitened when it flashes.

uniform sampler2D sheet;

in vec2 v_uv;
flat in vec3 v_tone;

out vec4 colour;

void main() {
    vec4 die = texture(sheet, v_uv);
    vec3 paint = mix(die.rgb, dot(die.rgb, vec3(0.3, 0.55, 0.15)) * vec3(0.5, 0.5, 0.58), v_tone.x);
    colour = vec4(mix(paint, vec3(die.a), v_tone.y), die.a) * v_tone.z;
}
