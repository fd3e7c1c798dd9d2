#include "app/shell/menus.h"

#include "app/language/language.h"
#include "app/shell/central_widget.h"
#include "app/shell/exporting/check_commands.h"
#include "app/shell/exporting/export_commands.h"
#include "app/shell/exporting/marking_dialog.h"
#include "app/shell/help/help_dialogs.h"
#include "app/shell/main_window.h"
#include "app/shell/picture_menus.h"
#include "app/shell/settings/preferences.h"
#include "app/shell/settings/symbols_dialog.h"
#include "app/slides/house_dialog.h"
#include "app/slides/slides_panel.h"
#include "app/study/check_dialog.h"
#include "app/study/experiment_dialog.h"
#include "app/study/formula_dialog.h"
#include "app/study/glossary_dialog.h"
#include "app/views/controls/choice_controls.h"
#include "app/views/diagram/annotation_tool.h"
#include "app/views/figure_menu.h"
#include "app/views/preview/room_dialog.h"
#include "app/views/screen_parts.h"
#include "core/vision/experiments.h"
#include "core/workspace/edits.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

namespace parallax::app {
namespace {

QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
             const std::function<void()>& run)
{
    QAction* action = menu->addAction(text, keys, menu, run);
    action->setObjectName(name);
    return action;
}

/// Adds Undo or Redo. The action's text ends with the name of the edit that `actionOf` returns.
QAction* addHistoryAction(QMenu* menu, const char* name, const QString& text,
                          QtWorkspace& workspace, void (Workspace::*run)(),
                          std::optional<Message> (History::*actionOf)() const)
{
    QAction* action = add(menu, name, text, {}, [&workspace, run] { (workspace.*run)(); });
    const auto refresh = [action, text, &workspace, actionOf] {
        const std::optional<Message> edit = (workspace.history().*actionOf)();
        action->setEnabled(edit.has_value());
        action->setText((text + " " + plainText(edit.value_or(Message()))).trimmed());
    };
    workspace.follow(action, Change::History, refresh);
    return action;
}

void fillFileMenu(QMenu* menu, Tools& tools, QMainWindow& window, FileCommands& files,
                  ExportCommands& exports)
{
    add(menu, "new", QObject::tr("&New"), Qt::CTRL | Qt::Key_N, [&files] { files.startNew(); });
    add(menu, "open", QObject::tr("&Open…"), shortcutsOf(ui::CommandId::Open).front(),
        [&files] { files.chooseAndOpen(); });
    QMenu* recent = menu->addMenu(QObject::tr("Open &Recent"));
    recent->setObjectName("recent");
    QObject::connect(recent, &QMenu::aboutToShow, recent,
                     [recent, &files] { files.fillRecentMenu(*recent); });
    tools.example = add(menu, "example", QObject::tr("Open the E&xample Lecture"), {},
                        [&files] { files.openExample("lecture"); });
    add(menu, "film-example", QObject::tr("Open the &Film Example"), {},
        [&files] { files.openExample("film"); });
    add(menu, "save", QObject::tr("&Save"), shortcutsOf(ui::CommandId::Save).front(),
        [&files] { files.save(); });
    add(menu, "save-as", QObject::tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
        [&files] { files.saveAs(); });
    add(menu, "save-for-students", QObject::tr("Save a Copy for S&tudents…"), {},
        [&files] { files.saveCopyForStudents(); });
    menu->addSeparator();
    tools.exportFigures = add(menu, "export", QObject::tr("&Export Figures…"), Qt::CTRL | Qt::Key_E,
                              [&exports] { exports.exportFigures(); });
    tools.copyFigure = add(menu, "copy-figure", QObject::tr("&Copy Figure"),
                           Qt::CTRL | Qt::SHIFT | Qt::Key_C, [&exports] { exports.copyFigure(); });
    add(menu, "export-picture", QObject::tr("Save or Copy the &Picture…"),
        Qt::CTRL | Qt::SHIFT | Qt::Key_E, [&exports] { exports.exportPicture(); });
    menu->addSeparator();
    add(menu, "quit", QObject::tr("&Quit"), Qt::CTRL | Qt::Key_Q, [&window] { window.close(); });
}

void fillEditMenu(QMenu* menu, Tools& tools, QtWorkspace& workspace)
{
    tools.undo = addHistoryAction(menu, "undo", QObject::tr("&Undo"), workspace, &Workspace::undo,
                                  &History::undoAction);
    tools.undo->setIconText(QObject::tr("Undo"));
    tools.undo->setShortcuts(shortcutsOf(ui::CommandId::Undo));
    tools.redo = addHistoryAction(menu, "redo", QObject::tr("&Redo"), workspace, &Workspace::redo,
                                  &History::redoAction);
    tools.redo->setIconText(QObject::tr("Redo"));
    tools.redo->setShortcuts(shortcutsOf(ui::CommandId::Redo));
    menu->addSeparator();

    tools.refit = add(menu, "refit", QObject::tr("Re&fit Objects"), Qt::CTRL | Qt::Key_R,
                      [&workspace] { refitObjects(workspace); });
    tools.refit->setToolTip(
        QObject::tr("Lay the objects out again between the nearest and farthest planes"));
    tools.reset =
        add(menu, "reset", QObject::tr("Re&set"), {}, [&workspace] { resetSetup(workspace); });
    tools.reset->setToolTip(QObject::tr("Return to the starting example"));
}

void fillViewMenu(QMenu* menu, Tools& tools, MainWindow& window)
{
    CentralWidget& central = window.central();
    tools.explore = add(menu, "explore", QObject::tr("&Explore"), Qt::Key_F6, [&central] {
        const bool isThere = central.activity() == Activity::Explore && !central.isFilled();
        isThere ? central.showFirstScreen() : central.turnTo(Activity::Explore);
    });
    tools.explore->setToolTip(QObject::tr("The controls, the diagram and the stereo picture"));
    menu->addMenu(QObject::tr("&Beside the Diagram"))->addActions(central.topicActions());
    menu->addActions(central.layoutActions());
    menu->addSeparator();
    menu->addActions(central.diagramActions());
    menu->addSeparator();
    addPreferenceMenus(menu, [&window] { window.refresh(); });
}

void fillFigureMenu(QMenu* menu, MainWindow& window, QtWorkspace& workspace)
{
    Study& study = workspace.study();
    add(menu, "step-back", QObject::tr("&Previous Step"), Qt::ALT | Qt::Key_Left,
        [&study] { study.step(-1); });
    add(menu, "step-on", QObject::tr("&Next Step"), Qt::ALT | Qt::Key_Right,
        [&study] { study.step(1); });
    menu->addSeparator();
    addFigureMenus(*menu, workspace, "figure-");
    menu->addSeparator();
    add(menu, "mark", QObject::tr("&Mark the Figure…"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
        [&window] { window.central().annotationTool().showMenu(); });
    QAction* ghost = add(menu, "ghost", QObject::tr("Leave a &Ghost"), Qt::CTRL | Qt::Key_G,
                         [&workspace] { toggleGhost(workspace); });
    ghost->setToolTip(QObject::tr(
        "Keep the present setup in the figures as grey dots, to compare the next with"));
    ghost->setCheckable(true);
    workspace.follow(ghost, Change::DiagramOptions, [ghost, &workspace] {
        ghost->setChecked(workspace.setup().ghost.has_value());
    });
    add(menu, "symbols", QObject::tr("&Rename Symbols…"), {},
        [&workspace, &window] { editSymbols(workspace, &window); });
    menu->addAction(makeSwitch(menu, "per-eye", QObject::tr("Lengths per &Eye"), workspace,
                               [](Setup& setup) -> bool& { return setup.notation.isPerEye; }));
}

void fillShotsMenu(QMenu* menu, MainWindow& window)
{
    using enum ui::CommandId;
    QtWorkspace& workspace = window.workspace();
    const auto run = [&window](ui::CommandId command) {
        finishTyping();
        perform({command}, window.workspace(), window.feedback());
    };
    QAction* open = add(menu, "shots", QObject::tr("&Lay Out Shots"), Qt::Key_F9,
                        [run, &workspace] { run(workspace.playhead() ? CloseShots : OpenShots); });
    open->setToolTip(QObject::tr("A sequence of shots with keyframes, and its depth script"));
    open->setCheckable(true);
    add(menu, "example-shots", QObject::tr("Open the &Example Shots"), {},
        [run] { run(OpenExampleShots); });
    menu->addSeparator();
    const QList whileOpen{
        add(menu, "play-or-pause", QObject::tr("&Play or Pause"), Qt::CTRL | Qt::Key_Space,
            [run] { run(PlayShots); }),
        add(menu, "add-shot", QObject::tr("&Add Shot"), {}, [run] { run(AddShot); }),
        add(menu, "export-shots", QObject::tr("Save as Stereo &Video…"), {},
            [&window] { window.exports().exportShots(); })};
    const auto follow = [=, &workspace] {
        open->setChecked(workspace.playhead().has_value());
        for (QAction* action : whileOpen) {
            action->setEnabled(workspace.playhead().has_value());
        }
    };
    workspace.follow(menu, Change::Shots, follow);
    QObject::connect(open, &QAction::triggered, menu, follow); // Opening may have been refused.
}

void fillTeachMenu(QMenu* menu, Tools& tools, MainWindow& window)
{
    tools.course = add(menu, "course", QObject::tr("&Course and Exercises"), Qt::Key_F2,
                       [&window] { window.workspace().study().openContents(); });
    QMenu* experiments = menu->addMenu(QObject::tr("Experiments on Your E&yes"));
    for (const ExperimentSpec& spec : experimentTable()) {
        experiments
            ->addAction(plainText(spec.title), &window,
                        [&window, &spec] { showExperiment(window.workspace(), spec.id, &window); })
            ->setObjectName("try-" + toQString(spec.id));
    }
    experiments->addSeparator();
    add(experiments, "class-results", QObject::tr("Show the Class's &Results…"), {},
        [&window] { window.files().chooseClassResults(); });
    QMenu* renderers = menu->addMenu(QObject::tr("Students' Renderers"));
    add(renderers, "check-renderer", QObject::tr("&Check Your Renderer…"), {},
        [&window] { showRendererCheck(window.workspace(), window.feedback(), &window); });
    add(renderers, "check-kit", QObject::tr("Write an &Assignment…"), {},
        [&window] { saveCheckKit(window.workspace(), window.feedback(), &window); });
    add(renderers, "check-folder", QObject::tr("Check a &Folder of Submissions…"), {},
        [&window] { checkSubmittedFolder(window.workspace(), window.feedback(), &window); });
    add(menu, "glossary", QObject::tr("&Glossary"), Qt::Key_F3,
        [&window] { showGlossary(window.workspace().wording(), &window); });
    add(menu, "formulas", QObject::tr("&Formula Sheet"), Qt::SHIFT | Qt::Key_F3,
        [&window] { showFormulaSheet(window.workspace(), window.feedback(), &window); });
    menu->addSeparator();
    SlidesPanel& slides = window.central().slides();
    tools.keepSlide =
        add(menu, "keep-slide", QObject::tr("&Keep as Slide…"), Qt::CTRL | Qt::Key_K, [&slides] {
            finishTyping();
            slides.keep();
        });
    slides.fillNewMenu(*menu->addMenu(QObject::tr("&New Slide")));
    add(menu, "paste-copied-slides", QObject::tr("P&aste Slides"), Qt::CTRL | Qt::SHIFT | Qt::Key_V,
        [&slides] { slides.paste(); });
    CentralWidget& central = window.central();
    tools.slides = add(menu, "slides", QObject::tr("My &Slides"), Qt::Key_F4, [&central] {
        const bool isThere = central.activity() == Activity::Prepare && !central.isFilled();
        central.turnTo(isThere ? Activity::Explore : Activity::Prepare);
    });
    tools.slides->setCheckable(true);
    QObject::connect(&central, &CentralWidget::arranged, tools.slides,
                     [panel = tools.slides, &central] {
                         panel->setChecked(central.activity() == Activity::Prepare);
                     });
    QAction* house = add(menu, "house-style", QObject::tr("&House Style…"), {},
                         [&window] { editHouseStyle(window.workspace(), &window); });
    tools.present =
        add(menu, "present", QObject::tr("&Present"), Qt::Key_F5, [&window] { window.present(); });
    tools.present->setToolTip(
        QObject::tr("The open lesson, or your slides, or the figure on show"));
    menu->addSeparator();
    QAction* room = add(menu, "room", QObject::tr("&Room and Display…"), {}, [&window] {
        finishTyping();
        askAboutRoom(window.workspace(), &window.feedback(), &window);
    });
    QAction* worksheet = add(menu, "worksheet", QObject::tr("&Worksheet…"), {},
                             [&window] { window.exports().exportWorksheet(); });
    QAction* marking = add(menu, "grade", QObject::tr("&Mark Homework…"), {}, [&window] {
        markHomework(window.workspace(), window.files(), &window);
    });
    tools.forLecture = {house, room, worksheet, marking, tools.exportFigures};
}

void fillHelpMenu(QMenu* menu, MainWindow& window, Tools& tools)
{
    tools.search = add(menu, "search", QObject::tr("&Search…"), {}, [&window] { window.search(); });
    tools.search->setShortcuts({Qt::CTRL | Qt::Key_F, Qt::CTRL | Qt::Key_P});
    tools.search->setToolTip(QObject::tr("Find a command, a figure or a lesson"));
    add(menu, "manual", QObject::tr("&Manual"), Qt::Key_F1, [&window] { showManual(&window); });
    add(menu, "shortcuts", QObject::tr("&Keyboard Shortcuts"), Qt::CTRL | Qt::Key_Slash,
        [&window, tools] {
            showShortcuts(window, {tools.undo, tools.redo}, window.central().slides().commands());
        });

    add(menu, "about", QObject::tr("&About Parallax Lab"), {}, [&window] {
        QMessageBox::about(
            &window, QObject::tr("About Parallax Lab"),
            QObject::tr(
                "Parallax Lab %1 teaches how stereo cameras are chosen, after the method of "
                "the VGL graphics library.\n\nIt is free software under the GNU General "
                "Public License, version 3 or later, and comes with no warranty.")
                .arg(QApplication::applicationVersion()));
    });
}

} // namespace

Tools addMenus(MainWindow& window)
{
    QtWorkspace& workspace = window.workspace();
    FileCommands& files = window.files();
    CentralWidget& central = window.central();
    QMenuBar* bar = window.menuBar();
    Tools tools;
    fillFileMenu(bar->addMenu(QObject::tr("&File")), tools, window, files, window.exports());
    fillEditMenu(bar->addMenu(QObject::tr("&Edit")), tools, workspace);
    fillViewMenu(bar->addMenu(QObject::tr("&View")), tools, window);
    fillFigureMenu(bar->addMenu(QObject::tr("Fi&gure")), window, workspace);
    fillSceneMenu(bar->addMenu(QObject::tr("&Scene")), workspace, files);
    tools.fullScreen =
        fillPictureMenu(bar->addMenu(QObject::tr("&Picture")), workspace, central.preview());
    fillShotsMenu(bar->addMenu(QObject::tr("Sh&ots")), window);
    fillMistakeMenu(bar->addMenu(QObject::tr("&Mistakes")), workspace, window.feedback());
    fillTeachMenu(bar->addMenu(QObject::tr("&Teach")), tools, window);
    fillHelpMenu(bar->addMenu(QObject::tr("&Help")), window, tools);
    return tools;
}

} // namespace parallax::app
