#pragma once

#include "app/document/document.h"

#include <QWidget>

#include <functional>

namespace parallax::app {

// What is not on show costs nothing, at the start or in a drag.

/// As `Document::follow`, but while `view` is hidden the refresh waits for it to be shown.
void followOnShow(const Document& document, QWidget* view, const std::function<void()>& refresh,
                  void (Document::*signal)() = &Document::changed);

/// Makes its content when it is first shown.
class LazyPane : public QWidget {
public:
    explicit LazyPane(std::function<QWidget*()> make);

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::function<QWidget*()> m_make;
};

} // namespace parallax::app
