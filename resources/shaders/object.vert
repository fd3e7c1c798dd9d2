#version 330 core

layout(location = 0) in vec3 position;
uniform mat4 toClip;
out vec3 local; // On the unit sphere, or on the square from -1 to 1.

void main()
{
    local = position;
    gl_Position = toClip * vec4(position, 1.0);
}
