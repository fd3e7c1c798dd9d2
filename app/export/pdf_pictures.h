#pragma once

#include "app/export/packed_picture.h"

#include <QBuffer>
#include <QPainter>

namespace parallax::app {

/// Puts pictures that are packed already into a PDF of Qt's, which takes only pixels. Qt gets a
/// stand-in of one pixel for each, and an incremental update (ISO 32000-1, 7.5.6) replaces them.
class PdfPictures {
public:
    /// `file` is what the `QPdfWriter` writes to.
    PdfPictures(const QBuffer& file, std::size_t count) : m_file(file), m_standIns(count) {}

    void place(QPainter& painter, const QRectF& area, std::size_t number);
    /// Once the painter has ended. Each picture must have been placed. Throws `UserError`.
    [[nodiscard]] QByteArray fileWith(const std::vector<PackedPicture>& pictures) const;

private:
    struct StandIn {
        QImage pixel;
        int object = 0; ///< Its number in the file.
    };

    const QBuffer& m_file;
    std::vector<StandIn> m_standIns;
};

} // namespace parallax::app
