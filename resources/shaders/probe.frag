#version 330 core

uniform vec3 centre;
uniform vec2 pictureSize;
uniform float radius;
uniform bool isRing;
out vec4 fragment;

void main()
{
    float away = distance(gl_FragCoord.xy, (centre.xy + 1.0) / 2.0 * pictureSize);
    if (isRing) {
        float inside = clamp(0.62 * radius - away + 0.5, 0.0, 1.0);
        fragment = vec4(vec3(mix(0.01, 1.0, inside)), clamp(radius - away + 0.5, 0.0, 1.0));
    } else {
        // The edge is smooth after encoding too, so the disc's centroid is true in either light.
        float cover = 1.0 - smoothstep(radius - 1.25, radius + 1.25, away);
        fragment = vec4(vec3(1.0), pow(cover, 2.2));
    }
}
