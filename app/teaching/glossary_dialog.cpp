#include "app/teaching/glossary_dialog.h"

#include "app/paint/rich_text.h"
#include "app/views/widgets.h"
#include "core/model/glossary.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLineEdit>
#include <QTextBrowser>
#include <QTextDocumentFragment>

namespace parallax::app {

namespace {

QStringList glossaryRows(const Wording& wording)
{
    QStringList rows;
    const auto add = [&](const QString& name, const Message& meaning,
                         const std::optional<Message>& others) {
        rows.append(QString("<tr><td>%1</td><td>%2</td><td>%3</td></tr>")
                        .arg(name, richText(meaning, wording),
                             others ? richText(*others, wording) : QString()));
    };
    for (const Keyword& keyword : keywordTable()) {
        add("<b>" + richText(keyword.name, wording) + "</b>", keyword.meaning, keyword.otherNames);
    }
    for (const QuantitySpec& spec : quantityTable()) {
        add(richText(pattern("%1").with(spec.quantity), wording), meaningOf(spec.quantity),
            otherNamesOf(spec.quantity));
    }
    return rows;
}

} // namespace

void showGlossary(const Wording& wording, QWidget* parent)
{
    QDialog* dialog = makeSideWindow("glossary", QObject::tr("Glossary"), parent);
    auto* search = new QLineEdit;
    search->setPlaceholderText(QObject::tr("Search"));
    search->setAccessibleName(search->placeholderText());
    auto* table = new QTextBrowser;
    table->setAccessibleName(dialog->windowTitle());
    const auto filter = [table, rows = glossaryRows(wording)](const QString& typed) {
        QString html =
            QString(
                "<table width='100%' cellpadding='5'><tr><th align='left' width='18%'>%1</th><th "
                "align='left' width='50%'>%2</th><th align='left'>%3</th></tr>")
                .arg(QObject::tr("Term"), QObject::tr("Meaning"), QObject::tr("Also called"));
        for (const QString& row : rows) {
            if (QTextDocumentFragment::fromHtml(row).toPlainText().contains(typed.simplified(),
                                                                            Qt::CaseInsensitive)) {
                html += row;
            }
        }
        table->setHtml(html + "</table>");
    };
    QObject::connect(search, &QLineEdit::textChanged, table, filter);
    filter({});
    dialog->layout()->addWidget(search);
    dialog->layout()->addWidget(table);
    dialog->show();
}

} // namespace parallax::app
