#include "core/check/starter_code.h"

#include "core/model/lens.h"
#include "core/words/amount.h"
#include "core/words/table.h"

#include <cmath>

namespace parallax {
namespace {

constexpr std::string_view openGlStarter =
    R"(/* A stereo camera to complete, in classic OpenGL. Lengths are in metres, and angles in degrees.
   cc stereo.c -lglut -lGL -lm && ./a.out > matrices.txt   prints the matrices to check
                                  ./a.out show             also draws both eyes side by side */
#include <GL/glut.h>
#include <math.h>
#include <stdio.h>

@GIVENS@
/* YOUR WORK: both eyes have the same camera so far. eye is -1 for the left and +1 for the right. */
static void set_camera(int eye)
{
    const double top = clip_near * tan(fov_y * degree / 2), right = top * aspect;
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glFrustum(-right, right, -top, top, clip_near, clip_far);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    glTranslated(0, 0, 0);
}

/* Nothing below needs to change. A marker is x, y, z, radius, its upper colour and its lower one. */
static const double markers[12][10] = {
@MARKERS@};

static void display(void)
{
    const int width = glutGet(GLUT_WINDOW_WIDTH) / 2;
    glClearColor(0.2f, 0.2f, 0.2f, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    for (int eye = -1; eye <= 1; eye += 2) {
        glViewport(eye < 0 ? 0 : width, 0, width, glutGet(GLUT_WINDOW_HEIGHT));
        set_camera(eye);
        for (int half = 0; half < 24; ++half) {
            const double *marker = markers[half / 2];
            glColor3dv(marker + 4 + 3 * (half % 2));
            glBegin(GL_POLYGON);
            for (int step = 0; step <= 18; ++step) {
                const double angle = (180 * half + 10 * step) * degree;
                glVertex3d(marker[0] + marker[3] * cos(angle), marker[1] + marker[3] * sin(angle), marker[2]);
            }
            glEnd();
        }
    }
    glutSwapBuffers();
}

static void print_matrix(int eye, const char *name, GLenum which)
{
    double entries[16];
    glGetDoublev(which, entries);
    printf("%s %s", eye < 0 ? "left" : "right", name);
    for (int index = 0; index < 16; ++index)
        printf(" %.9g", entries[index]);
    printf("\n");
    fflush(stdout);
}

int main(int argc, char **argv)
{
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(1800, (int)(900 / aspect + 0.5));
    glutCreateWindow("Stereo");
    for (int eye = -1; eye <= 1; eye += 2) {
        set_camera(eye);
        print_matrix(eye, "projection", GL_PROJECTION_MATRIX);
        print_matrix(eye, "view", GL_MODELVIEW_MATRIX);
    }
    if (argc > 1) {
        glutDisplayFunc(display);
        glutMainLoop();
    }
    return 0;
}
)";

constexpr std::string_view glmStarter =
    R"(// A stereo camera to complete, with GLM. Lengths are in metres, and angles in degrees.
// c++ stereo.cpp && ./a.out > matrices.txt   prints the matrices to check
#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <cmath>
#include <cstdio>

@GIVENS@
struct Camera {
    glm::dmat4 projection, view;
};

// YOUR WORK: both eyes have the same camera so far. eye is -1 for the left and +1 for the right.
Camera eye_camera(int eye)
{
    const double top = clip_near * std::tan(fov_y * degree / 2), right = top * aspect;
    return {glm::frustum(-right, right, -top, top, clip_near, clip_far),
            glm::translate(glm::dmat4(1), glm::dvec3(0, 0, 0))};
}

// Nothing below needs to change.
void print_matrix(int eye, const char* name, const glm::dmat4& matrix)
{
    std::printf("%s %s", eye < 0 ? "left" : "right", name);
    for (int index = 0; index < 16; ++index)
        std::printf(" %.12g", matrix[index / 4][index % 4]);
    std::printf("\n");
}

int main()
{
    for (int eye = -1; eye <= 1; eye += 2) {
        print_matrix(eye, "projection", eye_camera(eye).projection);
        print_matrix(eye, "view", eye_camera(eye).view);
    }
}
)";

constexpr std::string_view threeStarter =
    R"(// A stereo camera to complete, in three.js. Lengths are in metres, and angles in degrees.
// npm install three && node stereo.mjs > matrices.txt   prints the matrices to check
// Loaded by a web page, it also draws both eyes side by side.
import * as THREE from 'three';

@GIVENS@
// YOUR WORK: both eyes have the same camera so far. eye is -1 for the left and +1 for the right.
function makeCamera(eye) {
  const top = clip_near * Math.tan(fov_y * degree / 2), right = top * aspect;
  const camera = new THREE.PerspectiveCamera();
  // The order is left, right, top, bottom. Calling updateProjectionMatrix would undo this.
  camera.projectionMatrix.makePerspective(-right, right, top, -top, clip_near, clip_far);
  camera.position.set(0, 0, 0);
  camera.updateMatrixWorld();
  return camera;
}

// Nothing below needs to change. A marker is x, y, z, radius, its upper colour and its lower one.
const markers = [
@MARKERS@];

const cameras = { left: makeCamera(-1), right: makeCamera(+1) };
for (const [name, camera] of Object.entries(cameras)) {
  console.log(name, 'projection', camera.projectionMatrix.elements.join(' '));
  console.log(name, 'view', camera.matrixWorldInverse.elements.join(' '));
}

if (globalThis.document) {
  const scene = new THREE.Scene();
  scene.background = new THREE.Color('#333333');
  for (const [x, y, z, radius, ...colours] of markers) {
    for (const half of [0, 1]) {
      const color = new THREE.Color().fromArray(colours, 3 * half);
      const shape = new THREE.CircleGeometry(radius, 18, half * Math.PI, Math.PI);
      scene.add(new THREE.Mesh(shape.translate(x, y, z), new THREE.MeshBasicMaterial({ color })));
    }
  }
  const width = 900, height = Math.round(width / aspect);
  const renderer = new THREE.WebGLRenderer({ antialias: true, preserveDrawingBuffer: true });
  renderer.setSize(2 * width, height);
  renderer.setScissorTest(true);
  document.body.append(renderer.domElement);
  [cameras.left, cameras.right].forEach((camera, index) => {
    renderer.setViewport(index * width, 0, width, height);
    renderer.setScissor(index * width, 0, width, height);
    renderer.render(scene, camera);
  });
}
)";

constexpr std::string_view blenderStarter =
    R"(# A stereo camera to complete, in Blender. Lengths are in metres, and angles in degrees.
# blender -b --python stereo.py > matrices.txt   prints the matrices to check
# blender -b --python stereo.py -- show          also renders left.png and right.png
import os
import sys
from math import cos, sin, tan

import bpy

@GIVENS@

# YOUR WORK: both eyes have the same camera so far. eye is -1 for the left and +1 for the right.
def set_camera(camera, eye):
    width = 2 * clip_near * tan(fov_y * degree / 2) * aspect  # of the window on the near clip plane
    camera.data.sensor_width = camera.data.lens * width / clip_near
    camera.data.shift_x = 0  # The shifts move the window, and are shares of its width.
    camera.data.shift_y = 0
    camera.location = 0, 0, 0  # The camera looks along -z, with y up.


# Nothing below needs to change. A marker is x, y, z, radius, its upper colour and its lower one.
markers = [
@MARKERS@]

scene = bpy.data.scenes.new("Stereo")
scene.render.resolution_x, scene.render.resolution_y = 1280, round(1280 / aspect)
scene.render.engine, scene.cycles.samples, scene.cycles.use_denoising = "CYCLES", 4, False
scene.view_settings.view_transform = "Standard"
scene.world = bpy.data.worlds.new("Grey")
scene.world.color = 0.03, 0.03, 0.03
for x, y, z, radius, *colours in markers:
    for half in (0, 1):
        angles = [(180 * half + 10 * step) * degree for step in range(19)]
        mesh = bpy.data.meshes.new("Marker")
        mesh.from_pydata([(x + radius * cos(a), y + radius * sin(a), z) for a in angles], [], [range(19)])
        paint = bpy.data.materials.new("Marker")
        paint.use_nodes = True
        glow = paint.node_tree.nodes.new("ShaderNodeEmission")
        glow.inputs["Color"].default_value = *colours[3 * half : 3 * half + 3], 1
        paint.node_tree.links.new(glow.outputs[0], paint.node_tree.get_output_node("ALL").inputs[0])
        mesh.materials.append(paint)
        scene.collection.objects.link(bpy.data.objects.new("Marker", mesh))

for name, eye in (("left", -1), ("right", +1)):
    scene.camera = camera = bpy.data.objects.new(name, bpy.data.cameras.new(name))
    scene.collection.objects.link(camera)
    camera.data.sensor_fit = "HORIZONTAL"
    camera.data.clip_start, camera.data.clip_end = clip_near, clip_far
    set_camera(camera, eye)
    graph = bpy.context.evaluated_depsgraph_get()
    projection = camera.calc_matrix_camera(graph, x=round(10000 * aspect), y=10000)
    for title, matrix in (("projection", projection), ("view", camera.matrix_basis.inverted())):
        print(name, title, *(entry for column in matrix.col for entry in column))
    if "show" in sys.argv:
        scene.render.filepath = os.path.abspath(name + ".png")
        bpy.ops.render.render(write_still=True, scene=scene.name)
)";

struct Starter {
    std::string_view id;
    std::string_view fileName;
    std::string_view source;
    std::string_view brackets; ///< Those of a list in its language.
};

std::string rowOf(const TestMarker& marker, std::string_view separator)
{
    std::string row;
    for (const double value : {marker.centre.x, marker.centre.y, marker.centre.z, marker.radius}) {
        row += (row.empty() ? "" : std::string(separator)) + formatLiteral(value, 6);
    }
    for (const Hue hue : {marker.upper, marker.lower}) {
        for (int channel = 0; channel < 3; ++channel) {
            row += std::string(separator) + std::to_string(colourOf(hue)[channel]);
        }
    }
    return row;
}

} // namespace

Assignments givensOf(const Assignment& assignment)
{
    const Parameters& given = assignment.parameters;
    const glm::dvec2 window = assignment.rig.middle.halfSize;
    const auto shown = [](double value) { return formatLiteral(value, 6); };
    Assignments givens = given.display != DisplayKind::Screen
                             ? ownEyesGivens(given)
                             : Assignments{{"separation_whole", shown(assignment.rig.baseline.x)},
                                           {"zero_parallax", shown(1 / assignment.rig.nearness)}};
    givens.insert(givens.end(), {{"fov_y", shown(2 * glm::degrees(std::atan(window.y)))},
                                 {"aspect", shown(window.x / window.y)},
                                 {"clip_near", shown(assignment.clipNear)},
                                 {"clip_far", shown(assignment.clipFar)}});
    return givens;
}

KitFile starterCodeFor(std::string_view targetId, const Assignment& assignment)
{
    static constexpr std::array<Starter, 4> starters{
        {{"opengl", "stereo.c", openGlStarter, "{}"},
         {"glm", "stereo.cpp", glmStarter, "{}"},
         {"threejs", "stereo.mjs", threeStarter, "[]"},
         {"blender", "stereo.py", blenderStarter, "[]"}}};
    const Starter& starter = rowWith(starters, &Starter::id, targetId);
    Assignments givens = givensOf(assignment);
    givens.emplace_back("degree", "0.017453292519943295");
    std::string rows;
    for (const TestMarker& marker : markersOf(assignment)) {
        rows += std::string("    ") + starter.brackets[0] + rowOf(marker, ", ") +
                starter.brackets[1] + ",\n";
    }
    std::string code(starter.source);
    for (const auto& [mark, text] :
         {std::pair<std::string_view, std::string>("@GIVENS@", declarationsOf(givens, targetId)),
          {"@MARKERS@", rows}}) {
        if (const std::size_t at = code.find(mark); at != std::string::npos) {
            code.replace(at, mark.size(), text);
        }
    }
    return {std::string(starter.fileName), code};
}

KitFile markerListOf(const Assignment& assignment)
{
    std::string text =
        "x,y,z,radius,upper red,upper green,upper blue,lower red,lower green,lower blue\n";
    for (const TestMarker& marker : markersOf(assignment)) {
        text += rowOf(marker, ",") + '\n';
    }
    return {"markers.csv", text};
}

} // namespace parallax
