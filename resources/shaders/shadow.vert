#version 330 core

layout(location = 0) in vec3 position;
uniform mat4 toClip;
uniform vec2 middle; // Of the patch that is drawn, from the shadow's start.
uniform vec2 reach;  // Half of its size.
uniform vec2 sweep;
uniform vec2 core;
uniform vec2 radii;
uniform vec2 blurs;
uniform vec2 darkness;
out vec2 place;
// A software driver reads a varying faster than a uniform.
out vec4 sweepAndCore;
out vec3 atBottom; // The radius, the blur and the darkness.
out vec3 atTop;

void main()
{
    place = middle + position.xy * reach;
    sweepAndCore = vec4(sweep, core);
    atBottom = vec3(radii.x, blurs.x, darkness.x);
    atTop = vec3(radii.y, blurs.y, darkness.y);
    gl_Position = toClip * vec4(position, 1.0);
}
