#version 330
// One rounded solid per instance, each in its own cell of the sheet.

uniform float swell;

in vec3 point;
in vec3 normal;
in vec3 side;        // place on the side, and the side's number
in vec3 right;
in vec3 up;
in vec3 front;
in vec4 place;       // centre and half edge, in clip space
in vec4 colours;     // packed body, pips and trim; the number of sides
in vec4 surface;     // pattern tile, gloss, glow, opacity
in vec4 low_marks;
in vec4 high_marks;
in vec4 low_prints;  // a side's emblem, then a bit each for inked, wild and worn
in vec4 high_prints;

out vec3 v_normal;
out vec2 v_uv;
flat out vec3 v_body;
flat out vec3 v_pips;
flat out vec3 v_trim;
flat out vec4 v_mark;
flat out vec4 v_surface;
flat out vec4 v_side; // whether it is inked, wild, worn and a triangle
flat out int v_emblem;

vec3 unpack(float colour) {
    int bits = int(colour);
    return vec3((bits >> 16) & 255, (bits >> 8) & 255, bits & 255) / 255.0;
}

void main() {
    mat3 rotation = mat3(right, up, front);
    int index = int(side.z - 0.5);
    float mark = (index < 4 ? low_marks : high_marks)[index % 4];
    int bits = int((index < 4 ? low_prints : high_prints)[index % 4]);
    v_normal = rotation * normal;
    v_uv = side.xy;
    v_body = unpack(colours.x);
    v_pips = unpack(colours.y);
    v_trim = unpack(colours.z);
    v_mark = vec4(unpack(max(mark, 0.0)), step(0.0, mark));
    v_surface = surface;
    v_side = vec4((bits >> 2) & 1, (bits >> 1) & 1, bits & 1, colours.w > 6.0);
    v_emblem = bits >> 3;
    gl_Position = vec4(place.xy + (rotation * (point + normal * swell)).xy * place.zw, 0.0, 1.0);
}
