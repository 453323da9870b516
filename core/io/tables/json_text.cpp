#include "core/io/tables/json_text.h"

#include "core/io/files/input_limits.h"
#include "core/io/quoting.h"
#include "core/io/tables/grid.h"
#include "core/io/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace decant::io {
namespace {

Problem problemAtByte(const QByteArray& text, const QString& path, qsizetype byte, const QString& what,
                      const QString& remedy) {
    const auto line = std::count(text.begin(), text.begin() + std::min(byte, text.size()), '\n') + 1;
    return {path, Tr::tr("line %1").arg(line), what, remedy};
}

/// A member's name, without its quotes and escapes, and the byte at which it stands.
using MemberName = std::pair<QByteArray, qsizetype>;

MemberName memberName(const QByteArray& text, qsizetype open, qsizetype close) {
    const QByteArray name = QByteArray::fromRawData(text.constData() + open + 1, close - open - 1);
    if (!name.contains('\\')) {
        return {name, open};
    }
    return {QJsonDocument::fromJson("[\"" + name + "\"]").array().at(0).toString().toUtf8(), open};
}

void refuseRepeatedNames(std::vector<MemberName>& names, const QByteArray& text, const QString& path) {
    std::sort(names.begin(), names.end());
    const auto repeated =
        std::adjacent_find(names.begin(), names.end(), [](const auto& a, const auto& b) { return a.first == b.first; });
    if (repeated != names.end()) {
        throw InputError(
            problemAtByte(text, path, std::next(repeated)->second,
                          Tr::tr("\"%1\" is listed twice.").arg(excerpt(QString::fromUtf8(repeated->first))),
                          Tr::tr("Rename or remove one of them.")));
    }
}

qsizetype closingQuote(const QByteArray& text, qsizetype open) {
    qsizetype at = open + 1;
    while (at < text.size() && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at, text.size());
}

void checkJsonShape(const QByteArray& text, const QString& path, const numerics::Progress& progress) {
    std::vector<std::vector<MemberName>> open;
    qint64 values = 0;
    std::pair<qsizetype, qsizetype> lastString{-1, -1};
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"') {
            lastString = {at, closingQuote(text, at)};
            at = lastString.second;
            values += (lastString.second - lastString.first) / 64;
            if (lastString.second - lastString.first > limits::cellBytes) {
                throw pastLimit(path, Tr::tr("A cell is longer than the limit of %1 bytes."), limits::cellBytes);
            }
        } else if (c == ':' && !open.empty() && lastString.first >= 0) {
            open.back().push_back(memberName(text, lastString.first, lastString.second));
            lastString.first = -1;
            if (std::ssize(open.back()) > limits::taxa) {
                throw pastLimit(path, Tr::tr("A JSON object has more than the limit of %1 members."), limits::taxa);
            }
        } else if (c == '{' || c == '[') {
            open.emplace_back();
        } else if ((c == '}' || c == ']') && !open.empty()) {
            refuseRepeatedNames(open.back(), text, path);
            open.pop_back();
            progress.checkCancelled();
        }
        // A list, an object or a long text takes the memory of several numbers.
        values += c == ':' || (c == ',' && !open.empty() && open.back().empty()) ? 1 : 0;
        values += c == '{' || c == '[' ? 2 : 0;
        if (values > limits::jsonValues) {
            throw pastLimit(path, Tr::tr("The JSON has more than the limit of %1 values."), limits::jsonValues);
        }
        if (std::ssize(open) > limits::nesting) {
            throw pastLimit(path, Tr::tr("The JSON is nested deeper than the limit of %1 levels."), limits::nesting);
        }
    }
}

} // namespace

QJsonObject parseJsonObject(const QByteArray& text, const QString& path, const numerics::Progress& progress) {
    checkJsonShape(text, path, progress);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        throw InputError(problemAtByte(text, path, error.offset,
                                       Tr::tr("The JSON is broken (%1).").arg(error.errorString()),
                                       Tr::tr("Check that it was written or copied completely.")));
    }
    if (!document.isObject()) {
        throw InputError(
            {path, {}, Tr::tr("This JSON is a list, not a map of names."), Tr::tr("Bring it as a table.")});
    }
    return document.object();
}

} // namespace decant::io
