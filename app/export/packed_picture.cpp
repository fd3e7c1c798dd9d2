#include "app/export/packed_picture.h"

#include "app/language/errors.h"

#include <isa-l/igzip_lib.h>

#include <algorithm>
#include <cstring>
#include <functional>
#include <memory>

namespace parallax::app {
namespace {

/// From the top, each as its difference from the one above, which is PNG's filter 2.
QByteArray filteredRows(const QImage& upsideDown)
{
    const QImage rgb = upsideDown.convertToFormat(QImage::Format_RGBX8888);
    const auto width = static_cast<std::size_t>(rgb.width());
    const std::vector<uchar> black(4 * width);
    std::vector<uchar> differences(4 * width);
    // Each pixel is written as four bytes at once, and the next covers the fourth.
    QByteArray rows(((1 + (qsizetype{3} * rgb.width())) * rgb.height()) + 1, Qt::Uninitialized);
    char* next = rows.data();
    const uchar* above = black.data();
    for (int y = rgb.height() - 1; y >= 0; --y) {
        const uchar* row = rgb.constScanLine(y);
        std::transform(row, row + (4 * width), above, differences.begin(), std::minus());
        *next++ = 2;
        for (std::size_t at = 0; at < 4 * width; at += 4, next += 3) {
            std::memcpy(next, &differences[at], 4);
        }
        above = row;
    }
    rows.chop(1);
    return rows;
}

} // namespace

PackedPicture packed(const QImage& upsideDown)
{
    QByteArray rows = filteredRows(upsideDown);
    // What cannot be compressed is stored, for five bytes a block.
    QByteArray deflated(rows.size() + (rows.size() / 1000) + 64, Qt::Uninitialized);
    std::vector<std::uint8_t> workspace(ISAL_DEF_LVL1_DEFAULT);
    const auto stream = std::make_unique<isal_zstream>();
    isal_deflate_stateless_init(stream.get());
    stream->gzip_flag = IGZIP_ZLIB;
    stream->level = 1;
    stream->level_buf = workspace.data();
    stream->level_buf_size = static_cast<std::uint32_t>(workspace.size());
    stream->next_in = reinterpret_cast<std::uint8_t*>(rows.data());
    stream->avail_in = static_cast<std::uint32_t>(rows.size());
    stream->next_out = reinterpret_cast<std::uint8_t*>(deflated.data());
    stream->avail_out = static_cast<std::uint32_t>(deflated.size());
    if (isal_deflate_stateless(stream.get()) != COMP_OK) {
        throw failure(QObject::tr("The file could not be packed."));
    }
    return {upsideDown.size(), deflated.first(stream->total_out)};
}

} // namespace parallax::app
