#include "images/png_writer.h"

#include "model/progress.h"

#include <QRgb>
#include <QtEndian>

#include <zlib.h>

#include <new>

namespace terrace {
namespace {

QByteArray bigEndian(std::uint32_t value)
{
    QByteArray bytes(4, 0);
    qToBigEndian(value, bytes.data());
    return bytes;
}

QByteArray pngChunk(const char* type, const QByteArray& data)
{
    const QByteArray body = type + data;
    const uLong sum = crc32(0, reinterpret_cast<const Bytef*>(body.constData()), static_cast<uInt>(body.size()));
    return bigEndian(data.size()) + body + bigEndian(sum);
}

/// Rows of straight RGBA, each pixel less the one to its left.
std::vector<Bytef> filteredRows(const Picture& picture)
{
    constexpr Bytef subFilter = 1;
    std::vector<Bytef> bytes((std::size_t{4} * picture.width() + 1) * picture.height());
    Bytef* out = bytes.data();
    for (int y = 0; y < picture.height(); ++y) {
        *out++ = subFilter;
        QRgb left = 0;
        for (int x = 0; x < picture.width(); ++x) {
            const QRgb pixel = qUnpremultiply(picture.row(y)[x]);
            for (const int shift : {16, 8, 0, 24})
                *out++ = static_cast<Bytef>((pixel >> shift) - (left >> shift));
            left = pixel;
        }
    }
    return bytes;
}

/// A run of deflate blocks that ends on a byte, so that bands can be joined.
struct PackedBand {
    QByteArray blocks;
    uLong checksum = 1;
    std::size_t plainSize = 0;
};

PackedBand packBand(const Picture& band, bool last)
{
    std::vector<Bytef> plain = filteredRows(band);
    z_stream stream{};
    if (deflateInit2(&stream, 1, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    PackedBand packed{QByteArray(static_cast<qsizetype>(deflateBound(&stream, plain.size())) + 16, Qt::Uninitialized),
                      adler32(1, plain.data(), static_cast<uInt>(plain.size())), plain.size()};
    stream.next_in = plain.data();
    stream.avail_in = static_cast<uInt>(plain.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.blocks.data());
    stream.avail_out = static_cast<uInt>(packed.blocks.size());
    deflate(&stream, last ? Z_FINISH : Z_SYNC_FLUSH);
    packed.blocks.truncate(static_cast<qsizetype>(stream.total_out));
    deflateEnd(&stream);
    return packed;
}

} // namespace

void writePng(Point size, int bandHeight, const std::function<Picture(int, int)>& paintBand,
              const std::function<void(QByteArrayView)>& write)
{
    write("\x89PNG\r\n\x1A\n");
    write(pngChunk("IHDR", bigEndian(size.x) + bigEndian(size.y) + QByteArray("\x08\x06\0\0\0", 5)));
    write(pngChunk("IDAT", "\x78\x01"));

    constexpr int bandsAtOnce = 16;
    const int bandCount = (size.y + bandHeight - 1) / bandHeight;
    uLong checksum = 1;
    for (int first = 0; first < bandCount; first += bandsAtOnce) {
        std::vector<PackedBand> bands(std::min(bandsAtOnce, bandCount - first));
        parallelFor(static_cast<int>(bands.size()), [&](int i) {
            const int top = (first + i) * bandHeight;
            bands[i] = packBand(paintBand(top, std::min(size.y, top + bandHeight)), first + i + 1 == bandCount);
        });
        for (const PackedBand& band : bands) {
            checksum = adler32_combine(checksum, band.checksum, static_cast<z_off_t>(band.plainSize));
            write(pngChunk("IDAT", band.blocks));
        }
    }
    write(pngChunk("IDAT", bigEndian(checksum)));
    write(pngChunk("IEND", {}));
}

QByteArray encodePng(const Picture& picture)
{
    QByteArray bytes;
    writePng(
        picture.size(), 256,
        [&](int top, int bottom) {
            return picture.copy({0, top, picture.width(), bottom});
        },
        [&](QByteArrayView part) { bytes.append(part); });
    return bytes;
}

} // namespace terrace
