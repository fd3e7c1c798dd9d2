#include "app/shell/photo/photo_panel.h"

#include "app/language/language.h"
#include "app/shell/photo/photo_commands.h"
#include "app/views/choice_list.h"
#include "app/views/controls/number_field.h"
#include "app/views/widgets.h"
#include "core/workspace/photo_edits.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

#include <array>
#include <cmath>

namespace parallax::app {
namespace {

void addWide(QGridLayout& grid, QWidget* widget)
{
    grid.addWidget(widget, grid.rowCount(), 0, 1, 2);
}

} // namespace

PhotoPanel::PhotoPanel(QtWorkspace& workspace, Feedback& feedback, PhotoCommands& commands)
    : m_workspace(workspace), m_feedback(feedback), m_commands(commands)
{
    setObjectName("photo-panel");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 7, 0, 6);
    grid->setSpacing(3);
    addWide(*grid, makeLabel(tr("Photograph"), "group"));
    QLabel* name = makeElidedLabel({}, "muted");
    addWide(*grid, name);
    follow(name, [name](const ui::PhotoControls& photo) { name->setText(toQString(photo.name)); });

    QToolButton* measure =
        makeButton("measure-photo", tr("Measure It"), tr("Match the two pictures"),
                   [this] { m_commands.editAndMeasure([] {}); });
    addWide(*grid, measure);
    follow(measure, [measure](const ui::PhotoControls& photo) {
        measure->setVisible(photo.awaitsMeasuring);
    });

    auto* figures = new ChoiceList<const FigureSpec*>("photo-figures");
    figures->setAccessibleName(tr("Figure"));
    figures->setPlaceholderText(tr("Figure"));
    figures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const FigureId id : {FigureId::PhotoHistogram, FigureId::PhotoRays, FigureId::PhotoInSpace,
                              FigureId::PhotoRows, FigureId::MatchingCost}) {
        figures->add(&specOf(id), plainText(specOf(id).title));
    }
    figures->onChosen(
        [this](const FigureSpec* figure) { m_workspace.navigator().show({figure, 0}); });
    workspace.follow(figures, Change::Figure,
                     [this, figures] { figures->select(m_workspace.navigator().shown().figure); });
    addWide(*grid, figures);

    addLayout(*grid);
    addAlignment(*grid);
    addCameras(*grid);
    addPoint(*grid);
    addShift(*grid);
    addCrop(*grid);
    addWide(*grid, makeButton("save-photo", tr("Save the Result…"),
                              tr("As an anaglyph, side by side, an MPO or a wiggle"),
                              [this] { m_commands.saveResult(); }));
    for (QToolButton* button : findChildren<QToolButton*>()) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    workspace.follow(this, Change::Scene,
                     [this] { setHidden(!specOf(m_workspace.setup().scene).isPhoto()); });
}

void PhotoPanel::follow(QObject* owner, const std::function<void(const ui::PhotoControls&)>& show)
{
    m_workspace.follow(owner, Change::Scene, [this, show] {
        if (const std::optional<ui::PhotoControls> photo = ui::photoControlsOf(m_workspace)) {
            show(*photo);
        }
    });
}

QLineEdit* PhotoPanel::addField(QGridLayout& grid, const char* name, const QString& label,
                                const std::function<std::string(const ui::PhotoControls&)>& shown,
                                void (*take)(Workspace&, std::string_view))
{
    auto* field = new NumberField;
    field->setMinimumWidth(0);
    field->setMaximumWidth(QWIDGETSIZE_MAX);
    field->setObjectName(name);
    field->setAccessibleName(label);

    field->setPlaceholderText(tr("unknown"));
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const int row = grid.rowCount();
    grid.addWidget(makeElidedLabel(label), row, 0);
    grid.addWidget(field, row, 1);
    follow(field, [field, shown](const ui::PhotoControls& photo) {
        field->setText(toQString(shown(photo)));
    });
    connect(field, &NumberField::abandoned, this, [this, field, shown] {
        field->showValue(toQString(shown(ui::photoControlsOf(m_workspace).value())));
    });
    connect(field, &QLineEdit::editingFinished, this, [this, field, take] {
        if (field->isModified()) {
            field->setModified(false);
            m_feedback.attempt([&] { take(m_workspace, field->text().toStdString()); });
        }
    });
    return field;
}

void PhotoPanel::addShift(QGridLayout& grid)
{
    const QString help =
        tr("Slides the zero-parallax plane. A positive shift moves everything away from you.");
    addField(
        grid, "photo-shift", tr("Shift"),
        [](const ui::PhotoControls& photo) {
            return formatAmount({static_cast<double>(photo.shift), units::pixel, 6}, '.');
        },
        typePhotoShift)
        ->setToolTip(help);
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("photo-shift-slider");
    slider->setAccessibleName(tr("Shift"));
    slider->setToolTip(help);
    addWide(grid, slider);
    follow(slider, [slider](const ui::PhotoControls& photo) {
        const QSignalBlocker quiet(slider);
        slider->setRange(-photo.reach, photo.reach);
        slider->setValue(photo.shift);
    });
    connect(slider, &QSlider::sliderPressed, this, [this] { m_workspace.beginGesture(); });
    connect(slider, &QSlider::sliderReleased, this, [this] { m_workspace.endGesture(); });
    connect(slider, &QSlider::valueChanged, this,
            [this](int shift) { shiftPhoto(m_workspace, shift); });
}

void PhotoPanel::addCrop(QGridLayout& grid)
{
    struct Edge {
        const char* name;
        QString label;
        double Rect::* member;
        double uncropped;
    };
    const std::array<Edge, 4> edges{{{"crop-left", tr("left"), &Rect::left, 0},
                                     {"crop-right", tr("right"), &Rect::right, 1},
                                     {"crop-top", tr("top"), &Rect::top, 0},
                                     {"crop-bottom", tr("bottom"), &Rect::bottom, 1}}};
    addWide(grid, makeElidedLabel(tr("Crop")));
    int place = 2 * grid.rowCount();
    for (const Edge& edge : edges) {
        auto* box = new QSpinBox;
        box->setObjectName(edge.name);
        box->setAccessibleName(tr("Crop") + ' ' + edge.label);
        box->setPrefix(edge.label + ' ');
        box->setSuffix("%");
        box->setRange(0, 90);
        box->setKeyboardTracking(false);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid.addWidget(box, place / 2, place % 2);
        ++place;
        const auto show = [this, box, edge] {
            const Photo& photo = m_workspace.setup().scene.photo;
            const QSignalBlocker quiet(box);
            box->setValue(static_cast<int>(
                std::lround(100 * std::abs(photo.crop.*edge.member - edge.uncropped))));
        };
        m_workspace.follow(box, Change::Scene, show);
        connect(box, &QSpinBox::valueChanged, this, [this, edge, show](int percent) {
            Rect crop = m_workspace.setup().scene.photo.crop;
            crop.*edge.member = std::abs(edge.uncropped - (percent / 100.0));
            m_feedback.attempt([&] { cropPhoto(m_workspace, crop); });
            show();
        });
    }
}

void PhotoPanel::addAlignment(QGridLayout& grid)
{
    const auto add = [&](const char* name, const QString& text,
                         const std::function<void(bool)>& edit, bool ui::PhotoControls::* isOn,
                         bool ui::PhotoControls::* isOffered) {
        auto* check = new QCheckBox(text);
        check->setObjectName(name);
        check->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        addWide(grid, check);
        follow(check, [=](const ui::PhotoControls& photo) {
            check->setChecked(photo.*isOn);
            check->setEnabled(photo.*isOffered);
        });
        connect(check, &QCheckBox::clicked, this, [=, this](bool isWanted) {
            m_feedback.attempt([&] { m_commands.editAndMeasure([&] { edit(isWanted); }); });
            check->setChecked(ui::photoControlsOf(m_workspace).value().*isOn);
        });
    };
    add(
        "align-photo", tr("Align the rows"),
        [this](bool isWanted) { alignPhoto(m_workspace, isWanted); }, &ui::PhotoControls::isAligned,
        &ui::PhotoControls::canAlign);
    addRemark(grid, "photo-rows", &ui::PhotoControls::rows);
    add(
        "exchange-photo", tr("Exchange left and right"),
        [this](bool /*isWanted*/) { exchangePhotoEyes(m_workspace); },
        &ui::PhotoControls::isExchanged, &ui::PhotoControls::isOwn);
}

void PhotoPanel::addRemark(QGridLayout& grid, const char* name,
                           std::string ui::PhotoControls::* text)
{
    QLabel* remark = makeParagraph({}, "muted");
    remark->setObjectName(name);
    addWide(grid, remark);
    follow(remark, [remark, text](const ui::PhotoControls& photo) {
        remark->setText(toQString(photo.*text).toHtmlEscaped());
        remark->setVisible(!(photo.*text).empty());
    });
}

void PhotoPanel::addLayout(QGridLayout& grid)
{
    auto* layouts = new QComboBox;
    layouts->setObjectName("photo-layout");
    layouts->setAccessibleName(tr("Layout"));
    layouts->setToolTip(tr("How the file holds both eyes"));
    layouts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addWide(grid, layouts);
    const auto show = [layouts](const ui::PhotoControls& photo) {
        for (const std::string& name :
             layouts->count() == 0 ? photo.layouts : std::vector<std::string>()) {
            layouts->addItem(toQString(name));
        }
        layouts->setCurrentIndex(static_cast<int>(photo.layout));
        layouts->setVisible(!photo.layouts.empty());
    };
    follow(layouts, show);
    connect(layouts, &QComboBox::activated, this, [this, show](int index) {
        if (std::cmp_not_equal(index, ui::photoControlsOf(m_workspace).value().layout)) {
            m_commands.chooseLayout(static_cast<PairLayout>(index));
            show(ui::photoControlsOf(m_workspace).value());
        }
    });
}

void PhotoPanel::addPoint(QGridLayout& grid)
{
    QLineEdit* distance = addField(grid, "photo-point-depth", tr("Point's distance"),
                                   &ui::PhotoControls::pointDepth, typePointDepth);
    distance->setToolTip(tr("Click a point whose distance you know, and type it. One point fixes "
                            "the offset, and a second one the scale."));
    QToolButton* far =
        makeButton("photo-point-far", tr("This Point Is Far Away"), distance->toolTip(),
                   [this] { m_feedback.attempt([&] { typePointDepth(m_workspace, "inf"); }); });
    QToolButton* forget = makeButton("photo-forget-points", tr("Forget the Distances"), {},
                                     [this] { forgetKnownPoints(m_workspace); });
    auto* ruler = new QCheckBox(tr("Ruler from this point"));
    ruler->setObjectName("photo-ruler");
    ruler->setToolTip(tr("Then click another point, to see how far apart they are."));
    ruler->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(ruler, &QCheckBox::clicked, this, [this, ruler](bool isWanted) {
        m_feedback.attempt([&] { useRuler(m_workspace, isWanted); });
        ruler->setChecked(ui::photoControlsOf(m_workspace).value().hasRuler);
    });
    addWide(grid, far);
    addWide(grid, forget);
    addWide(grid, ruler);
    addRemark(grid, "depth-caveat", &ui::PhotoControls::caveat);
    follow(ruler, [=](const ui::PhotoControls& photo) {
        forget->setEnabled(photo.hasKnownPoints);
        ruler->setChecked(photo.hasRuler);
    });
}

void PhotoPanel::addCameras(QGridLayout& grid)
{
    QLineEdit* lens = addField(grid, "photo-focal-length", tr("Focal length"),
                               &ui::PhotoControls::focalLength, typePhotoFocalLength);
    lens->setToolTip(tr("As for a frame of 36×24 mm. The file often gives it."));
    QLineEdit* base =
        addField(grid, "photo-base", tr("Base"), &ui::PhotoControls::base, typePhotoBase);
    base->setToolTip(tr("How far apart the two pictures were taken. Depths then hold if the "
                        "cameras were parallel, and the pictures not shifted."));

    QToolButton* calibrate =
        makeButton("calibrate-photo", tr("Open a Calibration…"), "OpenCV, ROS, KITTI, Middlebury",
                   [this] { m_commands.chooseCalibration(); });
    addWide(grid, calibrate);
    QToolButton* remove =
        makeButton("remove-calibration", tr("Remove the Calibration"), {}, [this] {
            m_feedback.attempt(
                [&] { m_commands.editAndMeasure([&] { removeCalibration(m_workspace); }); });
        });
    addWide(grid, remove);
    follow(remove,
           [remove](const ui::PhotoControls& photo) { remove->setVisible(photo.hasCalibration); });
    m_workspace.follow(this, Change::Scene, [this, lens, base, calibrate] {
        const Photo& photo = m_workspace.setup().scene.photo;
        for (QWidget* control : std::initializer_list<QWidget*>{lens, base, calibrate}) {
            control->setEnabled(!photo.files.empty());
        }
    });
}

} // namespace parallax::app
