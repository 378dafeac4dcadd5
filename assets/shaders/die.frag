#version 330
// A side of a die: its finish, emblem, mark and wear. The output is premultiplied.

uniform sampler2D patterns;
uniform float tiles;
uniform float wild_tile;
uniform sampler2D emblems;
uniform int emblems_across;

in vec3 v_normal;
in vec2 v_uv;
flat in vec3 v_body;
flat in vec3 v_pips;
flat in vec3 v_trim;
flat in vec4 v_mark;
flat in vec4 v_surface;
flat in vec4 v_side;
flat in int v_emblem;

out vec4 colour;

const vec3 LIGHT = vec3(-0.27, 0.53, 0.80);
const vec3 GLINT = vec3(-0.42, 0.72, 0.55);
const vec3 SHADE = vec3(0.36, 0.30, 0.48);
const float TRIANGLE_INRADIUS = 0.652;

float below(float edge, float value) {
    return clamp((edge - value) * 45.0 + 0.5, 0.0, 1.0);
}

void main() {
    vec3 normal = normalize(v_normal);
    float triangle = v_side.w;
    float across = max(-v_uv.y, 0.5 * v_uv.y + 0.866 * abs(v_uv.x)) / TRIANGLE_INRADIUS;
    float outward = mix(length(max(abs(v_uv) - 0.6, 0.0)) + 0.6, across, triangle);
    float tile = mix(v_surface.x, wild_tile, v_side.y);
    vec2 grain = clamp(v_uv, -1.0, 1.0) * 0.49;

    vec4 pattern = texture(patterns, vec2((tile + 0.5 + grain.x) / tiles, 0.5 + grain.y));
    vec3 paint = v_body * (1.0 - pattern.a) + pattern.rgb;
    paint = mix(paint, v_trim, (1.0 - below(0.86, outward)) * float(v_trim != v_body));
    paint = mix(paint, v_mark.rgb, v_mark.a * (0.22 + 0.78 * below(0.075, abs(outward - 0.82))));

    vec2 within = 0.5 + vec2(v_uv.x, -v_uv.y) / mix(1.52, 1.24, triangle);
    vec2 corner = vec2(v_emblem % emblems_across, v_emblem / emblems_across);
    vec4 emblem = texture(emblems, (corner + clamp(within, 0.01, 0.99)) / float(emblems_across));
    emblem *= float(within == clamp(within, 0.0, 1.0));
    // Much of an octahedron's other sides shows, so their numerals fade, and only the top one is read.
    emblem *= 1.0 - triangle * 0.85 * (1.0 - smoothstep(0.6, 0.85, normal.z));
    float pip = emblem.a;
    paint = paint * (1.0 - pip) + emblem.rgb * mix(vec3(1.0), v_pips, v_side.x);

    float zigzag = abs(fract(v_uv.y * 1.6) - 0.5) * 0.5;
    float crack = below(0.045, abs(v_uv.x + v_uv.y * 0.55 + zigzag - 0.12));
    paint = mix(paint, vec3(0.72 - 0.55 * pip) * (1.0 - 0.85 * crack), v_side.z);

    float lit = clamp(dot(normal, LIGHT) * 1.1 + 0.02, 0.0, 1.0);
    paint *= mix(SHADE, vec3(1.03), max(lit, v_surface.z));
    float glint = max(dot(normal, GLINT), 0.0);
    glint *= glint; glint *= glint; glint *= glint; glint *= glint;
    float bevel = 1.0 - below(0.74, mix(max(abs(v_uv.x), abs(v_uv.y)), across - 0.14, triangle));
    paint += glint * v_surface.y * (0.15 + 0.6 * bevel);

    float opacity = max(v_surface.w + 0.5 * pattern.a, max(pip, bevel * 0.9));
    colour = vec4(min(paint, 1.0), 1.0) * min(opacity, 1.0);
}
