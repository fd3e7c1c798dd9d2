#include "app/cli/reports.h"

#include "app/cli/console.h"
#include "app/language/errors.h"
#include "app/language/language.h"
#include "core/course/exercises/exercise.h"
#include "core/model/glossary.h"
#include "core/model/parameter_table.h"
#include "core/model/presets.h"
#include "core/model/results.h"
#include "core/model/warnings.h"
#include "core/scene/analysis.h"
#include "core/scene/photo_scene.h"
#include "core/vision/experiments.h"

#include <QObject>
#include <parallax/solve.h>

namespace parallax::app {
namespace {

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
    return {toQString(spec.key), toQString(spec.choice()->get({}).id), ids.join('|'),
            plainText(spec.help)};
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

QString stepListing()
{
    QList<QStringList> rows;
    for (const FigureSpec& spec : figureTable()) {
        int ordinal = 0;
        for (const std::string_view id : stepIdsOf(spec)) {
            rows.append({toQString(id), toQString(spec.id), QString::number(++ordinal)});
        }
    }
    return inColumns(rows);
}

QString lessonListing()
{
    QList<QStringList> rows;
    for (const Lesson& lesson : loadCourse(currentLanguage().course)) {
        rows.append({toQString(lesson.id), toQString(lesson.title)});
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
        rows.append({worded(specOf(setup.scene).isPhoto() ? verdictOn(setup, solution).text
                                                          : allClear(solution))});
    }
    return inColumns(rows);
}

QString listing(const QString& topic)
{
    struct Topic {
        std::string_view id;
        QString (*list)();
    };
    static const std::vector<Topic> topics{
        {"figures", figureListing},
        {"presets", [] { return idsAndNames(presetTable(), &Preset::name); }},
        {"scenes", [] { return idsAndNames(sceneTable(), &SceneSpec::name); }},
        {"views", [] { return idsAndNames(stereoViewTable(), &StereoViewSpec::name); }},
        {"lessons", lessonListing},
        {"exercises", [] { return idsAndNames(exerciseTable(), &ExerciseKind::title); }},
        {"experiments", [] { return idsAndNames(experimentTable(), &ExperimentSpec::title); }},
        {"parameters", parameterListing},
        {"symbols", symbolListing},
        {"steps", stepListing},
    };
    if (topic.isEmpty()) {
        throw badInput(QObject::tr("Say what to list: %1.")
                           .arg(toQString(joinedNames(namesIn(topics, &Topic::id)))));
    }
    return entryNamed(QObject::tr("list"), topic, topics, &Topic::id).list();
}

} // namespace parallax::app
