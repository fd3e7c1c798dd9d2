#pragma once

#include "app/document/document.h"
#include "app/views/feedback.h"

#include <QScrollArea>

namespace parallax::app {

/// A control for every entry of the parameter table.
class ControlPanel : public QScrollArea {
    Q_OBJECT

public:
    ControlPanel(Document& document, Feedback& feedback);

    [[nodiscard]] QSize minimumSizeHint() const override;

    /// The names of the folding groups that are open.
    [[nodiscard]] QStringList openGroups() const;
    void setOpenGroups(const QStringList& names);
};

} // namespace parallax::app
