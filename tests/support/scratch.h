#pragma once

#include <QByteArray>
#include <QMap>
#include <QTemporaryDir>

#include <vector>

namespace decant::tests {

/// A temporary folder for one test's files.
class Scratch {
public:
    [[nodiscard]] QString path(const QString& name = {}) const { return m_folder.filePath(name); }

    /// Writes a file, and any folders above it, and returns its path.
    QString write(const QString& name, const QByteArray& bytes) const;

private:
    QTemporaryDir m_folder;
};

/// A file's bytes; empty if it cannot be read.
[[nodiscard]] QByteArray bytesOf(const QString& path);

using TsvRow = QMap<QString, QString>;

/// Splits unquoted TSV with a header, independently of the product's readers.
[[nodiscard]] std::vector<TsvRow> tsvRows(const QByteArray& text);

} // namespace decant::tests
