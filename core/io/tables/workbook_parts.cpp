#include "core/io/tables/workbook_parts.h"

#include "core/io/files/input_limits.h"
#include "core/io/tr.h"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <memory>

namespace decant::io {

InputError WorkbookParts::damaged() const {
    return InputError(
        {path, {}, Tr::tr("The workbook is damaged."), Tr::tr("Open it in a spreadsheet and save it again as xlsx.")});
}

WorkbookParts unpackWorkbook(const QByteArray& bytes, const QString& path, qint64 mostBytes,
                             const numerics::Progress& progress) {
    WorkbookParts parts{path, {}, progress};
    const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(), archive_read_free);
    archive_read_support_format_zip_seekable(zip.get());
    int status = archive_read_open_memory(zip.get(), bytes.constData(), bytes.size());
    qint64 unpacked = 0;
    archive_entry* entry = nullptr;
    std::array<char, 16384> piece{};
    while (status >= ARCHIVE_WARN && (status = archive_read_next_header(zip.get(), &entry)) >= ARCHIVE_WARN &&
           status != ARCHIVE_EOF) {
        const QString name = QString::fromUtf8(archive_entry_pathname(entry));
        if (!name.startsWith("xl/") || !(name.endsWith(".xml") || name.endsWith(".rels"))) {
            continue;
        }
        QByteArray& part = parts.byName[name];
        while (const la_ssize_t size = archive_read_data(zip.get(), piece.data(), piece.size())) {
            if (size < 0) {
                throw parts.damaged();
            }
            progress.checkCancelled();
            unpacked += size;
            if (unpacked > mostBytes) {
                throw pastLimit(path, Tr::tr("The workbook unpacks to more than the limit of %1 bytes."), mostBytes);
            }
            part.append(piece.data(), size);
        }
    }
    if (status != ARCHIVE_EOF) {
        throw parts.damaged();
    }
    return parts;
}

XmlWalk::XmlWalk(const WorkbookParts& parts, const QString& name) : m_parts(parts) {
    m_bytes.setData(parts.byName.value(name, "<absent/>"));
    m_bytes.open(QIODevice::ReadOnly);
    m_xml.setDevice(&m_bytes);
}

bool XmlWalk::nextInside(int depth) {
    while (m_depth >= depth) {
        switch (m_xml.readNext()) {
        case QXmlStreamReader::StartElement:
            if (++m_depth > limits::nesting) {
                throw m_parts.damaged();
            }
            if (++m_elements % 4096 == 0) {
                m_parts.progress.checkCancelled();
            }
            return true;
        case QXmlStreamReader::EndElement:
            --m_depth;
            break;
        case QXmlStreamReader::EndDocument:
            return false;
        case QXmlStreamReader::Invalid:
        case QXmlStreamReader::DTD:
            throw m_parts.damaged();
        default:
            break;
        }
    }
    return false;
}

QString XmlWalk::attribute(QStringView name) const {
    const QXmlStreamAttributes attributes = m_xml.attributes();
    for (const QXmlStreamAttribute& attribute : attributes) {
        if (attribute.name() == name) {
            return attribute.value().toString();
        }
    }
    return {};
}

QString XmlWalk::text() {
    QString text;
    while (m_xml.readNext() == QXmlStreamReader::Characters && text.size() <= limits::cellBytes) {
        text += m_xml.text();
    }
    if (!m_xml.isEndElement()) {
        throw m_parts.damaged();
    }
    --m_depth;
    return text;
}

void XmlWalk::skip() {
    for (const int depth = m_depth; nextInside(depth);) {
    }
}

} // namespace decant::io
