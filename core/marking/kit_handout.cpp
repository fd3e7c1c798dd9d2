#include "core/marking/kit_handout.h"

#include "core/check/starter_code.h"
#include "core/course/exercises/worksheet.h"
#include "core/drawing/theme.h"
#include "core/input/photo_reading.h"
#include "core/model/own_eyes.h"
#include "core/prose/prose_flow.h"

#include <cmath>

namespace parallax {
namespace {

Prose sectionOf(const Message& heading, std::initializer_list<Message> paragraphs)
{
    Prose prose{{{ProseBlock::Kind::Heading, {{heading, Font::Bold}}}}};
    for (const Message& text : paragraphs) {
        prose.blocks.push_back({ProseBlock::Kind::Paragraph, {{text}}});
    }
    return prose;
}

Message taskFor(DisplayKind display)
{
    if (display == DisplayKind::Screen) {
        return phrase(
            "The two cameras stand separation_whole apart along x, with the origin midway between "
            "them. They are parallel. Points at the depth zero_parallax must be drawn at the same "
            "place in both pictures. The vertical field of view is fov_y.");
    }
    return display == DisplayKind::Headset
               ? phrase("The two cameras stand eye_spacing apart along x, with the origin midway "
                        "between them. They are parallel. Each sees the four angles given, with "
                        "the inner one towards the nose. Leave out the pre-distortion.")
               : phrase("The screen lies in the plane z = 0, with its centre at the origin. The "
                        "eyes are eye_spacing apart, round the head's position. A positive yaw "
                        "turns the face to the left, and a positive roll raises the right eye. "
                        "Each camera must have the screen as its window.");
}

} // namespace

Figure buildKitHandout(const Parameters& parameters, const Typesetter& type)
{
    const Assignment assignment = assignmentOf(parameters);
    const glm::dvec2 window = assignment.rig.middle.halfSize;
    const Rect room = Rect::at({0, 0}, worksheetPage).grown(-64);
    const auto flowAt = [&](double size) {
        const ProseLook look{size, room.width(), Ink::Text, 0.7};
        std::string givens = declarationsOf(givensOf(assignment), "blender");
        givens.pop_back();
        Flow flow = flowOf(
            sectionOf(
                phrase("Assignment: program a stereo camera"),
                {phrase("Write the function that gives each eye its projection and its view. "
                        "Lengths are in metres and angles in degrees. The frame is right-handed, "
                        "with x to the right and y up, and the cameras look along −z."),
                 taskFor(parameters.display)}),
            type, look);
        const auto addAfterSpace = [&](const Flow& lines) {
            flow.push_back(
                flowOf(Prose{{{ProseBlock::Kind::Paragraph, {{verbatim("\u00a0")}}}}}, type, look)
                    .front());
            flow.insert(flow.end(), lines.begin(), lines.end());
        };
        addAfterSpace(codeFlow(givens, type, 0.9 * size, room.width()));
        for (const Prose& section :
             {sectionOf(
                  phrase("Where to start"),
                  {phrase("Complete the function marked YOUR WORK in one of these: stereo.c "
                          "(OpenGL), stereo.cpp (GLM), stereo.mjs (three.js) or stereo.py "
                          "(Blender). The first lines of each say how to run it."),
                   phrase("In any other engine, load the test scene from scene.gltf, scene.obj or "
                          "markers.csv. It is twelve flat discs, each with two colours.")}),
              sectionOf(
                  phrase("What to hand in"),
                  {phrase("Either print the left projection, the left view, the right projection "
                          "and the right view into matrices.txt, with four decimals or more."),
                   phrase("Or draw the test scene without lighting, on plain dark grey, at %1 "
                          "pixels or another size of that shape. Save left.png and right.png, or "
                          "one picture with the left eye's on the left.")
                       .with(sizeText({std::round(parameters.pixelsY * window.x / window.y),
                                       parameters.pixelsY}))}),
              sectionOf(phrase("Check your work"),
                        {phrase("Open assignment.parallax in Parallax Lab, choose “Check Your "
                                "Renderer”, and give it your matrices or pictures. It names any "
                                "mistake, and the lesson that explains it. Or type:")})}) {
            addAfterSpace(flowOf(section, type, look));
        }
        addAfterSpace(codeFlow("parallax-lab check assignment.parallax --matrices matrices.txt",
                               type, 0.9 * size, room.width()));
        return flow;
    };
    double size = 16;
    while (pageStarts(flowAt(size), room.height()).size() > 2) {
        size -= 1;
    }
    Sketch sketch(worksheetPage, type, size);
    sketch.setFrame(room);
    drawFlow(sketch, flowAt(size), 0);
    return std::move(sketch).finish();
}

} // namespace parallax
