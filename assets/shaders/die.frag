#version 330
// A side of a die: its finish, dented pips, mark and wear. The output is premultiplied.

uniform sampler2D patterns;
uniform float tiles;

in vec3 v_normal;
in vec2 v_uv;
flat in vec3 v_body;
flat in vec3 v_pips;
flat in vec3 v_trim;
flat in vec4 v_mark;
flat in vec4 v_surface;
flat in vec2 v_side;

out vec4 colour;

const vec3 LIGHT = vec3(-0.27, 0.53, 0.80);
const vec3 GLINT = vec3(-0.42, 0.72, 0.55);
const vec3 SHADE = vec3(0.36, 0.30, 0.48);
const float PIP_SPACING = 0.48;
const float PIP_RADIUS = 0.19;

float below(float edge, float value) {
    return clamp((edge - value) * 45.0 + 0.5, 0.0, 1.0);
}

void main() {
    vec3 normal = normalize(v_normal);
    float outward = length(max(abs(v_uv) - 0.6, 0.0)) + 0.6;

    vec4 pattern = texture(patterns, vec2((v_surface.x + 0.5 + v_uv.x * 0.49) / tiles, 0.5 + v_uv.y * 0.49));
    vec3 paint = v_body * (1.0 - pattern.a) + pattern.rgb;
    paint = mix(paint, v_trim, (1.0 - below(0.86, outward)) * float(v_trim != v_body));
    paint = mix(paint, v_mark.rgb, v_mark.a * (0.22 + 0.78 * below(0.075, abs(outward - 0.82))));

    vec2 cell = clamp(floor(v_uv / PIP_SPACING + 0.5), -1.0, 1.0);
    vec2 offset = v_uv - cell * PIP_SPACING;
    float radius = v_side.x == 16.0 ? PIP_RADIUS * 1.22 : PIP_RADIUS;
    float present = float((int(v_side.x) >> int(cell.x + 4.0 + cell.y * 3.0)) & 1);
    float depth = length(offset);
    float pip = present * below(radius, depth);
    paint = mix(paint, v_pips * (1.08 - 0.3 * depth * depth / (radius * radius)), pip);

    float zigzag = abs(fract(v_uv.y * 1.6) - 0.5) * 0.5;
    float crack = below(0.045, abs(v_uv.x + v_uv.y * 0.55 + zigzag - 0.12));
    paint = mix(paint, vec3(0.72 - 0.55 * pip) * (1.0 - 0.85 * crack), v_side.y);

    float lit = clamp(dot(normal, LIGHT) * 1.1 + 0.02, 0.0, 1.0);
    paint *= mix(SHADE, vec3(1.03), max(lit, v_surface.z));
    float glint = max(dot(normal, GLINT), 0.0);
    glint *= glint; glint *= glint; glint *= glint; glint *= glint;
    float bevel = 1.0 - below(0.74, max(abs(v_uv.x), abs(v_uv.y)));
    paint += glint * v_surface.y * (0.15 + 0.6 * bevel);

    float opacity = max(v_surface.w + 0.5 * pattern.a, max(pip, bevel * 0.9));
    colour = vec4(min(paint, 1.0), 1.0) * min(opacity, 1.0);
}
