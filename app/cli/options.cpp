#include "app/cli/options.h"

#include "app/cli/console.h"
#include "core/words/table.h"

#include <QObject>

namespace parallax::app {
namespace {

std::optional<QString> commandRow(Command command)
{
    switch (command) {
    case Command::Window:
        return QString();
    case Command::Solve:
        return "solve";
    case Command::Export:
        return "export";
    case Command::Render:
        return "render";
    case Command::List:
        return "list";
    case Command::Code:
        return "code";
    case Command::Worksheet:
        return "worksheet";
    case Command::Grade:
        return "grade";
    case Command::Measure:
        return "measure";
    case Command::Check:
        return "check";
    }
    return std::nullopt;
}

std::optional<OptionSpec> optionRow(Option option)
{
    using enum Command;
    using Row = OptionSpec;
    switch (option) {
    case Option::Preset:
        return Row{{"preset"}, "ID", {}, QObject::tr("Start from a preset.")};
    case Option::Set:
        return Row{{"set"}, "KEY=VALUE", {}, QObject::tr("Set a parameter; may be repeated.")};
    case Option::Lang:
        return Row{{"lang"}, "CODE", {}, QObject::tr("en, pt_BR or ko.")};
    case Option::Json:
        return Row{{"json"}, {}, {Solve, Measure, Check}, QObject::tr("Print JSON, in metres.")};
    case Option::Symbol:
        return Row{{"symbol"},
                   "KEY=NAME",
                   {},
                   QObject::tr("Rename a symbol, as in tc=b; may be repeated.")};
    case Option::PerEye:
        return Row{
            {"per-eye"}, {}, {}, QObject::tr("Show the lengths that the eyes share as halves.")};
    case Option::Figure:
        return Row{{"figure"},
                   "ID",
                   {Export, Window},
                   QObject::tr("The figure, or all; frustum by default.")};
    case Option::Step:
        return Row{{"step"},
                   "N",
                   {Export, Window},
                   QObject::tr("A derivation's step, from 1 or by its id; the last by default.")};
    case Option::Unit:
        return Row{{"unit"},
                   "UNIT",
                   {Export, Window},
                   QObject::tr("Of plotted parallax: mm, px, percent or degrees.")};
    case Option::Orbit:
        return Row{{"orbit"},
                   "AZIMUTH,ELEVATION",
                   {Export, Window},
                   QObject::tr("A 3D figure's viewpoint in degrees; 0,90 is from above.")};
    case Option::Stereo:
        return Row{
            {"stereo"},
            "KIND",
            {Export, Window},
            QObject::tr("Draw a 3D figure in stereo: red-cyan, side-by-side or cross-eyed.")};
    case Option::Theme:
        return Row{{"theme"}, "NAME", {Export}, QObject::tr("light, dark or print.")};
    case Option::Text:
        return Row{{"text"}, "KIND", {Export}, QObject::tr("outlines or editable.")};
    case Option::Shape:
        return Row{{"shape"}, "SHAPE", {Export}, QObject::tr("16:9, 4:3 or cropped.")};
    case Option::Width:
        return Row{{"width"},
                   "WIDTH",
                   {Export},
                   QObject::tr("In pixels, 1920 by default; or on paper, such as 8.5cm.")};
    case Option::FontSize:
        return Row{{"font-size"},
                   "POINTS",
                   {Export},
                   QObject::tr("Of a figure for paper; 9pt by default.")};
    case Option::Handout:
        return Row{{"handout"},
                   "N",
                   {Export},
                   QObject::tr("A deck as an A4 PDF, with N slides to a page.")};
    case Option::TextSize:
        return Row{{"text-size"}, "PERCENT", {Export}, QObject::tr("From 60 to 150.")};
    case Option::Numbers:
        return Row{{"numbers"}, "KIND", {Export}, QObject::tr("shown, symbols or blanks.")};
    case Option::Title:
        return Row{{"title"}, "TEXT", {Export}, QObject::tr("A title of your own.")};
    case Option::NoTitle:
        return Row{{"no-title"}, {}, {Export}, QObject::tr("Leave the title out.")};
    case Option::NoFormula:
        return Row{
            {"no-formula"}, {}, {Export}, QObject::tr("Leave a step's text and formula out.")};
    case Option::Hide:
        return Row{
            {"hide"},
            "LAYERS",
            {Export},
            QObject::tr("Any of shading, objects, probe, labels, grid, notes and pictures.")};
    case Option::Transparent:
        return Row{{"transparent"}, {}, {Export}, QObject::tr("Leave the background out.")};
    case Option::Deck:
        return Row{
            {"deck"},
            {},
            {Export},
            QObject::tr("One PDF, PPTX, web page or movie of a figure's steps, or else the file's "
                        "slides, or else all derivations.")};
    case Option::Book:
        return Row{{"book"},
                   {},
                   {Export},
                   QObject::tr("The lesson as an A4 PDF to read, with exercises and answers.")};
    case Option::Notes:
        return Row{{"notes"},
                   {},
                   {Export},
                   QObject::tr("Put the speaker's notes in a PDF or a web page.")};
    case Option::SiteAddress:
        return Row{{"site-address"},
                   "URL",
                   {Export},
                   QObject::tr("Where the site is published. Title slides show it as a QR code.")};
    case Option::SafeFor:
        return Row{
            {"safe-for"},
            "WIDTH",
            {Export},
            QObject::tr(
                "Keep a deck's pictures from making the eyes diverge on a display this wide.")};
    case Option::Derivations:
        return Row{{"derivations"},
                   {},
                   {Export},
                   QObject::tr("A deck of all derivations, even if the file has slides.")};
    case Option::Lesson:
        return Row{
            {"lesson"}, "ID", {Export, Window}, QObject::tr("A lesson of the course, or all.")};
    case Option::Seed:
        return Row{
            {"seed"},
            "N",
            {Worksheet, Grade},
            QObject::tr("Chooses a worksheet's numbers; the file's, or else a secret new one.")};
    case Option::Count:
        return Row{
            {"count"}, "N", {Worksheet, Grade}, QObject::tr("How many variants; 1 by default.")};
    case Option::Kinds:
        return Row{
            {"kinds"},
            "IDS",
            {Worksheet, Grade},
            QObject::tr(
                "The kinds of exercise; by default, all but the warm-ups and the electives'.")};
    case Option::Answers:
        return Row{{"answers"},
                   {},
                   {Worksheet},
                   QObject::tr("Write the answer key in place of the worksheet.")};
    case Option::Worked:
        return Row{{"worked"},
                   {},
                   {Worksheet},
                   QObject::tr("The answer key, followed by worked solutions.")};
    case Option::Course:
        return Row{{"course"},
                   "NAME",
                   {Worksheet, Grade},
                   QObject::tr("The course's name, for the heading.")};
    case Option::Question:
        return Row{
            {"question"},
            "TEXT",
            {Worksheet, Grade},
            QObject::tr("One of your own, as QUESTION | ANSWER | WRONG OPTION…; may be repeated.")};
    case Option::Students:
        return Row{{"students"},
                   "LIST",
                   {Worksheet},
                   QObject::tr("Write a named sheet for each student in a CSV file")};
    case Option::Submitted:
        return Row{
            {"submitted"},
            "PATH",
            {Grade, Check},
            QObject::tr("A folder of the students' files, or a CSV table of their answers.")};
    case Option::Matrices:
        return Row{
            {"matrices"},
            "FILE",
            {Check},
            QObject::tr("What a program printed of both eyes' projection and view matrices.")};
    case Option::Convention:
        return Row{{"convention"},
                   "NAMES",
                   {Check},
                   QObject::tr("States what the matrices leave open: %1.")
                       .arg("rows, columns, zero-to-one, minus-one-to-one")};
    case Option::NoAssignment:
        return Row{
            {"no-assignment"},
            {},
            {Check},
            QObject::tr("Take only the screen from the setup, and do not compare the values.")};
    case Option::Picture:
        return Row{
            {"picture"},
            "FILE",
            {Check},
            QObject::tr("A picture of the test scene; twice for the left eye and the right.")};
    case Option::Kit:
        return Row{{"kit"},
                   {},
                   {Check},
                   QObject::tr("Write an assignment: a handout, the test scene and starter code.")};
    case Option::Sweep:
        return Row{
            {"sweep"}, "KEY=FROM:TO", {Export}, QObject::tr("Numbered frames, or a GIF or MP4.")};
    case Option::Frames:
        return Row{{"frames"}, "N", {Export}, QObject::tr("Of a sweep; 25 by default.")};
    case Option::Shots:
        return Row{{"shots"},
                   {},
                   {Render},
                   QObject::tr("The file's shots as a stereo video, in MP4 or GIF.")};
    case Option::Target:
        return Row{{"target"}, "NAME", {Code}, QObject::tr("opengl, glm, threejs or blender.")};
    case Option::View:
        return Row{
            {"view"}, "ID", {Render, Window}, QObject::tr("How the two pictures are combined.")};
    case Option::Scene:
        return Row{{"scene"}, "ID", {}, QObject::tr("The scene, laid out afresh.")};
    case Option::Model:
        return Row{
            {"model"}, "PATH", {}, QObject::tr("A glTF, GLB, OBJ, STL or PLY model as the scene.")};
    case Option::Up:
        return Row{
            {"up"},
            "AXIS",
            {},
            QObject::tr("The model's up axis: x, y or z. By default z for STL, and else y.")};
    case Option::FitPlanes:
        return Row{{"fit-planes"}, {}, {}, QObject::tr("Fit z_near and z_far to the scene.")};
    case Option::SwapEyes:
        return Row{{"swap-eyes"}, {}, {Render, Window}, QObject::tr("Exchange the two pictures.")};
    case Option::ZeroPlane:
        return Row{
            {"zero-plane"}, {}, {Render, Window}, QObject::tr("Draw the zero-parallax plane.")};
    case Option::FloatingWindow:
        return Row{
            {"floating-window"}, {}, {}, QObject::tr("Mask the edges against window violations.")};
    case Option::Without:
        return Row{
            {"without"},
            "CUE",
            {},
            QObject::tr("Leave out a cue: perspective, shadows or texture; may be repeated.")};
    case Option::Photo:
        return Row{
            {"photo"},
            "FILE",
            {Render, Window, Export, Solve},
            QObject::tr("A stereo photograph as the scene; twice for a left and a right file.")};
    case Option::Exchange:
        return Row{{"exchange"},
                   {},
                   {},
                   QObject::tr("The photograph's files hold the eyes the other way round.")};
    case Option::NoAlign:
        return Row{{"no-align"},
                   {},
                   {},
                   QObject::tr("Leave its rows as they are, without rectifying it.")};
    case Option::Shift:
        return Row{{"shift"},
                   "PIXELS",
                   {},
                   QObject::tr("Add this to its parallax; auto fits it to the screen.")};
    case Option::Crop:
        return Row{{"crop"},
                   "L,T,R,B",
                   {},
                   QObject::tr("Cut these percentages from its left, top, right and bottom.")};
    case Option::Base:
        return Row{
            {"base"},
            "LENGTH",
            {},
            QObject::tr("How far apart its cameras stood. It overrides a calibration's base.")};
    case Option::Calibration:
        return Row{{"calibration"},
                   "FILE",
                   {},
                   QObject::tr(
                       "Its cameras, from OpenCV, ROS, KITTI or Middlebury; twice for two files.")};
    case Option::Layout:
        return Row{{"layout"},
                   "NAME",
                   {},
                   QObject::tr("How its one picture holds both eyes: %1.")
                       .arg("side-by-side[-half], top-bottom[-half], card")};
    case Option::Known:
        return Row{
            {"known"},
            "X,Y,DISTANCE",
            {},
            QObject::tr("A pixel whose depth is known, with inf for far away; may be repeated.")};
    case Option::Ruler:
        return Row{{"ruler"},
                   "X,Y,X,Y",
                   {Measure, Export, Window},
                   QObject::tr("Two pixels whose distance in space is wanted; may be repeated.")};
    case Option::At:
        return Row{{"at"},
                   "X,Y",
                   {Measure, Export, Window},
                   QObject::tr("A pixel of its left picture to measure; may be repeated.")};
    case Option::Size:
        return Row{{"size"}, "WxH", {Export, Render}, QObject::tr("The size in pixels.")};
    case Option::Output:
        return Row{{"o", "output"},
                   "OUT",
                   {Export, Render, Worksheet, Grade, Measure, Check},
                   QObject::tr("The file to write.")};
    case Option::Help:
        return Row{{"h", "help"}, {}, {}, QObject::tr("Show this help.")};
    case Option::Version:
        return Row{{"version"}, {}, {}, QObject::tr("Show the version.")};
    }
    return std::nullopt;
}

} // namespace

QString nameOf(Command command)
{
    return commandRow(command).value();
}

std::vector<Command> namedCommands()
{
    std::vector<Command> commands;
    for (auto command = Command::Solve; commandRow(command);
         command = static_cast<Command>(static_cast<int>(command) + 1)) {
        commands.push_back(command);
    }
    return commands;
}

std::vector<OptionSpec> optionTable()
{
    return rowsOf(optionRow);
}

QString nameOf(Option option)
{
    return optionRow(option).value().names.last();
}

QString helpText()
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
           "  parallax-lab export [FILE] --figure ID [--step N] -o "
           "OUT.{svg,pdf,png,tex,pptx,html}\n"
           "  parallax-lab export [FILE] [--figure ID | --lesson ID] --deck -o "
           "OUT.{pdf,pptx,html,mp4,gif}\n"
           "  parallax-lab export [FILE] [--lesson ID] --deck -o FOLDER/\n"
           "  parallax-lab export --lesson ID|all --book -o OUT.pdf\n"
           "  parallax-lab export FILE -o COPY.parallax\n"
           "  parallax-lab code   [FILE] --target opengl|glm|threejs|blender\n"
           "  parallax-lab render [FILE] [--view ID] [--scene ID | --model PATH] [--size WxH] -o "
           "OUT.png\n"
           "  parallax-lab render FILE --shots [--view ID] [--size WxH] -o OUT.{mp4,gif}\n"
           "  parallax-lab render --photo FILE [--photo RIGHT] [--view ID] -o "
           "OUT.{png,jpg,jps,mpo}\n"
           "  parallax-lab measure FILE [RIGHT] [--calibration FILE] [--at X,Y] [--json] [-o "
           "OUT.{pfm,ply}]\n"
           "  parallax-lab worksheet [FILE] [--seed N] [--count N] [--answers] -o "
           "OUT.{pdf,tex,xml,html,zip,csv}\n"
           "  parallax-lab worksheet [FILE] --students LIST.csv -o FOLDER/\n"
           "  parallax-lab grade  [FILE] [--seed N] --submitted ANSWERS.csv|FOLDER -o "
           "OUT.{csv,pdf}\n"
           "  parallax-lab check  [FILE] --matrices M.txt | --picture LEFT [--picture RIGHT] "
           "[--json]\n"
           "  parallax-lab check  [FILE] --submitted FOLDER -o OUT.csv | --kit -o FOLDER/\n"
           "  parallax-lab list   "
           "figures|presets|scenes|views|lessons|exercises|parameters|symbols|steps\n\n" +
           inColumns(options) + "\n" +
           QObject::tr("Later wins: defaults, preset, file, --set. A bare number is in metres or "
                       "degrees.") +
           "\n";
}

} // namespace parallax::app
