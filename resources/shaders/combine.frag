#version 330 core

in vec2 place;
uniform sampler2D leftPicture; // sRGB textures, so they are read in linear light.
uniform sampler2D rightPicture;
uniform mat3 fromLeft;
uniform mat3 fromRight;
out vec4 fragment;

vec3 toSrgb(vec3 light)
{
    return mix(12.92 * light, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

void main()
{
    vec3 light = fromLeft * texture(leftPicture, place).rgb +
                 fromRight * texture(rightPicture, place).rgb;
    fragment = vec4(toSrgb(clamp(light, 0.0, 1.0)), 1.0);
}
