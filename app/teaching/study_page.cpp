#include "app/teaching/study_page.h"

#include "app/views/widgets.h"

#include <QBoxLayout>
#include <QToolButton>

namespace parallax::app {

QVBoxLayout* startPage(const QString& whereHtml, const QString& titleHtml)
{
    auto* body = new QWidget;
    body->setProperty("role", "paper");
    body->setStyleSheet(QString("QLabel[wordWrap=true] { font-size: %1px; }").arg(scaled(14)));
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(scaled(6));
    if (!whereHtml.isEmpty()) {
        column->addWidget(makeParagraph(whereHtml, "muted"));
    }
    QLabel* title = makeParagraph(titleHtml, "heading");
    title->setObjectName("study-title");
    title->setStyleSheet(QString("QLabel#study-title { font-size: %1px; }").arg(scaled(17)));
    column->addWidget(title);
    return column;
}

QWidget* makeContentsButton(Study& study)
{
    return makeButton("contents", QObject::tr("Contents"),
                      QObject::tr("Return to the list of lessons and exercises"),
                      [&study] { study.openContents(); });
}

QWidget* emphasised(QWidget* button)
{
    button->setProperty("role", "main");
    return button;
}

} // namespace parallax::app
