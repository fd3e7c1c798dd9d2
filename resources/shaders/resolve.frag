#version 330 core

// The mean light of the samples that show something, and their share of the pixel. Each holds the
// root of its light, and is all 0 where it shows nothing. Only the desktop program uses this.

uniform sampler2DMS samples;
out vec4 fragment;

vec4 lightOf(int index)
{
    vec4 root = texelFetch(samples, ivec2(gl_FragCoord.xy), index);
    return root * root;
}

void main()
{
    vec4 sum = lightOf(0) + lightOf(1) + lightOf(2) + lightOf(3);
    fragment = vec4(sum.rgb / max(sum.a, 1.0), sum.a / 4.0);
}
