#include "app/shell/worksheet_dialog.h"

#include "app/document/language.h"
#include "app/document/user_error.h"
#include "app/export/painted_files.h"
#include "app/export/worksheet_files.h"
#include "app/paint/fonts.h"
#include "app/paint/plot_ticks.h"
#include "app/views/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace parallax::app {

WorksheetDialog::WorksheetDialog(const Notation& notation, QWidget* parent)
    : QDialog(parent), m_notation{notation.renamed}, m_kinds(new QListWidget),
      m_seed(new QLineEdit("1")), m_count(new QLineEdit("1")), m_format(new QComboBox),
      m_key(new QCheckBox(tr("Also write the answer key, as a second file"))),
      m_preview(makeLabel({}, "card")), m_refusal(makeParagraph({}, "refusal"))
{
    setWindowTitle(tr("Worksheet"));
    for (const ExerciseKind& kind : exerciseTable()) {
        auto* item = new QListWidgetItem(plainText(kind.title), m_kinds);
        item->setData(Qt::UserRole, toQString(kind.id));
        item->setCheckState(Qt::Checked);
    }
    m_kinds->setMinimumHeight(scaled(260));
    m_seed->setObjectName("seed");
    m_count->setObjectName("count");
    m_refusal->setObjectName("refusal");
    m_format->addItems({"PDF", "LaTeX", "Moodle XML"});
    m_key->setChecked(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    m_export->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout;
    form->addRow(tr("Exercises"), m_kinds);
    form->addRow(tr("Variants"), m_count);
    form->addRow(tr("Seed"), m_seed);
    form->addRow(tr("Format"), m_format);
    form->addRow(m_key);
    form->addRow(m_refusal);
    auto* grid = new QGridLayout(this);
    grid->setSpacing(8);
    form->setContentsMargins(8, 0, 0, 0);
    grid->addWidget(m_preview, 0, 0, 2, 1);
    grid->addLayout(form, 0, 1);
    grid->addWidget(buttons, 1, 1);

    connect(m_kinds, &QListWidget::itemChanged, this, &WorksheetDialog::refresh);
    connect(m_seed, &QLineEdit::textChanged, this, &WorksheetDialog::refresh);
    connect(m_count, &QLineEdit::textChanged, this, &WorksheetDialog::refresh);
    connect(m_format, &QComboBox::currentIndexChanged, this,
            [this] { m_key->setEnabled(suffix() != "xml"); });
    refresh();
}

ExportFlags WorksheetDialog::flags() const
{
    QStringList kinds;
    for (int row = 0; row < m_kinds->count(); ++row) {
        if (const QListWidgetItem* item = m_kinds->item(row); item->checkState() == Qt::Checked) {
            kinds.append(item->data(Qt::UserRole).toString());
        }
    }
    return {{"seed", m_seed->text()}, {"count", m_count->text()}, {"kinds", kinds.join(',')}};
}

QString WorksheetDialog::suffix() const
{
    return worksheetSuffixes().at(m_format->currentIndex());
}

bool WorksheetDialog::wantsKey() const
{
    return m_key->isEnabled() && m_key->isChecked();
}

void WorksheetDialog::refresh()
{
    try {
        const Figure page = buildWorksheetPages(worksheetFrom(flags()), 1,
                                                typesetterFor(wordingOf(m_notation)), plotTicks)
                                .front();
        QImage image =
            asImage({page, {}, QSizeF(page.size.x, page.size.y) * devicePixelRatioF() / 2}, {});
        image.setDevicePixelRatio(devicePixelRatioF());
        m_preview->setPixmap(QPixmap::fromImage(image));
        m_refusal->clear();
    } catch (const BadInput& error) {
        m_refusal->setText(error.message().toHtmlEscaped());
    }
    m_export->setEnabled(m_refusal->text().isEmpty());
}

} // namespace parallax::app
