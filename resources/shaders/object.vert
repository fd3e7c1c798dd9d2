#version 330 core

// The core defines a form: BALL, CONE, FLOOR, WALL, BOX, SIGN, DOTS, PANEL, ZERO_PLANE or MODEL. It
// may add a covering, UNSHADED or PARALLAX_MAP, and TEXTURED for a model's textured parts. A BALL
// or a SIGN may be a CUTOUT, and a WALL may be FACING the camera. ROOT, and the form NOTHING, are
// for the samples of core/figures/picture/sparing_samples.h.
//
// A software driver pays for every varying at each triangle, so no form passes on more than it
// needs. It pays more for a uniform at each pixel, so those with few triangles pass theirs on.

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
#elif defined(FLOOR) || defined(WALL)
uniform vec3 colour;
uniform vec3 halfTiles;
out vec3 paint;
out vec2 tiles; // From the line where floor and wall meet.
#else
out vec3 local; // On the unit sphere, or within the square or cube from -1 to 1.
#endif
#ifdef BALL
uniform mat3 poleFrame;
uniform float lastRing; // Its angle from the pole.
#endif
#if defined(BALL) && defined(CUTOUT)
uniform vec3 colour;
uniform vec3 towardsLight;
out vec3 paint;
out vec3 light;
out vec3 pole;
out vec2 onDisc; // The rim is 1 away.
#endif
#ifdef FACING
uniform vec2 pixelTiles;
out vec4 jointLook; // As `jointLookFor` in object.frag gives it.
#endif
#ifdef CONE
uniform vec3 profile; // The radii at the bottom and the top, and how far the side faces upwards.
#endif

void main()
{
    vec3 corner = position;
#if defined(BALL) && defined(CUTOUT)
    corner = poleFrame * vec3(position.xy * sin(lastRing), cos(lastRing));
    paint = colour;
    light = towardsLight;
    pole = poleFrame[2];
    onDisc = position.xy;
#elif defined(BALL)
    float fromPole = position.z * lastRing;
    corner = poleFrame * normalize(vec3(position.xy * sin(fromPole), cos(fromPole)));
#elif defined(CONE)
    corner.xz *= position.y < 0.0 ? profile.x : profile.y;
#endif
#if defined(MODEL)
#ifdef UNSHADED
    shaded = 0.8 * tint;
#else
    // Lit from both sides, since many files do not say which is the outside.
    shaded = tint * (0.14 + 0.36 * abs(dot(normal, towardsViewer)) +
                     0.55 * abs(dot(normal, towardsLight)));
#endif
#ifdef TEXTURED
    place = texturePlace;
#endif
#elif defined(FLOOR)
    paint = colour;
    tiles = (corner.xy - vec2(0, 1)) * halfTiles.xz;
#elif defined(WALL)
    paint = colour;
    tiles = (corner.xy + vec2(0, 1)) * halfTiles.xy;
#ifdef FACING
    vec2 pixel = max(pixelTiles, 1e-6);
    jointLook.xy = 1.0 / pixel;
    jointLook.zw = min(0.024 / pixel + 0.3, 1.0) * (1.0 - smoothstep(0.2, 0.5, pixel));
#endif
#else
    local = corner;
#endif
    gl_Position = toClip * vec4(corner, 1.0);
#ifdef CUTOUT
    gl_Position.z = 0.0; // The thing is within the clip planes, though these corners may not be.
#endif
}
