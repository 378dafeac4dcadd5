#version 330
// A square on the screen for each die, or for its shadow.

uniform vec4 view;   // left, top, width, height
uniform float on_felt;

in vec2 corner;
in vec4 box;         // centre, half size, height above the felt
in vec4 cell;        // centre and half size on the sheet
in vec4 tone;        // grey, flash, alpha; y of the felt under the die

out vec2 v_uv;
out vec2 v_corner;
flat out vec4 v_tone;

void main() {
    vec2 shadow = vec2(box.x, tone.w) + box.z * vec2(0.08 + 0.16 * box.w, 0.2 + 0.1 * box.w);
    vec2 centre = mix(box.xy, shadow, on_felt);
    vec2 place = (centre + corner * box.z * (1.0 - 0.12 * on_felt) - view.xy) / view.zw;
    v_uv = cell.xy + vec2(corner.x, -corner.y) * cell.zw;
    v_corner = corner;
    v_tone = vec4(tone.xyz, box.w);
    gl_Position = vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
}
