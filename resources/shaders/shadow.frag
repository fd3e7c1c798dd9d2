#version 330 core

// See `Shadow` in core/scene/shadows.h.

in vec2 place;
in vec4 sweepAndCore;
in vec3 atBottom;
in vec3 atTop;
out vec4 fragment;

void main()
{
    vec2 sweep = sweepAndCore.xy;
    vec2 core = sweepAndCore.zw;
    // How far up the object the middle of what shades this place is.
    vec2 first = (place - core) / max(sweep, 1e-6);
    vec2 last = (place + core) / max(sweep, 1e-6);
    vec2 ends = core.x > 0.0 ? vec2(max(first.x, first.y), min(last.x, last.y))
                             : vec2(dot(place, sweep) / max(dot(sweep, sweep), 1e-12));
    float up = dot(clamp(ends, 0.0, 1.0), vec2(0.5));
    vec2 beyond = abs(place - up * sweep) - core;
    vec3 here = mix(atBottom, atTop, up);
    float away = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - here.x;
    float cover = 1.0 - smoothstep(-here.y, here.y, away);
    fragment = vec4(0.0, 0.0, 0.0, cover * here.z);
#ifdef ROOT
    fragment.a = 1.0 - sqrt(1.0 - fragment.a); // The buffer holds the root of the light.
#endif
}
