#version 330 core

layout(location = 0) in vec3 position;
uniform vec3 centre;      // In normalised device coordinates.
uniform vec2 pictureSize; // In pixels, as is the radius.
uniform float radius;

void main()
{
    vec2 reach = 2.0 * (radius + 3.0) / pictureSize;
    gl_Position = vec4(centre.xy + position.xy * reach, clamp(centre.z, -1.0, 1.0), 1.0);
}
