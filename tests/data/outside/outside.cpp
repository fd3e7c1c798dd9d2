

#include <parallax/solve.h>
#include <parallax/stereo_camera.h>

#include <cstdio>

int main()
{
    parallax::StereoCamera camera;
    camera.setPhysicalScreen(0.53, 0.6);
    camera.setParallax(-1.5, 1.5);
    camera.setPerspective(30, 16.0 / 9, 2, 10);
    camera.setEye(parallax::Eye::Left);
    std::printf("%.4f %.4f %.4f", camera.tc(), camera.modelView()[3][0], parallax::solve({}).zZps);
}
