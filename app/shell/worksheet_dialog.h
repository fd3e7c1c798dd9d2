#pragma once

#include "app/export/export_options.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace parallax::app {

/// Chooses a worksheet's exercises and format, beside its first page.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    WorksheetDialog(const Notation& notation, QWidget* parent);

    /// The choices, as the command line would give them.
    [[nodiscard]] ExportFlags flags() const;
    [[nodiscard]] QString suffix() const;
    [[nodiscard]] bool wantsKey() const;

private:
    void refresh();

    Notation m_notation;
    QListWidget* m_kinds;
    QLineEdit* m_seed;
    QLineEdit* m_count;
    QComboBox* m_format;
    QCheckBox* m_key;
    QLabel* m_preview;
    QLabel* m_refusal;
    QPushButton* m_export = nullptr;
};

} // namespace parallax::app
