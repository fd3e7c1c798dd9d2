#include "core/code/own_eyes_code.h"

#include "core/model/headset.h"
#include "core/model/mistakes.h"
#include "core/model/tracking.h"
#include "core/words/table.h"

#include <algorithm>
#include <array>
#include <vector>

namespace parallax {
namespace {

/// A program template in one language. @EYE@ is replaced by the lines that set up one eye.
struct Dialect {
    std::string_view id;
    std::string_view opening; ///< The text before an assignment. `closing` comes after it.
    std::string_view closing;
    std::string_view source;
};

constexpr std::array<Dialect, 4> dialects{
    {{"opengl", "const double ", ";",
      R"(/* Stereo cameras in classic OpenGL: @TITLE@. Lengths are in metres.
   cc stereo.c -lglut -lGL -lm && ./a.out   prints each eye's matrices, column by column */
#include <GL/glut.h>
#include <math.h>
#include <stdio.h>

@GIVENS@

/* eye is -1 for the left and +1 for the right. */
static void set_camera(int eye)
{
@EYE@

    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glFrustum(left, right, bottom, top, clip_near, clip_far);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    glRotated(-camera_roll, 0, 0, 1);
    glRotated(-camera_yaw, 0, 1, 0);
    glTranslated(-eye_x, -eye_y, -eye_z);
}

static void print_matrix(int eye, const char *name, GLenum which)
{
    double entries[16];
    glGetDoublev(which, entries);
    printf("%s %s", eye < 0 ? "left" : "right", name);
    for (int index = 0; index < 16; ++index)
        printf(" %.9g", entries[index]);
    printf("\n");
}

int main(int argc, char **argv)
{
    glutInit(&argc, argv);
    glutCreateWindow("Stereo");
    for (int eye = -1; eye <= 1; eye += 2) {
        set_camera(eye);
        print_matrix(eye, "projection", GL_PROJECTION_MATRIX);
        print_matrix(eye, "view", GL_MODELVIEW_MATRIX);
    }
    return 0;
}
)"},
     {"glm", "const double ", ";", R"(// Stereo cameras with GLM: @TITLE@. Lengths are in metres.
// c++ stereo.cpp && ./a.out   prints each eye's matrices, column by column
#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <cmath>
#include <cstdio>

@GIVENS@

struct Camera {
    glm::dmat4 projection, view;
};

// eye is -1 for the left and +1 for the right.
Camera eye_camera(int eye)
{
@EYE@

    glm::dmat4 view = glm::rotate(glm::dmat4(1), -camera_roll * degree, glm::dvec3(0, 0, 1));
    view = glm::rotate(view, -camera_yaw * degree, glm::dvec3(0, 1, 0));
    return {glm::frustum(left, right, bottom, top, clip_near, clip_far),
            glm::translate(view, -glm::dvec3(eye_x, eye_y, eye_z))};
}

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
)"},
     {"threejs", "const ", ";", R"(// Stereo cameras in three.js: @TITLE@. Lengths are in metres.
// npm install three && node stereo.mjs   prints each eye's matrices, column by column
import * as THREE from 'three';

const { cos, sin, tan } = Math;
@GIVENS@

// eye is -1 for the left and +1 for the right.
function makeCamera(eye) {
@EYE@

    // Do not call updateProjectionMatrix on it: that would put a centred window back.
    const camera = new THREE.PerspectiveCamera();
    camera.projectionMatrix.makePerspective(left, right, top, bottom, clip_near, clip_far);
    camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
    camera.position.set(eye_x, eye_y, eye_z);
    camera.rotation.set(0, camera_yaw * degree, camera_roll * degree, 'YXZ');
    camera.updateMatrixWorld();
    return camera;
}

export const left = makeCamera(-1);
export const right = makeCamera(+1);

for (const [name, camera] of Object.entries({ left, right })) {
    console.log(name, 'projection', camera.projectionMatrix.elements.join(' '));
    console.log(name, 'view', camera.matrixWorldInverse.elements.join(' '));
}
)"},
     {"blender", "", "", R"(# Stereo cameras in Blender: @TITLE@. Lengths are in metres.
# blender --python stereo.py   adds them, and prints each eye's matrices, column by column
from math import cos, sin, tan

import bpy

@GIVENS@

scene = bpy.context.scene
# Move this to move the whole display. It starts at the origin, looking along +Y.
rig = bpy.data.objects.new("Stereo rig", None)
rig.rotation_euler.x = 90 * degree
scene.collection.objects.link(rig)

for name, eye in (("left", -1), ("right", +1)):
@EYE@

    width = right - left
    pixels_x, pixels_y = round(1080 * width / (top - bottom)), 1080
    scene.render.resolution_x, scene.render.resolution_y = pixels_x, pixels_y
    lens = bpy.data.cameras.new(name)
    lens.sensor_fit = "HORIZONTAL"  # so that the shifts are shares of the width
    lens.lens = 50
    lens.sensor_width = lens.lens * width / clip_near
    lens.shift_x, lens.shift_y = (left + right) / 2 / width, (bottom + top) / 2 / width
    lens.clip_start, lens.clip_end = clip_near, clip_far
    camera = bpy.data.objects.new(name, lens)
    camera.parent = rig
    camera.location = eye_x, eye_y, eye_z
    camera.rotation_mode = "ZXY"
    camera.rotation_euler = 0, camera_yaw * degree, camera_roll * degree
    scene.collection.objects.link(camera)
    scene.camera = camera

    graph = bpy.context.evaluated_depsgraph_get()
    projection = camera.calc_matrix_camera(graph, x=pixels_x, y=pixels_y)
    for title, matrix in (("projection", projection), ("view", camera.matrix_basis.inverted())):
        print(name, title, *(entry for column in matrix.col for entry in column))
)"}}};

struct Recipe {
    std::string title;
    Assignments givens;
    Assignments perEye;
};

std::string literal(double value)
{
    return formatLiteral(value, 12);
}

Recipe trackedRecipe(const Parameters& given)
{
    const Head head = headOf(given);
    const bool isTurned = given.mistake == Mistake::CameraTurned;
    const std::string apex = given.mistake == Mistake::OneFrustum ? "head_" : "eye_";
    return {given.display == DisplayKind::Cave ? "a CAVE's front wall, from its centre"
                                               : "a tracked screen, from its centre",
            {{"screen_width", literal(given.screenWidth)},
             {"screen_height", literal(given.screenWidth / aspectOf(given))},
             {"head_x", literal(head.position.x)},
             {"head_y", literal(head.position.y)},
             {"head_z", literal(head.position.z)},
             {"head_yaw", literal(head.yaw)},
             {"head_roll", literal(head.roll)}},
            {{"reach", "eye * eye_spacing / 2"},
             {"eye_x", "head_x + reach * cos(head_roll * degree) * cos(head_yaw * degree)"},
             {"eye_y", "head_y + reach * sin(head_roll * degree)"},
             {"eye_z", "head_z - reach * cos(head_roll * degree) * sin(head_yaw * degree)"},
             {"scale",
              given.mistake == Mistake::NoDivision ? "clip_near" : "clip_near / " + apex + "z"},
             {"left", "(-screen_width / 2 - " + apex + "x) * scale"},
             {"right", "(screen_width / 2 - " + apex + "x) * scale"},
             {"bottom", "(-screen_height / 2 - " + apex + "y) * scale"},
             {"top", "(screen_height / 2 - " + apex + "y) * scale"},
             {"camera_yaw", isTurned ? "head_yaw" : "0"},
             {"camera_roll", isTurned ? "head_roll" : "0"}}};
}

Recipe headsetRecipe(const Parameters& given)
{
    const FieldAngles angles = fieldAnglesOf(given, Eye::Left);
    return {"a headset, before pre-distortion",
            {{"angle_outer", literal(-angles.left)},
             {"angle_inner", literal(angles.right)},
             {"angle_up", literal(angles.up)},
             {"angle_down", literal(angles.down)}},
            {{"outer", "clip_near * tan(angle_outer * degree)"},
             {"inner", "clip_near * tan(angle_inner * degree)"},
             {"left", "(eye * (outer - inner) - (outer + inner)) / 2"},
             {"right", "left + outer + inner"},
             {"bottom", "clip_near * tan(angle_down * degree)"},
             {"top", "clip_near * tan(angle_up * degree)"},
             {"eye_x", "eye * eye_spacing / 2"},
             {"eye_y", "0"},
             {"eye_z", "0"},
             {"camera_yaw", "0"},
             {"camera_roll", "0"}}};
}

Recipe recipeFor(const Parameters& given)
{
    Recipe recipe = isTracked(given.display) ? trackedRecipe(given) : headsetRecipe(given);
    recipe.givens.emplace_back("eye_spacing", literal(given.ipd));
    return recipe;
}

} // namespace

Assignments ownEyesGivens(const Parameters& given)
{
    return recipeFor(given).givens;
}

std::string declarationsOf(const Assignments& assignments, std::string_view targetId,
                           std::string_view indent)
{
    const Dialect& dialect = rowWith(dialects, &Dialect::id, targetId);
    std::string text;
    for (const auto& [name, value] : assignments) {
        text.append(indent)
            .append(dialect.opening)
            .append(name)
            .append(" = ")
            .append(value)
            .append(dialect.closing)
            .append("\n");
    }
    return text;
}

std::string ownEyesCodeFor(std::string_view targetId, const Solution& solution)
{
    const Parameters& given = solution.parameters;
    Recipe recipe = recipeFor(given);
    recipe.givens.insert(recipe.givens.end(),
                         {{"clip_near", literal(solution.mono.frustum.clipNear)},
                          {"clip_far", literal(solution.mono.frustum.clipFar)},
                          {"degree", "0.017453292519943295"}});
    for (const MistakeSpec& mistake : mistakeTable()) {
        recipe.title +=
            mistake.isMadeIn(given) ? ", WITH THE MISTAKE " + std::string(mistake.id) : "";
    }
    std::string code(rowWith(dialects, &Dialect::id, targetId).source);
    for (const auto& [mark, text] :
         {std::pair<std::string_view, std::string>("@TITLE@", recipe.title),
          {"@GIVENS@\n", declarationsOf(recipe.givens, targetId)},
          {"@EYE@\n", declarationsOf(recipe.perEye, targetId, "    ")}}) {
        code.replace(code.find(mark), mark.size(), text);
    }
    return code;
}

} // namespace parallax
