#version 330
// One rounded cube per instance, each in its own cell of the sheet.

uniform float swell;

in vec3 point;
in vec3 normal;
in vec3 side;        // place on the side, and the side's face
in vec3 right;
in vec3 up;
in vec3 front;
in vec4 place;       // centre and half edge, in clip space
in vec4 colours;     // packed body, pips and trim; a bit for each worn face
in vec4 surface;     // pattern tile, gloss, glow, opacity
in vec3 low_marks;
in vec3 high_marks;

out vec3 v_normal;
out vec2 v_uv;
flat out vec3 v_body;
flat out vec3 v_pips;
flat out vec3 v_trim;
flat out vec4 v_mark;
flat out vec4 v_surface;
flat out vec2 v_side; // a bit for each of the nine pip places; whether the side is worn

const int PIPS[6] = int[6](16, 257, 273, 325, 341, 365);

vec3 unpack(float colour) {
    int bits = int(colour);
    return vec3((bits >> 16) & 255, (bits >> 8) & 255, bits & 255) / 255.0;
}

void main() {
    mat3 rotation = mat3(right, up, front);
    int face = int(side.z + 0.5);
    float mark = face <= 3 ? low_marks[(face - 1) % 3] : high_marks[(face - 1) % 3];
    v_normal = rotation * normal;
    v_uv = side.xy;
    v_body = unpack(colours.x);
    v_pips = unpack(colours.y);
    v_trim = unpack(colours.z);
    v_mark = vec4(unpack(max(mark, 0.0)), step(0.0, mark));
    v_surface = surface;
    v_side = vec2(PIPS[face - 1], (int(colours.w) >> face) & 1);
    gl_Position = vec4(place.xy + (rotation * (point + normal * swell)).xy * place.zw, 0.0, 1.0);
}
