#version 330 core

// The renderer defines one of BALL, FLOOR, WALL, BOX, SIGN, DOTS, PANEL, ZERO_PLANE, MODEL and
// PARALLAX_MAP, and TEXTURED with a model's textured parts. Each passes on no more than it needs,
// because a software driver pays for every varying.

layout(location = 0) in vec3 position;
uniform mat4 toClip;

#if defined(MODEL)
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 tint;
layout(location = 3) in vec2 texturePlace;
uniform vec3 towardsLight; // Both in the model's own space.
uniform vec3 towardsViewer;
out vec3 shaded;
#ifdef TEXTURED
out vec2 place;
#endif
#else
out vec3 local; // On the unit sphere, or on the square or cube from -1 to 1.
#endif

void main()
{
#if defined(MODEL)
    // Lit from both sides, since many files do not say which is the outside.
    shaded = tint * (0.14 + 0.36 * abs(dot(normal, towardsViewer)) +
                     0.55 * abs(dot(normal, towardsLight)));
#ifdef TEXTURED
    place = texturePlace;
#endif
#else
    local = position;
#endif
    gl_Position = toClip * vec4(position, 1.0);
}
