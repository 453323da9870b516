#pragma once

#include "core/io/input_error.h"
#include "core/numerics/progress.h"

#include <QBuffer>
#include <QHash>
#include <QXmlStreamReader>

namespace decant::io {

/// The XML files inside an xlsx archive.
struct WorkbookParts {
    QString path;
    QHash<QString, QByteArray> byName;
    numerics::Progress progress; ///< Only for cancelling.

    [[nodiscard]] InputError damaged() const;
};

/// Throws InputError if the archive is damaged or unpacks to more than `mostBytes`.
[[nodiscard]] WorkbookParts unpackWorkbook(const QByteArray& bytes, const QString& path, qint64 mostBytes,
                                           const numerics::Progress& progress);

/// Walks through the elements of one part. An absent part has none. Throws InputError on broken XML.
class XmlWalk {
public:
    XmlWalk(const WorkbookParts& parts, const QString& name);

    /// Moves to the next element, at any depth, inside the one that stands at `depth`. The whole part has depth 0.
    bool nextInside(int depth);

    [[nodiscard]] int depth() const { return m_depth; }
    [[nodiscard]] bool is(QStringView name) const { return m_xml.name() == name; }

    /// An attribute of this element, in any namespace.
    [[nodiscard]] QString attribute(QStringView name) const;

    /// Consumes this element, which must hold only text.
    QString text();
    void skip();

private:
    const WorkbookParts& m_parts;
    QBuffer m_bytes;
    QXmlStreamReader m_xml;
    int m_depth = 0;
    qint64 m_elements = 0;
};

} // namespace decant::io
