#include "core/io/files/decompress.h"

#include "core/io/files/input_file.h"
#include "core/io/files/sha256.h"
#include "core/io/input_error.h"
#include "core/io/tr.h"

#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <algorithm>

namespace decant::io {
namespace {

constexpr qsizetype pieceSize = 128 * 1024;

/// Takes a piece of content, and returns whether it wants more.
using PieceSink = std::function<bool(QByteArrayView)>;

InputError damagedArchive(const QString& path) {
    return InputError(
        {path, {}, Tr::tr("The compressed file is damaged or cut short."), Tr::tr("Copy or download it again.")});
}

/// A file's bytes as they are on disk, hashed as they pass.
class HashedBytes {
public:
    HashedBytes(const QString& path, Hashing hashing) : m_file(openInput(path)), m_hashing(hashing == Hashing::On) {}

    [[nodiscard]] QString path() const { return m_file->fileName(); }
    [[nodiscard]] qint64 size() const { return m_file->size(); }
    [[nodiscard]] bool startsWith(QByteArrayView magic) { return m_file->peek(magic.size()) == magic; }

    /// Empty at the end, and after a failure, which finish() reports.
    QByteArrayView next() {
        const qint64 count = m_file->read(m_buffer.data(), m_buffer.size());
        m_failed |= count < 0;
        const QByteArrayView piece(m_buffer.constData(), std::max<qint64>(count, 0));
        if (m_hashing) {
            m_hash.add(piece);
        }
        return piece;
    }

    SourceFile finish() {
        while (!next().isEmpty()) {
        }
        if (m_failed) {
            throw InputError({path(),
                              {},
                              Tr::tr("The file cannot be read to its end (%1).").arg(m_file->errorString()),
                              Tr::tr("Check the disk or the network drive, and try again.")});
        }
        return {QFileInfo(path()).absoluteFilePath(), m_hashing ? QString::fromLatin1(m_hash.finish()) : QString()};
    }

private:
    std::unique_ptr<QFile> m_file;
    bool m_hashing;
    QByteArray m_buffer{pieceSize, Qt::Uninitialized};
    Sha256 m_hash;
    bool m_failed = false;
};

void copyPlain(HashedBytes& bytes, const PieceSink& sink) {
    for (QByteArrayView piece = bytes.next(); !piece.isEmpty() && sink(piece);) {
        piece = bytes.next();
    }
}

/// Reads every member of a gzip file, as bgzip and `cat` make them. zlib checks each one's CRC; libarchive does not.
void inflateGzip(HashedBytes& bytes, const PieceSink& sink) {
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + 16) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> release(&stream, inflateEnd);
    QByteArray piece(pieceSize, Qt::Uninitialized);
    int status = Z_OK;
    while (true) {
        if (stream.avail_in == 0) {
            const QByteArrayView packed = bytes.next();
            stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));
            stream.avail_in = static_cast<uInt>(packed.size());
        }
        if (status == Z_STREAM_END) {
            if (stream.avail_in == 0) {
                return;
            }
            inflateReset(&stream);
        }
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = pieceSize;
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            throw damagedArchive(bytes.path());
        }
        if (stream.avail_out < pieceSize && !sink({piece.constData(), pieceSize - qsizetype(stream.avail_out)})) {
            return;
        }
    }
}

/// False for folders and for what macOS adds to a zip.
bool isUsersFile(archive_entry* entry) {
    const QByteArray name(archive_entry_pathname(entry));
    return archive_entry_filetype(entry) != AE_IFDIR && !name.startsWith("__MACOSX/") && !name.endsWith(".DS_Store");
}

/// Moves to the archive's next file. Returns false at its end.
bool nextArchivedFile(archive* reader, const QString& path) {
    archive_entry* entry = nullptr;
    while (true) {
        const int status = archive_read_next_header(reader, &entry);
        if (status == ARCHIVE_EOF) {
            return false;
        }
        if (status < ARCHIVE_WARN) {
            throw damagedArchive(path);
        }
        if (archive_entry_is_encrypted(entry) != 0) {
            throw InputError({path, {}, Tr::tr("The zip file has a password."), Tr::tr("Extract it first.")});
        }
        if (isUsersFile(entry)) {
            return true;
        }
    }
}

void unpackArchive(HashedBytes& bytes, const PieceSink& sink) {
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(), archive_read_free);
    const bool zip = bytes.startsWith("PK");
    if (zip) {
        archive_read_support_format_zip_streamable(reader.get());
    } else {
        archive_read_support_filter_bzip2(reader.get());
        archive_read_support_filter_xz(reader.get());
        archive_read_support_format_raw(reader.get());
        archive_read_support_format_empty(reader.get());
    }
    const auto supply = [](archive*, void* source, const void** buffer) -> la_ssize_t {
        const QByteArrayView packed = static_cast<HashedBytes*>(source)->next();
        *buffer = packed.data();
        return packed.size();
    };
    if (archive_read_open(reader.get(), &bytes, nullptr, supply, nullptr) != ARCHIVE_OK ||
        (!zip && archive_filter_code(reader.get(), 0) == ARCHIVE_FILTER_NONE)) {
        throw damagedArchive(bytes.path());
    }
    if (!nextArchivedFile(reader.get(), bytes.path())) {
        return;
    }
    QByteArray piece(pieceSize, Qt::Uninitialized);
    while (const la_ssize_t count = archive_read_data(reader.get(), piece.data(), pieceSize)) {
        if (count < 0) {
            throw damagedArchive(bytes.path());
        }
        if (!sink({piece.constData(), count})) {
            return;
        }
    }
    if (nextArchivedFile(reader.get(), bytes.path())) {
        throw InputError({bytes.path(),
                          {},
                          Tr::tr("The zip file holds more than one file."),
                          Tr::tr("Extract it, and give the files or their folder.")});
    }
}

void decodeContent(HashedBytes& bytes, const PieceSink& sink) {
    if (bytes.startsWith("\x1f\x8b")) {
        inflateGzip(bytes, sink);
    } else if (bytes.startsWith("BZh") || bytes.startsWith("\3757zXZ") || bytes.startsWith("PK\3\4")) {
        unpackArchive(bytes, sink);
    } else {
        copyPlain(bytes, sink);
    }
}

} // namespace

SourceFile readInPieces(const QString& path, qint64 limit, const std::function<void(QByteArrayView)>& consume,
                        Hashing hashing) {
    const auto checkSize = [&](qint64 size) {
        if (size > limit) {
            throw InputError(
                {path,
                 {},
                 Tr::tr("The content is larger than %1 MB, the limit for this kind of file.").arg(limit / 1'000'000),
                 Tr::tr("Check that it is the right file, or split it.")});
        }
    };
    HashedBytes bytes(path, hashing);
    checkSize(bytes.size());
    qint64 total = 0;
    decodeContent(bytes, [&](QByteArrayView piece) {
        checkSize(total += piece.size());
        consume(piece);
        return true;
    });
    return bytes.finish();
}

QByteArray peekDecompressed(const QString& path, qsizetype count) {
    QByteArray start;
    try {
        HashedBytes bytes(path, Hashing::Off);
        decodeContent(bytes, [&](QByteArrayView piece) { return start.append(piece).size() < count; });
    } catch (const InputError&) {
        // Whoever reads the whole file reports what is wrong with it.
    }
    return start.left(count);
}

} // namespace decant::io
