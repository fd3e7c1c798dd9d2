#pragma once

#include "app/export/packed_picture.h"
#include <QByteArray>

namespace parallax::app {

QByteArray encodedPng(const PackedPicture& picture);

/// An APNG that shows pictures of one size in turn, without end. A program that knows only PNG
/// shows the first. That one must have one long text, which is kept.
QByteArray encodedAnimation(const QList<QImage>& frames, int millisecondsEach);

} // namespace parallax::app
