#include "app/teaching/option_button.h"

#include "app/views/widgets.h"

#include <QBoxLayout>
#include <QPainter>
#include <QStyleOption>
#include <QTextDocumentFragment>

namespace parallax::app {

OptionButton::OptionButton(const QString& name, const QString& html,
                           const std::function<void()>& run, const QString& remark)
{
    setObjectName(name);
    setProperty("role", "option");
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    // A button's usual fixed height would reserve lines that the wrapped text does not need.
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setAccessibleName(QTextDocumentFragment::fromHtml(html + " " + remark).toPlainText().trimmed());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 4);
    row->addWidget(makeParagraph(html), 1);
    row->addWidget(makeLabel(remark, "muted"));
    connect(this, &QAbstractButton::clicked, this, run);
}

void OptionButton::judge(bool isRight)
{
    setStyleState(this, "verdict", isRight ? "right" : "wrong");
}

void OptionButton::paintEvent(QPaintEvent* /*event*/)
{
    QStyleOption option;
    option.initFrom(this);
    QPainter painter(this);
    style()->drawPrimitive(QStyle::PE_Widget, &option, &painter, this);
}

} // namespace parallax::app
