#include "app/shell/menus.h"

#include "app/document/language.h"
#include "app/shell/export_commands.h"
#include "app/shell/help_dialogs.h"
#include "app/shell/main_window.h"
#include "app/shell/picture_menus.h"
#include "app/shell/preferences.h"
#include "app/shell/symbols_dialog.h"
#include "app/shell/workbench.h"
#include "app/teaching/glossary_dialog.h"
#include "app/teaching/slides_panel.h"
#include "app/views/controls/choice_controls.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>

namespace parallax::app {
namespace {

QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
             const std::function<void()>& run)
{
    QAction* action = menu->addAction(text, keys, menu, run);
    action->setObjectName(name);
    return action;
}

void fillFileMenu(QMenu* menu, QMainWindow& window, FileCommands& files, ExportCommands& exports)
{
    add(menu, "open", QObject::tr("&Open…"), QKeySequence::Open,
        [&files] { files.chooseAndOpen(); });
    QMenu* recent = menu->addMenu(QObject::tr("Open &Recent"));
    recent->setObjectName("recent");
    QObject::connect(recent, &QMenu::aboutToShow, recent,
                     [recent, &files] { files.fillRecentMenu(*recent); });
    add(menu, "save", QObject::tr("&Save"), QKeySequence::Save, [&files] { files.save(); });
    add(menu, "save-as", QObject::tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
        [&files] { files.saveAs(); });
    menu->addSeparator();
    add(menu, "export", QObject::tr("&Export Figures…"), Qt::CTRL | Qt::Key_E, [&exports] {
        exports.exportFigures();
    })->setIconText(QObject::tr("Export…"));
    add(menu, "copy-figure", QObject::tr("&Copy Figure"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
        [&exports] { exports.copyFigure(); });
    add(menu, "export-picture", QObject::tr("Save or Copy the &Picture…"),
        Qt::CTRL | Qt::SHIFT | Qt::Key_E, [&exports] { exports.exportPicture(); });
    menu->addSeparator();
    add(menu, "quit", QObject::tr("&Quit"), Qt::CTRL | Qt::Key_Q, [&window] { window.close(); });
}

void fillEditMenu(QMenu* menu, Document& document)
{
    QAction* undo = document.histories().createUndoAction(menu, QObject::tr("&Undo"));
    undo->setObjectName("undo");
    undo->setIconText(QObject::tr("Undo"));
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = document.histories().createRedoAction(menu, QObject::tr("&Redo"));
    redo->setObjectName("redo");
    redo->setIconText(QObject::tr("Redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    add(menu, "refit", QObject::tr("Re&fit Objects"), Qt::CTRL | Qt::Key_R,
        [&document] {
            document.edit(refitted(withProbeInScene(document.setup())),
                          QObject::tr("Refit objects"));
        })
        ->setToolTip(
            QObject::tr("Lay the objects out again between the nearest and farthest planes"));
    add(menu, "reset", QObject::tr("Re&set"), {}, [&document] {
        document.change(QObject::tr("Reset"), [](Setup& setup) {
            Setup fresh = refitted({});
            fresh.notation = setup.notation;
            setup = fresh;
        });
    })->setToolTip(QObject::tr("Return to the starting example"));
}

void fillFigureMenu(QMenu* menu, QMainWindow& window, Document& document, Stage& stage,
                    Study& study)
{
    add(menu, "step-back", QObject::tr("&Previous Step"), Qt::ALT | Qt::Key_Left,
        [&study] { study.step(-1); });
    add(menu, "step-on", QObject::tr("&Next Step"), Qt::ALT | Qt::Key_Right,
        [&study] { study.step(1); });
    QMenu* derivations = menu->addMenu(QObject::tr("&Derivations"));
    QMenu* others = menu->addMenu(QObject::tr("&Other Figures"));
    for (const FigureSpec& spec : figureTable()) {
        (spec.steps != nullptr ? derivations : others)
            ->addAction(plainText(spec.title), menu, [&stage, &spec] { stage.show({&spec, 0}); })
            ->setObjectName("figure-" + toQString(spec.id));
    }
    menu->addSeparator();
    add(menu, "symbols", QObject::tr("&Rename Symbols…"), {},
        [&document, &window] { editSymbols(document, &window); });
    menu->addAction(makeSwitch(menu, "per-eye", QObject::tr("Lengths per &Eye"), document,
                               [](Setup& setup) -> bool& { return setup.notation.isPerEye; }));
}

void fillTeachMenu(QMenu* menu, MainWindow& window)
{
    add(menu, "course", QObject::tr("&Course and Exercises"), Qt::Key_F2, [&window] {
        window.study().openContents();
    })->setIconText(QObject::tr("Course"));
    add(menu, "glossary", QObject::tr("&Glossary"), Qt::Key_F3,
        [&window] { showGlossary(window.document().wording(), &window); });
    menu->addSeparator();
    SlidesPanel& slides = window.workbench().slides();
    add(menu, "keep-slide", QObject::tr("&Keep as Slide…"), Qt::CTRL | Qt::Key_K, [&slides] {
        finishTyping();
        slides.keep();
    })->setIconText(QObject::tr("Keep as Slide"));
    QAction* panel = add(menu, "slides", QObject::tr("My &Slides"), Qt::Key_F4, [&slides] {
        slides.setHidden(!slides.isHidden());
        slides.setFocus();
    });
    panel->setCheckable(true);
    QObject::connect(menu, &QMenu::aboutToShow, panel,
                     [panel, &slides] { panel->setChecked(!slides.isHidden()); });
    add(menu, "present", QObject::tr("&Present"), Qt::Key_F5, [&window] { window.present(); });
    menu->addSeparator();
    add(menu, "worksheet", QObject::tr("&Worksheet…"), {},
        [&window] { window.exports().exportWorksheet(); });
}

void fillHelpMenu(QMenu* menu, QMainWindow& window)
{
    add(menu, "manual", QObject::tr("&Manual"), Qt::Key_F1, [&window] { showManual(&window); });
    add(menu, "shortcuts", QObject::tr("&Keyboard Shortcuts"), Qt::CTRL | Qt::Key_Slash,
        [&window] { showShortcuts(window); });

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

void addMenusAndTools(MainWindow& window)
{
    Document& document = window.document();
    FileCommands& files = window.files();
    Workbench& workbench = window.workbench();
    QMenuBar* bar = window.menuBar();
    fillFileMenu(bar->addMenu(QObject::tr("&File")), window, files, window.exports());
    fillEditMenu(bar->addMenu(QObject::tr("&Edit")), document);
    QMenu* view = bar->addMenu(QObject::tr("&View"));
    view->addActions(workbench.diagramActions());
    view->addSeparator();
    addPreferenceMenus(view, [&window] { window.refresh(); });
    fillFigureMenu(bar->addMenu(QObject::tr("Fi&gure")), window, document, window.stage(),
                   window.study());
    fillSceneMenu(bar->addMenu(QObject::tr("&Scene")), document, files);
    fillPictureMenu(bar->addMenu(QObject::tr("&Picture")), document, workbench.preview());
    fillMistakeMenu(bar->addMenu(QObject::tr("&Mistakes")), document);
    fillTeachMenu(bar->addMenu(QObject::tr("&Teach")), window);
    fillHelpMenu(bar->addMenu(QObject::tr("&Help")), window);

    QToolBar* tools = window.addToolBar(QObject::tr("Tools"));
    tools->setMovable(false);
    tools->setToolButtonStyle(Qt::ToolButtonTextOnly);
    tools->addWidget(makePresetList(document));
    for (const char* name : {"undo", "redo", "refit", "reset", "full-screen", "copy-figure",
                             "export", "course", "keep-slide", "present"}) {
        tools->addAction(window.findChild<QAction*>(name));
    }
}

} // namespace parallax::app
