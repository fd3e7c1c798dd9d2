#include "app/cli/command_line.h"

#include "app/cli/console.h"
#include "app/document/names.h"
#include "app/document/notation_json.h"
#include "app/document/parameter_input.h"
#include "app/document/setup_file.h"
#include "app/models/model_loader.h"
#include "core/model/presets.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace parallax::app {
namespace {

/// In the order of `Command`, after the window.
QStringList commandNames()
{
    return {"solve", "export", "render", "list", "code", "worksheet"};
}

struct OptionSpec {
    QStringList names; ///< The long one last.
    QString valueName;
    QList<Command> commands; ///< Empty for all.
    QString description;
};

QList<OptionSpec> optionTable()
{
    using enum Command;
    return {
        {{"preset"}, "ID", {}, QObject::tr("Start from a preset.")},
        {{"set"}, "KEY=VALUE", {}, QObject::tr("Set a parameter; may be repeated.")},
        {{"lang"}, "CODE", {}, QObject::tr("en, pt_BR or ko.")},
        {{"json"}, {}, {Solve}, QObject::tr("Print JSON, in metres.")},
        {{"symbol"}, "KEY=NAME", {}, QObject::tr("Rename a symbol, as in tc=b; may be repeated.")},
        {{"per-eye"}, {}, {}, QObject::tr("Show the lengths that the eyes share as halves.")},
        {{"figure"},
         "ID",
         {Export, Window},
         QObject::tr("The figure, or all; frustum by default.")},
        {{"step"},
         "N",
         {Export, Window},
         QObject::tr("A derivation's step, from 1; the last by default.")},
        {{"unit"},
         "UNIT",
         {Export, Window},
         QObject::tr("Of plotted parallax: mm, px, percent or degrees.")},
        {{"theme"}, "NAME", {Export}, QObject::tr("light, dark or print.")},
        {{"text"}, "KIND", {Export}, QObject::tr("outlines or editable.")},
        {{"shape"}, "SHAPE", {Export}, QObject::tr("16:9, 4:3 or cropped.")},
        {{"width"}, "PIXELS", {Export}, QObject::tr("The width for that shape; 1920 by default.")},
        {{"text-size"}, "PERCENT", {Export}, QObject::tr("From 60 to 150.")},
        {{"numbers"}, "KIND", {Export}, QObject::tr("shown, symbols or blanks.")},
        {{"title"}, "TEXT", {Export}, QObject::tr("A title of your own.")},
        {{"no-title"}, {}, {Export}, QObject::tr("Leave the title out.")},
        {{"no-formula"}, {}, {Export}, QObject::tr("Leave a step's text and formula out.")},
        {{"hide"},
         "LAYERS",
         {Export},
         QObject::tr("Any of shading, objects, probe, labels, grid and notes.")},
        {{"transparent"}, {}, {Export}, QObject::tr("Leave the background out.")},
        {{"deck"},
         {},
         {Export},
         QObject::tr("One PDF or PPTX of a figure's steps, or else the file's slides, or else all "
                     "derivations.")},
        {{"derivations"},
         {},
         {Export},
         QObject::tr("A deck of all derivations, even if the file has slides.")},
        {{"lesson"}, "ID", {Export, Window}, QObject::tr("A lesson of the course, or all.")},
        {{"seed"}, "N", {Worksheet}, QObject::tr("Chooses a worksheet's numbers; 1 by default.")},
        {{"count"}, "N", {Worksheet}, QObject::tr("How many variants; 1 by default.")},
        {{"kinds"}, "IDS", {Worksheet}, QObject::tr("The kinds of exercise; all by default.")},
        {{"answers"},
         {},
         {Worksheet},
         QObject::tr("Write the answer key in place of the worksheet.")},
        {{"sweep"}, "KEY=FROM:TO", {Export}, QObject::tr("Numbered frames, or a GIF or MP4.")},
        {{"frames"}, "N", {Export}, QObject::tr("Of a sweep; 25 by default.")},
        {{"target"}, "NAME", {Code}, QObject::tr("opengl, glm, threejs or blender.")},
        {{"view"}, "ID", {Render, Window}, QObject::tr("How the two pictures are combined.")},
        {{"scene"}, "ID", {}, QObject::tr("The scene, laid out afresh.")},
        {{"model"}, "PATH", {}, QObject::tr("A glTF, GLB, OBJ, STL or PLY model as the scene.")},
        {{"fit-planes"}, {}, {}, QObject::tr("Fit z_near and z_far to the scene.")},
        {{"swap-eyes"}, {}, {Render, Window}, QObject::tr("Exchange the two pictures.")},
        {{"zero-plane"}, {}, {Render, Window}, QObject::tr("Draw the zero-parallax plane.")},
        {{"floating-window"}, {}, {}, QObject::tr("Mask the edges against window violations.")},
        {{"size"}, "WxH", {Export, Render}, QObject::tr("The size in pixels.")},
        {{"o", "output"}, "OUT", {Export, Render, Worksheet}, QObject::tr("The file to write.")},
        {{"h", "help"}, {}, {}, QObject::tr("Show this help.")},
        {{"version"}, {}, {}, QObject::tr("Show the version.")},
    };
}

/// Returns the parameters that were set.
QList<const ParameterSpec*> applyAssignments(Parameters& parameters, const QStringList& assignments)
{
    QList<const ParameterSpec*> assigned;
    for (const QString& assignment : assignments) {
        if (!assignment.contains('=')) {
            throw BadInput(QObject::tr("--set takes KEY=VALUE, such as z_near=1; %1 has no “=”.")
                               .arg(quoted(assignment)));
        }
        const ParameterSpec& spec =
            entryNamed(QObject::tr("parameter"), assignment.section('=', 0, 0), parameterTable(),
                       &ParameterSpec::key);
        assign(parameters, spec, assignment.section('=', 1));
        assigned.append(&spec);
    }
    return assigned;
}

void applyRenamings(Notation& notation, const QStringList& renamings)
{
    for (const QString& renaming : renamings) {
        if (!renaming.contains('=')) {
            throw BadInput(QObject::tr("--symbol takes KEY=NAME, such as tc=b; %1 has no “=”.")
                               .arg(quoted(renaming)));
        }
        notation.rename(entryNamed(QObject::tr("symbol"), renaming.section('=', 0, 0),
                                   quantityTable(), &QuantitySpec::key)
                            .quantity,
                        cleanSymbol(renaming.section('=', 1)));
    }
}

} // namespace

CommandLine::CommandLine(const QStringList& arguments)
{
    for (const OptionSpec& option : optionTable()) {
        m_parser.addOption({option.names, {}, option.valueName});
    }
    const bool isParsed = m_parser.parse(arguments);
    m_language = has("lang") ? languageCodes().at(indexOfName(QObject::tr("language"),
                                                              value("lang"), languageCodes()))
                             : systemLanguage();
    installLanguage(m_language);
    if (!m_parser.unknownOptionNames().isEmpty()) {
        QStringList known;
        for (const OptionSpec& option : optionTable()) {
            known.append("--" + option.names.last());
        }
        throw unknownName(QObject::tr("option"), "--" + m_parser.unknownOptionNames().front(),
                          known);
    }
    if (!isParsed) {
        throw BadInput(m_parser.errorText());
    }
    if (!has("help") && !has("version")) {
        readPositionals();
        refuseForeignOptions();
    }
}

void CommandLine::readPositionals()
{
    QStringList words = m_parser.positionalArguments();
    if (const qsizetype index = commandNames().indexOf(words.value(0)); index >= 0) {
        m_command = static_cast<Command>(index + 1);
        words.removeFirst();
    } else if (!words.isEmpty() && !QFileInfo::exists(words.front()) &&
               !words.front().contains(QRegularExpression(R"([./\\])"))) {
        throw unknownName(QObject::tr("command"), words.front(), commandNames());
    }
    if (words.size() > 1) {
        throw BadInput(QObject::tr("Unexpected argument %1. Put a value that has spaces in "
                                   "quotation marks.")
                           .arg(quoted(words.at(1))));
    }
    m_operand = words.value(0);
    m_model = value("model");
    if (m_model.isEmpty() && m_command != Command::List && isModelPath(m_operand)) {
        m_operand.swap(m_model);
    }
    if (has("scene") && !m_model.isEmpty()) {
        throw BadInput(QObject::tr("Give either --scene or a model, not both."));
    }
}

void CommandLine::refuseForeignOptions() const
{
    for (const OptionSpec& option : optionTable()) {
        const QString name = option.names.last();
        if (has(name) && !option.commands.isEmpty() && !option.commands.contains(m_command)) {
            throw BadInput(
                QObject::tr("--%1 does not go with this command; it is for “%2”.")
                    .arg(name, commandNames().at(static_cast<int>(option.commands.front()) - 1)));
        }
    }
}

QString CommandLine::required(const QString& option) const
{
    if (value(option).isEmpty()) {
        throw BadInput(QObject::tr("This command needs --%1. See --help.").arg(option));
    }
    return value(option);
}

ExportFlags CommandLine::flags() const
{
    ExportFlags given;
    for (const OptionSpec& option : optionTable()) {
        if (const QString& name = option.names.last(); has(name)) {
            given[name] = option.valueName.isEmpty()
                              ? QString()
                              : (name == "hide" || name == "kinds" ? m_parser.values(name).join(',')
                                                                   : value(name));
        }
    }
    return given;
}

Work CommandLine::withModels(Work work) const
{
    const auto load = [](const QString& path) {
        const LoadedModel loaded = loadModel(path);
        std::ranges::for_each(loaded.warnings, printWarning);
        return loaded.model;
    };
    // The window loads a model itself, with progress, unless the planes have to be fitted to it.
    const bool isForLater = m_command == Command::Window && !has("fit-planes");
    if (!m_model.isEmpty()) {
        work.setup = showingModel(work.setup, m_model, isForLater ? nullptr : load(m_model));
    }
    if (isForLater) {
        return work;
    }
    if (work.setup.scene.kind == SceneKind::Model && work.setup.scene.modelPath.empty()) {
        throw BadInput(QObject::tr("The scene “model” needs a model. Give --model PATH."));
    }
    if (m_command != Command::Window && !has("deck")) {
        work.slides.clear();
    }
    if (work.setup.scene.kind == SceneKind::Model || !work.slides.empty()) {
        attachModels(work, [&](const QString& path) -> std::shared_ptr<const Model> {
            try {
                return load(path);
            } catch (const BadInput& error) {
                printWarning(error.message());
                return nullptr;
            }
        });
    }
    return work;
}

Work CommandLine::work() const
{
    WorkDraft draft;
    Parameters& parameters = draft.setup.parameters;
    if (has("preset")) {
        parameters = entryNamed(QObject::tr("preset"), value("preset"), presetTable(), &Preset::id)
                         .appliedTo(parameters);
    }
    if (!m_operand.isEmpty()) {
        draft.mergeFile(m_operand);
    }
    const QList<const ParameterSpec*> assigned =
        applyAssignments(parameters, m_parser.values("set"));
    if (has("scene")) {
        draft.setup.scene.kind =
            entryNamed(QObject::tr("scene"), value("scene"), sceneTable(), &SceneSpec::id).kind;
        draft.hasObjects = false;
    }
    if (has("view")) {
        draft.setup.view =
            entryNamed(QObject::tr("view"), value("view"), stereoViewTable(), &StereoViewSpec::id)
                .view;
    }
    if (has("unit")) {
        const QString unit = value("unit").replace('%', "percent").replace("°", "degrees");
        draft.setup.parallaxUnit =
            entryNamed(QObject::tr("unit"), unit, parallaxUnitTable(), &ParallaxUnitSpec::id).unit;
    }
    applyRenamings(draft.setup.notation, m_parser.values("symbol"));
    draft.setup.notation.isPerEye |= has("per-eye");
    for (const auto& [option, flag] : {std::pair("fit-planes", &Setup::planesFollowScene),
                                       {"swap-eyes", &Setup::swapsEyes},
                                       {"zero-plane", &Setup::showsZeroPlane},
                                       {"floating-window", &Setup::hasFloatingWindow}}) {
        draft.setup.*flag |= has(option);
    }
    Work work = withModels({draft.finished(), std::move(draft.slides)});
    Setup& setup = work.setup;
    if (has("fit-planes")) {
        setup = withPlanesFitted(setup);
    }
    for (const ParameterSpec* spec : assigned) {
        if (spec->number() != nullptr &&
            spec->number()->get(parameters) != spec->number()->get(setup.parameters)) {
            printWarning(QObject::tr("%1 is ignored, because the planes are fitted to the scene.")
                             .arg(toQString(spec->key)));
        }
        if (!spec->isUsedIn(parameters.mode)) {
            printWarning(
                QObject::tr("%1 is ignored in mode %2. Add --set mode=%3 to use it.")
                    .arg(toQString(spec->key), toQString(choiceOf(parameters.mode).id),
                         toQString(choiceOf(spec->onlyInMode.value_or(parameters.mode)).id)));
        }
    }
    return work;
}

QString CommandLine::help()
{
    QList<QStringList> options;
    for (const OptionSpec& option : optionTable()) {
        const QString shortName = option.names.size() > 1 ? "-" + option.names.front() + ", " : "";
        options.append({"  " + shortName + "--" + option.names.last() + " " + option.valueName,
                        option.description});
    }
    return QObject::tr("Parallax Lab teaches how stereo cameras are chosen.") + "\n\n" +
           "  parallax-lab [FILE]\n"
           "  parallax-lab solve  [FILE] [--json]\n"
           "  parallax-lab export [FILE] --figure ID [--step N] -o OUT.{svg,pdf,png,tex,pptx}\n"
           "  parallax-lab export [FILE] [--figure ID | --lesson ID] --deck -o OUT.{pdf,pptx}\n"
           "  parallax-lab code   [FILE] --target opengl|glm|threejs|blender\n"
           "  parallax-lab render [FILE] [--view ID] [--scene ID | --model PATH] [--size WxH] -o "
           "OUT.png\n"
           "  parallax-lab worksheet --seed N --count N [--answers] -o OUT.{pdf,tex,xml}\n"
           "  parallax-lab list   "
           "figures|presets|scenes|views|lessons|exercises|parameters|symbols\n\n" +
           inColumns(options) + "\n" +
           QObject::tr("Later wins: defaults, preset, file, --set. A bare number is in metres or "
                       "degrees.") +
           "\n";
}

} // namespace parallax::app
