#include "app/views/widgets.h"

#include <QBoxLayout>
#include <QStyle>
#include <QToolButton>

namespace parallax::app {

QLabel* makeLabel(const QString& html, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::RichText);
    label->setTextInteractionFlags(Qt::NoTextInteraction);
    label->setText(html);
    label->setProperty("role", role);
    return label;
}

QToolButton* makeButton(const QString& name, const QString& text, const QString& help,
                        const std::function<void()>& run)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(help);
    button->setAccessibleName(help);
    QObject::connect(button, &QToolButton::clicked, button, run);
    return button;
}

void setStyleState(QWidget* widget, const char* name, const QVariant& value)
{
    if (widget->property(name) != value) {
        widget->setProperty(name, value);
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

QFrame* makeCard(QWidget* heading, const QList<QWidget*>& tools, QWidget* body)
{
    auto* card = new QFrame;
    card->setProperty("role", "card");
    auto* header = new QHBoxLayout;
    header->setContentsMargins(6, 0, 0, 0);
    header->setSpacing(6);
    header->addWidget(heading, 1);
    for (QWidget* tool : tools) {
        header->addWidget(tool);
    }
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(6, 6, 6, 4);
    column->setSpacing(4);
    column->addLayout(header);
    column->addWidget(body, 1);
    return card;
}

} // namespace parallax::app
