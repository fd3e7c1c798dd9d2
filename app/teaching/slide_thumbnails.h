#pragma once

#include "app/document/document.h"

#include <QAbstractListModel>
#include <QPixmap>
#include <QTimer>

#include <deque>

namespace parallax::app {

/// A slide as the class will see it at one of its beats. Null if it cannot be drawn.
QPixmap thumbnailOf(const LectureSlide& slide, std::size_t beat, int width, double pixelRatio);

/// The document's slides for a list. A thumbnail is drawn only after a view has asked for it.
class SlideThumbnails : public QAbstractListModel {
    Q_OBJECT

public:
    SlideThumbnails(const Document& document, int width, QObject* parent);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

private:
    void drawNext();

    const Document& m_document;
    int m_width;
    std::deque<std::pair<LectureSlide, QPixmap>> m_drawn; ///< The latest few.
    mutable QList<int> m_wanted;
    mutable QTimer m_drawing;
};

} // namespace parallax::app
