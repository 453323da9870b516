#include "core/io/saved/long_json.h"

#include "core/io/files/input_limits.h"

#include <QIODevice>
#include <QJsonDocument>

#include <exception>
#include <string_view>
#include <utility>

namespace decant::io {
namespace {

/// Whatever ends within this many bytes is left to QJsonDocument.
constexpr qsizetype jsonPieceBytes = 1 << 16;

struct BrokenJson : std::exception {};

/// Follows JSON text byte by byte, and knows how deep it is.
struct JsonNesting {
    int depth = 0;
    bool inString = false;
    bool escaped = false;

    void step(char c) {
        if (inString) {
            inString = escaped || c != '"';
            escaped = !escaped && c == '\\';
        } else if (c == '"') {
            inString = true;
        } else if (c == '[' || c == '{') {
            ++depth;
        } else if (c == ']' || c == '}') {
            --depth;
        }
    }
};

QJsonDocument wholeJson(const QByteArray& text) {
    QJsonDocument document = QJsonDocument::fromJson(text);
    if (document.isNull()) {
        throw BrokenJson();
    }
    return document;
}

class LongJsonReader {
public:
    LongJsonReader(QIODevice& device, QString folded, numerics::Progress progress)
        : m_device(device), m_folded(std::move(folded)), m_progress(std::move(progress)) {}

    QJsonValue value(int depth) {
        if (depth > limits::nesting) {
            throw BrokenJson();
        }
        if (next() == '[') {
            return array(depth);
        }
        return next() == '{' ? QJsonValue(object(depth)) : wholeJson('[' + takeValue() + ']').array().at(0);
    }

private:
    QJsonArray array(int depth) {
        QJsonArray items;
        for (take('['); next() != ']'; takeComma(']')) {
            if (const QByteArray some = takeShortItems(); some.isEmpty()) {
                items.append(value(depth + 1));
            } else {
                const QJsonArray parsed = wholeJson('[' + some + ']').array();
                for (const QJsonValue item : parsed) {
                    items.append(item);
                }
            }
        }
        take(']');
        return items;
    }

    QJsonObject object(int depth) {
        QJsonObject members;
        for (take('{'); next() != '}'; takeComma('}')) {
            if (const QByteArray some = takeShortItems(); some.isEmpty()) {
                const QString name = value(depth + 1).toString();
                take(':');
                const bool folds = !name.isEmpty() && name == m_folded && next() == '[';
                members.insert(name, folds ? QJsonValue(QLatin1String(qCompress(takeValue(), 1).toBase64()))
                                           : value(depth + 1));
            } else {
                const QJsonObject parsed = wholeJson('{' + some + '}').object();
                for (auto member = parsed.begin(); member != parsed.end(); ++member) {
                    members.insert(member.key(), member.value());
                }
            }
        }
        take('}');
        return members;
    }

    /// The next piece of the text, which is not empty.
    std::string_view ahead() {
        if (m_text.size() - m_at < jsonPieceBytes && !m_device.atEnd()) {
            m_progress.checkCancelled();
            m_text = m_text.mid(std::exchange(m_at, 0)) + m_device.read(4 * jsonPieceBytes);
        }
        if (m_at == m_text.size()) {
            throw BrokenJson();
        }
        return std::string_view(m_text.constData(), m_text.size()).substr(m_at, jsonPieceBytes);
    }

    /// The next character but for white space.
    char next() {
        while (static_cast<unsigned char>(ahead().front()) <= ' ') {
            ++m_at;
        }
        return ahead().front();
    }

    void take(char expected) {
        if (next() != expected) {
            throw BrokenJson();
        }
        ++m_at;
    }

    void takeComma(char unlessBefore) {
        if (next() != unlessBefore) {
            take(',');
        }
    }

    QByteArray takeBytes(qsizetype count) { return m_text.mid(std::exchange(m_at, m_at + count), count); }

    /// As many whole items of the open array or object as the next piece holds.
    QByteArray takeShortItems() {
        const std::string_view piece = ahead();
        JsonNesting nesting;
        qsizetype end = 0;
        for (qsizetype at = 0; at < std::ssize(piece) && nesting.depth >= 0; ++at) {
            nesting.step(piece[at]);
            if (nesting.depth < 0 || (piece[at] == ',' && nesting.depth == 0 && !nesting.inString)) {
                end = at;
            }
        }
        return takeBytes(end);
    }

    /// The text of one string or array, however long.
    QByteArray takeValue() {
        QByteArray text;
        JsonNesting nesting;
        for (bool open = true; open;) {
            const std::string_view piece = ahead();
            qsizetype count = 0;
            while (open && count < std::ssize(piece)) {
                nesting.step(piece[count++]);
                open = nesting.inString || nesting.depth > 0;
            }
            text += takeBytes(count);
        }
        return text;
    }

    QIODevice& m_device;
    QString m_folded;
    numerics::Progress m_progress;
    QByteArray m_text;
    qsizetype m_at = 0;
};

} // namespace

QJsonObject readLongJson(QIODevice& device, const QString& folded, const numerics::Progress& progress) {
    try {
        return LongJsonReader(device, folded, progress).value(0).toObject();
    } catch (const BrokenJson&) {
        return {};
    }
}

QJsonArray unfoldedArray(const QJsonValue& value) {
    if (!value.isString()) {
        return value.toArray();
    }
    return QJsonDocument::fromJson(qUncompress(QByteArray::fromBase64(value.toString().toLatin1()))).array();
}

} // namespace decant::io
