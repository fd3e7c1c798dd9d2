#pragma once

#include <QByteArray>
#include <QImage>

namespace parallax::test {

// The same box in each format, 4 wide, 2 high and 4 deep, far from its origin and with no normals.

/// `preamble` comes first; the faces have texture coordinates.
QByteArray boxAsObj(const QByteArray& preamble = {});
QByteArray boxAsTextStl();
QByteArray boxAsBinaryStl();
/// Both have red corners. The binary one's first byte of data is a line feed.
QByteArray boxAsTextPly();
QByteArray boxAsBinaryPly();
/// Both are blue, through the material, and the binary one holds `texture` too if it is given.
QByteArray boxAsGltf();
QByteArray boxAsGlb(const QImage& texture = {});

/// A wavy sheet of `side`² quadrilaterals, as OBJ.
QByteArray sheetAsObj(int side);
/// The same rolled into a closed ring.
QByteArray ringAsObj(int side);

} // namespace parallax::test
