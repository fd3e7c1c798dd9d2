#include "app/cli/reports.h"

#include "app/cli/console.h"
#include "app/document/course.h"
#include "app/document/names.h"
#include "core/exercise/exercise.h"
#include "core/figure/catalogue.h"
#include "core/model/glossary.h"
#include "core/model/parameter_table.h"
#include "core/model/presets.h"
#include "core/model/results.h"
#include "core/model/warnings.h"
#include "core/scene/analysis.h"

#include <parallax/solve.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace parallax::app {
namespace {

/// Adding zero turns −0 into 0.
QJsonValue toJson(std::optional<double> value)
{
    return value ? QJsonValue(*value + 0.0) : QJsonValue();
}

QJsonArray toJson(const glm::dmat4& matrix)
{
    QJsonArray entries;
    for (int index = 0; index < 16; ++index) {
        entries.append(toJson(matrix[index / 4][index % 4]));
    }
    return entries;
}

QJsonObject toJson(const EyeCamera& camera)
{
    const auto [left, right, bottom, top, clipNear, clipFar] = camera.frustum;
    return {{"frustum", QJsonArray{left, right, bottom, top, clipNear, clipFar}},
            {"projection", toJson(camera.projection)},
            {"view", toJson(camera.view)}};
}

template <typename Table, typename Name> QString idsAndNames(const Table& table, Name name)
{
    QList<QStringList> rows;
    for (const auto& entry : table) {
        rows.append({toQString(entry.id), plainText(entry.*name)});
    }
    return inColumns(rows);
}

QStringList describe(const ParameterSpec& spec)
{
    if (const NumberSpec* numeric = spec.number()) {
        const std::optional<double> value = numeric->get({});
        return {toQString(spec.key), value ? QString::number(*value) : "auto",
                QString("%1…%2").arg(numeric->range.low).arg(numeric->range.high),
                plainText(spec.help)};
    }
    QStringList ids;
    for (const Choice& choice : spec.choice()->choices) {
        ids.append(toQString(choice.id));
    }
    return {toQString(spec.key), ids.at(static_cast<qsizetype>(spec.choice()->get({}))),
            ids.join('|'), plainText(spec.help)};
}

QString parameterListing()
{
    QList<QStringList> rows;
    for (const ParameterSpec& spec : parameterTable()) {
        rows.append(describe(spec));
    }
    return inColumns(rows);
}

QString figureListing()
{
    QList<QStringList> rows;
    for (const FigureSpec& spec : figureTable()) {
        const QString title = plainText(spec.title);
        rows.append({toQString(spec.id),
                     spec.steps == nullptr
                         ? title
                         : QObject::tr("%1 (steps 1 to %2)").arg(title).arg(stepCountOf(spec))});
    }
    return inColumns(rows);
}

QString lessonListing()
{
    QList<QStringList> rows;
    for (const Lesson& lesson : loadCourse()) {
        rows.append({toQString(lesson.id), lesson.title});
    }
    return inColumns(rows);
}

QString symbolListing()
{
    QList<QStringList> rows;
    for (const QuantitySpec& spec : quantityTable()) {
        rows.append(
            {toQString(spec.key), toQString(spec.symbol), plainText(meaningOf(spec.quantity))});
    }
    return inColumns(rows);
}

} // namespace

QString solutionText(const Setup& setup)
{
    const Solution solution = solve(setup.parameters);
    const auto worded = [wording = wordingOf(setup.notation)](const Message& message) {
        return plainText(message, wording);
    };
    QList<QStringList> rows;
    for (const ResultGroup& group : resultsOf(solution)) {
        rows.append({worded(group.heading)});
        for (const Result& result : group.results) {
            rows.append({"  " + worded(result.name), worded(pattern("%1").with(result.quantity)),
                         worded(result.value)});
        }
    }
    rows.append(QStringList());
    const std::vector<Warning> warnings = analyse(setup, solution);
    for (const Warning warning : warnings) {
        rows.append({toQString(codeOf(warning)) + ": " + worded(explain(warning, solution))});
    }
    if (warnings.empty()) {
        rows.append({worded(allClear(solution))});
    }
    return inColumns(rows);
}

QString solutionJson(const Setup& setup)
{
    const Solution solution = solve(setup.parameters);
    QJsonArray warnings;
    for (const Warning warning : analyse(setup, solution)) {
        warnings.append(QJsonObject{{"code", toQString(codeOf(warning))},
                                    {"message", plainText(explain(warning, solution))}});
    }
    const QStringList limits{"both", "near", "far", "none"}; // In the order of `LimitedBy`.
    return QJsonDocument(
               QJsonObject{{"tc", toJson(solution.tc)},
                           {"z_zps", toJson(solution.zZps)},
                           {"hit", toJson(solution.hit)},
                           {"budget_min", toJson(solution.budgetMin)},
                           {"budget_max", toJson(solution.budgetMax)},
                           {"p_min", toJson(solution.pMin)},
                           {"p_max", toJson(solution.pMax)},
                           {"p_min_used", toJson(solution.pMinUsed)},
                           {"p_max_used", toJson(solution.pMaxUsed)},
                           {"parallax_near", toJson(solution.parallaxNear)},
                           {"parallax_far", toJson(solution.parallaxFar)},
                           {"limited_by", limits.at(static_cast<int>(solution.limitedBy))},
                           {"probe_parallax", toJson(solution.probeParallax)},
                           {"probe_vertical_parallax", toJson(solution.probeVerticalParallax)},
                           {"probe_perceived_distance", toJson(solution.probePerceivedDistance)},
                           {"roundness", toJson(solution.roundness)},
                           {"depth_bits_lost", toJson(solution.depthBitsLost)},
                           {"probe_depth_step", toJson(solution.probeDepthStep)},
                           {"probe_perceived_x", toJson(solution.probePerceivedX)},
                           {"probe_perceived_y", toJson(solution.probePerceivedY)},
                           {"probe_vergence", toJson(solution.probeVergence)},
                           {"probe_focus_conflict", toJson(solution.probeFocusConflict)},
                           {"divergence_width", toJson(solution.divergenceWidth)},
                           {"probe_window_depth", toJson(solution.probeWindowDepth)},
                           {"left", toJson(solution.left)},
                           {"right", toJson(solution.right)},
                           {"warnings", warnings}})
        .toJson();
}

QString listing(const QString& topic)
{
    const QStringList topics{"figures", "presets",   "scenes",     "views",
                             "lessons", "exercises", "parameters", "symbols"};
    if (topic.isEmpty()) {
        throw BadInput(QObject::tr("Say what to list: %1.").arg(topics.join(", ")));
    }
    const QStringList listings{figureListing(),
                               idsAndNames(presetTable(), &Preset::name),
                               idsAndNames(sceneTable(), &SceneSpec::name),
                               idsAndNames(stereoViewTable(), &StereoViewSpec::name),
                               lessonListing(),
                               idsAndNames(exerciseTable(), &ExerciseKind::title),
                               parameterListing(),
                               symbolListing()};
    return listings.at(indexOfName(QObject::tr("list"), topic, topics));
}

} // namespace parallax::app
