#version 330 core

layout(location = 0) in vec3 position;
out vec2 place; // From 0 to 1 across the picture.

// A software driver reads a varying faster than a uniform.
uniform mat3 fromLeft;
uniform mat3 fromRight;
out mat3 leftMix;
out mat3 rightMix;

void main()
{
    place = (position.xy + 1.0) / 2.0;
    leftMix = fromLeft;
    rightMix = fromRight;
    gl_Position = vec4(position, 1.0);
}
