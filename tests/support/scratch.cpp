#include "tests/support/scratch.h"

#include <QFile>
#include <QFileInfo>

namespace decant::tests {

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
    QFile file(path(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) ||
        file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    }
    return file.fileName();
}

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::vector<TsvRow> tsvRows(const QByteArray& text) {
    const QStringList lines = QString::fromUtf8(text).remove('\r').split('\n', Qt::SkipEmptyParts);
    const QStringList header = lines.value(0).split('\t');
    std::vector<TsvRow> rows;
    for (const QString& line : lines.mid(1)) {
        const QStringList cells = line.split('\t');
        TsvRow& row = rows.emplace_back();
        for (int column = 0; column < header.size(); ++column) {
            row[header[column]] = cells.value(column);
        }
    }
    return rows;
}

} // namespace decant::tests
