#version 330
// A rectangle on the screen for each die.

uniform vec4 view;   // left, top, width, height

in vec2 corner;
in vec4 box;         // centre and half size
in vec4 cell;        // centre and half size on the sheet
in vec3 tone;        // grey, flash, alpha

out vec2 v_uv;
flat out vec3 v_tone;

void main() {
    vec2 place = (box.xy + corner * box.zw - view.xy) / view.zw;
    v_uv = cell.xy + vec2(corner.x, -corner.y) * cell.zw;
    v_tone = tone;
    gl_Position = vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
}
