#include "app/shell/export_dialog.h"

#include "app/document/course.h"
#include "app/document/language.h"
#include "app/document/user_error.h"
#include "app/export/figure_export.h"
#include "app/export/painted_files.h"
#include "app/views/widgets.h"
#include "core/model/editing.h"

#include <parallax/solve.h>

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSlider>

namespace parallax::app {
namespace {

constexpr QSize previewSize(640, 400);

bool isDeck(const QString& what)
{
    return QStringList{"steps", "derivations", "slides", "lesson"}.contains(what);
}

/// Each item is an id and its text.
QComboBox* makeList(const char* name, const QList<std::pair<QString, QString>>& items)
{
    auto* list = new QComboBox;
    list->setObjectName(name);
    for (const auto& [id, text] : items) {
        list->addItem(text, id);
    }
    return list;
}

QLineEdit* makeField(const char* name, const QString& text, const QString& hint)
{
    auto* field = new QLineEdit(text);
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    return field;
}

QCheckBox* makeCheck(const QString& name, const QString& text, bool isOn)
{
    auto* check = new QCheckBox(text);
    check->setObjectName(name);
    check->setChecked(isOn);
    return check;
}

QWidget* inGrid(const QList<QWidget*>& widgets, int columns)
{
    auto* holder = new QWidget;
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(4);
    for (int index = 0; index < widgets.size(); ++index) {
        grid->addWidget(widgets[index], index / columns, index % columns);
    }
    return holder;
}

/// Calls `visit` with each control's name in the settings, and the property that holds its choice.
template <typename Visit> void forEachControl(const QObject& dialog, Visit visit)
{
    for (QWidget* control : dialog.findChildren<QWidget*>()) {
        const char* property = qobject_cast<QComboBox*>(control) != nullptr   ? "currentIndex"
                               : qobject_cast<QCheckBox*>(control) != nullptr ? "checked"
                               : qobject_cast<QLineEdit*>(control) != nullptr ? "text"
                                                                              : nullptr;
        if (property != nullptr) {
            visit("export/" + control->objectName(), *control, property);
        }
    }
}

} // namespace

ExportDialog::ExportDialog(const Work& work, const Place& place, QWidget* parent)
    : QDialog(parent), m_work(work), m_place(place), m_form(new QFormLayout),
      m_preview(makeLabel({}, "placeholder")), m_page(new QSlider(Qt::Horizontal)),
      m_remark(makeLabel({}))
{
    setWindowTitle(tr("Export"));
    m_preview->setObjectName("export-preview");
    m_preview->setFixedSize(previewSize + QSize(32, 32));
    m_preview->setAlignment(Qt::AlignCenter);
    m_page->setAccessibleName(tr("Slide on show"));
    m_remark->setObjectName("export-remark");
    m_remark->setWordWrap(true);
    m_remark->setMinimumHeight(40);
    m_form->setSpacing(8);
    addContentRows(*m_form);
    addLookRows(*m_form);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_copy = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
    m_export = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    m_export->setDefault(true);
    connect(m_copy, &QPushButton::clicked, this, [this] { done(copyRequested); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->addWidget(m_preview, 0, 0);
    grid->addWidget(m_page, 1, 0);
    grid->addWidget(m_remark, 2, 0, 2, 1);
    grid->addLayout(m_form, 0, 1, 3, 1);
    grid->addWidget(buttons, 3, 1);

    suggestSweep();
    const QSettings settings;
    forEachControl(*this, [&](const QString& key, QWidget& control, const char* property) {
        control.setProperty(property, settings.value(key, control.property(property)));
        if (auto* list = qobject_cast<QComboBox*>(&control)) {
            connect(list, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
        } else if (auto* check = qobject_cast<QCheckBox*>(&control)) {
            connect(check, &QCheckBox::toggled, this, &ExportDialog::refresh);
        } else {
            connect(qobject_cast<QLineEdit*>(&control), &QLineEdit::textChanged, this,
                    &ExportDialog::refresh);
        }
    });
    connect(findChild<QComboBox*>("swept"), &QComboBox::activated, this,
            &ExportDialog::suggestSweep);
    connect(m_page, &QSlider::valueChanged, this, &ExportDialog::refresh);
    refresh();
}

void ExportDialog::addContentRows(QFormLayout& form)
{
    form.addRow(tr("What"), makeList("what", {{"figure", tr("This figure")},
                                              {"steps", tr("Its steps, as a deck")},
                                              {"derivations", tr("All derivations, as a deck")},
                                              {"all", tr("Every figure, a file each")},
                                              {"sweep", tr("A sweep of one parameter")},
                                              {"slides", tr("My slides, as a deck")},
                                              {"lesson", tr("A lesson, as a deck")}}));
    QList<std::pair<QString, QString>> lessons{{"all", tr("The whole course")}};
    for (const Lesson& lesson : loadCourse()) {
        lessons.append({toQString(lesson.id), lesson.title});
    }
    QComboBox* lessonList = makeList("lesson", lessons);
    lessonList->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    form.addRow(tr("Lesson"), lessonList);

    QList<std::pair<QString, QString>> parameters;
    for (const ParameterSpec& spec : parameterTable()) {
        if (spec.number() != nullptr) {
            parameters.append(
                {toQString(spec.key), plainText(spec.label) + " (" + toQString(spec.key) + ")"});
        }
    }
    QComboBox* swept = makeList("swept", parameters);
    swept->setCurrentIndex(swept->findData("z_far"));
    QWidget* ends = inGrid({makeLabel(tr("from")), makeField("from", {}, tr("from")),
                            makeLabel(tr("to")), makeField("to", {}, tr("to")),
                            makeLabel(tr("frames")), makeField("frames", "25", tr("frames"))},
                           4);
    m_sweep = inGrid({swept, ends}, 1);
    form.addRow(tr("Sweep"), m_sweep);
    const QStringList names{"SVG", "PDF", "PNG", tr("TikZ, for LaTeX"), tr("PowerPoint, editable"),
                            "GIF", "MP4"};
    QList<std::pair<QString, QString>> formats;
    for (const QString& suffix : exportSuffixes()) {
        formats.append({suffix, names.at(formats.size())});
    }
    form.addRow(tr("Format"), makeList("format", formats));
}

void ExportDialog::addLookRows(QFormLayout& form)
{
    form.addRow(tr("Shape"),
                makeList("shape", {{"16:9", "16:9"}, {"4:3", "4:3"}, {"cropped", tr("Cropped")}}));
    form.addRow(tr("Width in pixels"), makeField("width", "1920", tr("Width in pixels")));
    form.addRow(
        tr("Theme"),
        makeList("theme", {{"light", tr("Light")}, {"dark", tr("Dark")}, {"print", tr("Print")}}));
    QComboBox* textSize = makeList(
        "text-size",
        {{"80", tr("Small")}, {"100", tr("Usual")}, {"115", tr("Large")}, {"130", tr("Larger")}});
    textSize->setCurrentIndex(1);
    form.addRow(tr("Text size"), textSize);
    form.addRow(tr("Numbers"), makeList("numbers", {{"shown", tr("Shown")},
                                                    {"symbols", tr("Symbols only")},
                                                    {"blanks", tr("Blanks to fill in")}}));
    form.addRow(tr("Title"), makeField("title", {}, tr("The figure's own")));
    QList<QWidget*> parts{makeCheck("has-title", tr("Title"), true),
                          makeCheck("has-formula", tr("Formula"), true)};
    for (const LayerSpec& layer : layerTable()) {
        parts.append(makeCheck(toQString(layer.id), plainText(layer.name), true));
    }
    form.addRow(tr("Show"), inGrid(parts, 3));
    form.addRow(QString(), inGrid({makeCheck("transparent", tr("Transparent background"), false),
                                   makeCheck("editable", tr("Editable text in SVG"), false)},
                                  1));
}

void ExportDialog::suggestSweep()
{
    const ParameterSpec& spec = *findParameter(chosen("swept").toStdString());
    const Range range = draggableRange(spec, m_work.setup.parameters);
    const double now = effectiveValue(spec, solve(m_work.setup.parameters));
    const double other =
        std::clamp(now == 0 ? spec.number()->slider.high : 2 * now, range.low, range.high);
    for (const auto& [name, value] : {std::pair("from", now), {"to", other}}) {
        // Sweeps are read as the command line reads them, where a dot is always decimal.
        findChild<QLineEdit*>(name)->setText(toQString(
            formatAmount(spec.amount(roundedTowardsZero(value * (1 + 1e-12), usualDigits)), '.')));
    }
}

QString ExportDialog::chosen(const char* name) const
{
    const auto* list = findChild<QComboBox*>(name);
    return list != nullptr ? list->currentData().toString() : findChild<QLineEdit*>(name)->text();
}

bool ExportDialog::isOn(const QString& name) const
{
    return findChild<QCheckBox*>(name)->isChecked();
}

QString ExportDialog::suffix() const
{
    return chosen("format");
}

ExportFlags ExportDialog::flags() const
{
    ExportFlags flags;
    for (const char* name : {"shape", "width", "theme", "text-size", "numbers", "title"}) {
        flags[name] = chosen(name);
    }
    const auto setIf = [&](bool isSet, const char* name, const QString& value = {}) {
        if (isSet) {
            flags[name] = value;
        }
    };
    setIf(!isOn("has-title"), "no-title");
    setIf(!isOn("has-formula"), "no-formula");
    setIf(isOn("transparent"), "transparent");
    setIf(isOn("editable"), "text", "editable");
    for (const LayerSpec& layer : layerTable()) {
        setIf(!isOn(toQString(layer.id)), "hide", flags.value("hide") + "," + toQString(layer.id));
    }
    const QString what = chosen("what");
    setIf(what == "derivations", "derivations");
    setIf(what == "lesson", "lesson", chosen("lesson"));
    setIf(!QStringList{"derivations", "slides", "lesson"}.contains(what), "figure",
          what == "all" ? what : toQString(m_place.figure->id));
    setIf(what == "figure" || what == "sweep", "step", QString::number(m_place.step + 1));
    setIf(isDeck(what) || (what == "sweep" && (suffix() == "pdf" || suffix() == "pptx")), "deck");
    setIf(what == "sweep", "sweep", chosen("swept") + "=" + chosen("from") + ":" + chosen("to"));
    setIf(what == "sweep", "frames", chosen("frames"));
    return flags;
}

void ExportDialog::refresh()
{
    // Only the formats that suit the choice can be chosen.
    const QString what = chosen("what");

    auto* formats = findChild<QComboBox*>("format");
    const QStringList suitable = isDeck(what) ? QStringList{"pdf", "pptx"}
                                              : exportSuffixes().mid(0, what == "sweep" ? -1 : 5);
    if (!suitable.contains(suffix())) {
        formats->setCurrentIndex(formats->findData(suitable.front()));
        return;
    }
    m_form->setRowVisible(m_sweep, what == "sweep");
    m_form->setRowVisible(findChild<QComboBox*>("lesson"), what == "lesson");
    try {
        if (what == "slides" && m_work.slides.empty()) {
            throw BadInput(tr("You have no slides yet. “Keep as Slide” makes one."));
        }
        const Sequence sequence = sequenceFrom(flags(), m_work);
        const ExportOptions options = exportOptionsFrom(flags());
        const auto count = static_cast<int>(sequence.slides.size());
        const QSignalBlocker quiet(m_page);
        m_page->setMaximum(count - 1);
        m_page->setVisible(count > 1);
        Page page =
            layOutPages({sequence.slides.at(static_cast<std::size_t>(m_page->value()))}, options)
                .front();
        const QSize pixels = page.pixels.toSize();
        page.pixels.scale(previewSize * devicePixelRatioF(), Qt::KeepAspectRatio);
        QImage image = asImage(page, options);
        image.setDevicePixelRatio(devicePixelRatioF());
        m_preview->setPixmap(QPixmap::fromImage(image));
        const QString size = tr("%1×%2 pixels.").arg(pixels.width()).arg(pixels.height());
        m_remark->setText(
            count > 1 ? tr("Slide %1 of %2, %3").arg(m_page->value() + 1).arg(count).arg(size)
                      : size);
        setStyleState(m_remark, "role", "muted");
        m_export->setEnabled(true);
        m_copy->setEnabled(count == 1);
    } catch (const UserError& error) {
        m_remark->setText(error.message().toHtmlEscaped());
        setStyleState(m_remark, "role", "refusal");
        m_export->setEnabled(false);
        m_copy->setEnabled(false);
    }
}

void ExportDialog::done(int result)
{
    if (result != QDialog::Rejected) {
        QSettings settings;
        forEachControl(*this, [&](const QString& key, QWidget& control, const char* property) {
            // A title belongs to one figure.
            if (control.objectName() != "title") {
                settings.setValue(key, control.property(property));
            }
        });
        QVariantMap look;
        for (const auto& [name, value] : flags().toStdMap()) {
            if (!QStringList{"title", "figure", "step", "deck", "derivations", "lesson", "sweep",
                             "frames"}
                     .contains(name)) {
                look[name] = value;
            }
        }
        settings.setValue("export/look", look);
    }
    QDialog::done(result);
}

ExportFlags rememberedLook()
{
    ExportFlags flags;
    for (const auto& [name, value] : QSettings().value("export/look").toMap().toStdMap()) {
        flags[name] = value.toString();
    }
    return flags;
}

} // namespace parallax::app
