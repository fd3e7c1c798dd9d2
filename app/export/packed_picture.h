#pragma once

#include <QImage>

namespace parallax::app {

/// An opaque picture, compressed without loss, in the form that PNG and PDF both take: a zlib
/// stream of RGB rows, each after the number of its PNG filter. JPEG would smear the colours that
/// keep the two eyes' pictures apart.
struct PackedPicture {
    QSize size;
    QByteArray rows;
};

/// Of an image with its rows from the bottom, in a fraction of the time that Qt's own PNG and PDF
/// writers take. Throws `UserError`.
PackedPicture packed(const QImage& upsideDown);

} // namespace parallax::app
