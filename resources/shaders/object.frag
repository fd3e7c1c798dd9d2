#version 330 core

// Matt surfaces only: a highlight would sit at a different depth from the surface that bears it.

in vec3 local;
uniform vec3 colour;    // Linear.
uniform vec2 halfTiles; // Squares of the pattern from a flat object's centre to its edge.
uniform bool isBall;
uniform bool isFloor;
out vec4 fragment;

const float pi = 3.14159265;
const vec3 towardsLight = normalize(vec3(-0.45, 0.65, 0.6));

// A wave that is +1 and -1 on alternate unit intervals, averaged over one pixel. Its integral is a
// zigzag, so the average is a difference of two values.
vec2 filteredWave(vec2 at, vec2 pixel)
{
    vec2 before = abs(mod(at - pixel / 2.0, 2.0) - 1.0);
    vec2 after = abs(mod(at + pixel / 2.0, 2.0) - 1.0);
    return clamp((before - after) / pixel, -1.0, 1.0);
}

float checks(vec2 at, vec2 pixel)
{
    vec2 wave = filteredWave(at, max(pixel, 0.01));
    return 0.5 + 0.5 * wave.x * wave.y;
}

// 1 on the lines between squares, which fade out where they would crowd.
float joints(vec2 at, vec2 pixel)
{
    const float halfWidth = 0.012;
    vec2 away = abs(fract(at + 0.5) - 0.5);
    vec2 cover = clamp((halfWidth - away) / pixel + 0.5, 0.0, 1.0) *
                 min(2.0 * halfWidth / pixel + 0.3, 1.0) * (1.0 - smoothstep(0.2, 0.5, pixel));
    return max(cover.x, cover.y);
}

void main()
{
    float shade;
    if (isBall) {
        // Longitude jumps at the back of the ball, where no camera looks.
        vec3 normal = normalize(local);
        vec2 at = vec2(atan(normal.x, normal.z), asin(clamp(normal.y, -1.0, 1.0))) * 8.0 / pi;
        float light = 0.22 + 0.82 * max(dot(normal, towardsLight), 0.0);
        shade = light * mix(0.42, 1.0, checks(at, fwidth(at)));
    } else {
        // The pattern starts from the line where floor and wall meet.
        vec2 at = (local.xy + vec2(0.0, isFloor ? -1.0 : 1.0)) * halfTiles;
        vec2 pixel = max(fwidth(at), 1e-6);
        shade = isFloor ? mix(0.45, 0.8, checks(at, pixel)) : mix(0.88, 0.4, joints(at, pixel));
    }
    fragment = vec4(colour * shade, 1.0);
}
