#include "app/export/check_kit.h"

#include "app/export/painted_files.h"
#include "app/files/disk.h"
#include "app/files/document_io.h"
#include "app/language/language.h"
#include "app/paint/fonts.h"
#include "core/check/starter_code.h"
#include "core/code/rig_code.h"
#include "core/format/document_file.h"
#include "core/format/json_reading.h"
#include "core/marking/kit_handout.h"

#include <QFileInfo>

#include <numbers>

namespace parallax::app {
namespace {

/// Returns the triangles of all the markers' halves that have this hue.
std::vector<glm::vec3> cornersOfHue(std::size_t hue, const Assignment& assignment)
{
    constexpr int steps = 36;
    std::vector<glm::vec3> corners;
    for (const TestMarker& marker : markersOf(assignment)) {
        const auto onRim = [&](int step) {
            const double angle = 2 * std::numbers::pi * step / steps;
            return marker.centre +
                   (marker.radius * glm::dvec3(std::cos(angle), std::sin(angle), 0));
        };
        for (int step = 0; step < steps; ++step) {
            if ((step < steps / 2 ? marker.upper : marker.lower) == static_cast<Hue>(hue)) {
                corners.insert(corners.end(), {marker.centre, onRim(step), onRim(step + 1)});
            }
        }
    }
    return corners;
}

constexpr std::array<const char*, hueCount> hueNames{"red",  "yellow", "green",
                                                     "cyan", "blue",   "magenta"};

KitFile sceneAsGltf(const Assignment& assignment)
{
    Json root{{"asset", {{"version", "2.0"}}},
              {"extensionsUsed", {"KHR_materials_unlit"}},
              {"scene", 0},
              {"scenes", {{{"nodes", {0}}}}},
              {"nodes", {{{"mesh", 0}, {"name", "Markers"}}}}};
    QByteArray buffer;
    for (std::size_t hue = 0; hue < hueCount; ++hue) {
        const std::vector<glm::vec3> corners = cornersOfHue(hue, assignment);
        glm::vec3 low = corners.front();
        glm::vec3 high = low;
        for (const glm::vec3& corner : corners) {
            low = glm::min(low, corner);
            high = glm::max(high, corner);
        }
        const auto length = static_cast<qsizetype>(std::span(corners).size_bytes());
        root["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", length}});
        buffer.append(reinterpret_cast<const char*>(corners.data()), length);
        constexpr int floats = 5126;
        root["accessors"].push_back({{"bufferView", hue},
                                     {"componentType", floats},
                                     {"count", corners.size()},
                                     {"type", "VEC3"},
                                     {"min", {low.x, low.y, low.z}},
                                     {"max", {high.x, high.y, high.z}}});
        const glm::ivec3 colour = colourOf(static_cast<Hue>(hue));
        root["materials"].push_back(
            {{"name", hueNames.at(hue)},
             {"doubleSided", true},
             {"emissiveFactor", {colour.r, colour.g, colour.b}},
             {"pbrMetallicRoughness",
              {{"baseColorFactor", {colour.r, colour.g, colour.b, 1}}, {"metallicFactor", 0}}},
             {"extensions", {{"KHR_materials_unlit", Json::object()}}}});
        root["meshes"][0]["primitives"].push_back(
            {{"attributes", {{"POSITION", hue}}}, {"material", hue}});
    }
    root["buffers"].push_back(
        {{"byteLength", buffer.size()},
         {"uri", "data:application/octet-stream;base64," + buffer.toBase64().toStdString()}});
    return {"scene.gltf", root.dump(1) + '\n'};
}

std::array<KitFile, 2> sceneAsObj(const Assignment& assignment)
{
    const auto line = [](const std::string& key, const glm::dvec3& values) {
        return key + ' ' + formatLiteral(values.x, 7) + ' ' + formatLiteral(values.y, 7) + ' ' +
               formatLiteral(values.z, 7) + '\n';
    };
    std::string shapes = "mtllib scene.mtl\n";
    std::string paints;
    std::size_t count = 0;
    for (std::size_t hue = 0; hue < hueCount; ++hue) {
        const glm::dvec3 colour = colourOf(static_cast<Hue>(hue));
        paints += std::string("newmtl ") + hueNames.at(hue) + '\n' + line("Kd", colour) +
                  line("Ke", colour) + line("Ks", {0, 0, 0});
        shapes += std::string("usemtl ") + hueNames.at(hue) + '\n';
        for (const glm::vec3& corner : cornersOfHue(hue, assignment)) {
            shapes += line("v", corner);
            if (++count % 3 == 0) {
                shapes += line("f", glm::dvec3(-2, -1, 0) + static_cast<double>(count));
            }
        }
    }
    return {{{"scene.obj", shapes}, {"scene.mtl", paints}}};
}

/// Returns the files that people go on to change: the setup, and the starter code.
std::vector<KitFile> editableFilesFor(const Setup& setup)
{
    const Assignment assignment = assignmentOf(setup.parameters);
    const Document assigned{
        .setup = refitted(
            {.parameters = assignment.parameters, .scene = {}, .notation = setup.notation}),
        .figureStep = firstStepOf(FigureId::YourRig)};
    std::vector<KitFile> files{{"assignment.parallax", serialised(assigned)}};
    for (const CodeTarget& target : codeTargetTable()) {
        files.push_back(starterCodeFor(target.id, assignment));
    }
    return files;
}

/// An earlier kit may be replaced only while it is as it was written.
void protectChangedFiles(const QDir& folder, const Setup& setup)
{
    const QString earlier = folder.filePath("assignment.parallax");
    for (const auto& [name, text] :
         editableFilesFor(QFileInfo(earlier).isFile() ? loadDocument(earlier).setup : setup)) {
        const QString path = folder.filePath(toQString(name));
        if (QFileInfo(path).isFile() && readBytes(path, fileLimitMiB).toStdString() != text) {
            throw badInput(
                QObject::tr(
                    "%1 may hold somebody's work, so it is not replaced. Choose another folder.")
                    .arg(QDir::toNativeSeparators(path)));
        }
    }
}

} // namespace

void writeCheckKit(const QString& folder, const Setup& setup)
{
    protectChangedFiles(folder, setup);
    const Assignment assignment = assignmentOf(setup.parameters);
    const auto [shapes, paints] = sceneAsObj(assignment);
    std::vector<KitFile> files = editableFilesFor(setup);
    const Page handout =
        paperPage(buildKitHandout(assignment.parameters, typesetterFor(currentWording())),
                  plainText(phrase("Assignment: program a stereo camera")));
    files.insert(files.end(), {sceneAsGltf(assignment),
                               shapes,
                               paints,
                               markerListOf(assignment),
                               {"handout.pdf", asPdf({handout}, {}).toStdString()}});
    if (!QDir().mkpath(folder)) {
        throw badInput(
            QObject::tr("Cannot make the folder %1.").arg(QDir::toNativeSeparators(folder)));
    }
    QStringList names;
    for (const KitFile& file : files) {
        names.append(toQString(file.name));
    }
    writeAllOrNone(folder, names,
                   [&](std::size_t index) { return QByteArray::fromStdString(files[index].text); });
}

} // namespace parallax::app
