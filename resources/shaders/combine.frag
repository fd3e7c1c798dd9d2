#version 330 core

// The renderer defines INTERLEAVED or OVERLAY where one applies.

in vec2 place;
uniform sampler2D leftPicture; // sRGB textures, so they are read in linear light.
uniform sampler2D rightPicture;
uniform mat3 fromLeft;
uniform mat3 fromRight;
uniform ivec3 weave; // Even dot products with (x, y, 1) show the left picture.
out vec4 fragment;

vec3 toSrgb(vec3 light)
{
    return mix(12.92 * light, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

void main()
{
#ifdef OVERLAY
    // Already encoded, with its rows from the top.
    fragment = texture(leftPicture, vec2(place.x, 1.0 - place.y));
#else
    vec3 left = fromLeft * texture(leftPicture, place).rgb;
    vec3 right = fromRight * texture(rightPicture, place).rgb;
#ifdef INTERLEAVED
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 light = ((weave.x * pixel.x + weave.y * pixel.y + weave.z) & 1) == 0 ? left : right;
#else
    vec3 light = left + right;
#endif
    fragment = vec4(toSrgb(clamp(light, 0.0, 1.0)), 1.0);
#endif
}
