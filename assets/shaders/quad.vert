#version 330

uniform vec2 screen;
uniform float atlas_side;
uniform float downward;

in vec4 in_box;
in vec4 in_source;
in vec4 in_color;
in float in_angle;

out vec4 color; // If it were flat, Mesa's software would not see that two triangles make a rectangle.
out vec2 uv;    // If it came first, Mesa 22.3 would mistake it for the colour.

void main() {
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    vec2 arm = (corner - 0.5) * (in_box.zw - in_box.xy);
    float c = cos(in_angle), s = sin(in_angle);
    vec2 pixel = (in_box.xy + in_box.zw) * 0.5 + vec2(c * arm.x - s * arm.y, s * arm.x + c * arm.y);
    gl_Position = vec4((pixel / screen * 2.0 - 1.0) * vec2(1.0, downward), 0.0, 1.0);
    uv = mix(in_source.xy, in_source.zw, corner) / atlas_side;
    color = in_color;
}
