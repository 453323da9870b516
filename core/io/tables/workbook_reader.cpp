#include "core/io/tables/workbook_reader.h"

#include "core/io/files/input_limits.h"
#include "core/io/sheet/units.h"
#include "core/io/tables/headers.h"
#include "core/io/tables/numbers.h"
#include "core/io/tables/workbook_parts.h"
#include "core/io/tr.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>
#include <QTime>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>

namespace decant::io {
namespace {

constexpr int worksheetColumns = 16384;

/// How a cell style shows a number, where that changes its meaning.
struct NumberStyle {
    bool date = false;
    int paddedDigits = 0; ///< 3 for the format 000, which shows sample 7 as 007.
    std::string unit;     ///< "nM" for the format 0.0" nM".
};

/// The text that a format shows after a positive number, if it is a unit.
std::string unitInFormat(const QString& code) {
    static const QRegularExpression afterDigits(R"(^[^;"]*?(?:[0#?]|General)((?:"[^"]*"|\\.|_.|[^;0#?,.%"])+)(;|$))");
    static const QRegularExpression marks(R"(["\\]|_.)");
    const QString text = afterDigits.match(code).captured(1).remove(marks).trimmed();
    return parseUnit(text) || (text.contains('/') && text.front().isLetter()) ? text.toStdString() : std::string();
}

NumberStyle numberStyle(int format, QString code) {
    static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|[\\_*].)");
    static const QRegularExpression dateLetters("[dyh]|mm", QRegularExpression::CaseInsensitiveOption);
    const std::string unit = unitInFormat(code);
    code.remove(literals);
    // ECMA-376 part 1, 18.8.30 lists the built-in date and time formats.
    const bool builtInDate = (format >= 14 && format <= 22) || (format >= 27 && format <= 36) ||
                             (format >= 45 && format <= 47) || (format >= 50 && format <= 58);
    const bool padded = code.size() < 20 && code.count('0') == code.size();
    return {code.isEmpty() ? builtInDate : code.contains(dateLetters), padded ? static_cast<int>(code.size()) : 0,
            unit};
}

std::vector<NumberStyle> readNumberStyles(const WorkbookParts& parts) {
    QHash<int, NumberStyle> custom;
    std::vector<NumberStyle> styles;
    XmlWalk xml(parts, "xl/styles.xml");
    while (xml.nextInside(0)) {
        if (xml.is(u"numFmt") && styles.empty()) {
            const int format = xml.attribute(u"numFmtId").toInt();
            custom[format] = numberStyle(format, xml.attribute(u"formatCode").left(255));
        } else if (xml.is(u"cellXfs")) {
            for (const int depth = xml.depth(); xml.nextInside(depth); xml.skip()) {
                const int format = xml.attribute(u"numFmtId").toInt();
                styles.push_back(custom.contains(format) ? custom[format] : numberStyle(format, {}));
            }
        }
    }
    return styles;
}

/// The value or the pieces of text inside this element, without phonetic guides.
std::string readCellText(XmlWalk& xml, bool* hasFormula = nullptr) {
    QString text;
    for (const int depth = xml.depth(); text.size() <= limits::cellBytes && xml.nextInside(depth);) {
        if (xml.is(u"t") || xml.is(u"v")) {
            text += xml.text();
        } else if (xml.is(u"rPh")) {
            xml.skip();
        } else if (xml.is(u"f") && hasFormula != nullptr) {
            *hasFormula = true;
        }
    }
    return text.remove("_x000D_").toStdString();
}

/// The column of a reference such as "AB12", from 0; -1 if it has none.
int columnOfReference(const QString& reference) {
    int column = 0;
    for (const QChar letter : reference.left(4)) {
        column = letter >= 'A' && letter <= 'Z' ? column * 26 + (letter.unicode() - 'A' + 1) : column;
    }
    return column - 1;
}

/// For each cell that is merged with those below it, by line and column, the last line of the merge.
/// A worksheet lists its merges after its rows, so that end is read first.
std::map<std::pair<int, int>, int> mergesDownwards(const QByteArray& worksheet) {
    static const QRegularExpression range(R"(mergeCell ref=.([A-Z]+)(\d+):\1(\d+))");
    std::map<std::pair<int, int>, int> lastLines;
    constexpr qsizetype mostBytes = 16 << 20;
    const QString end = QString::fromLatin1(worksheet.mid(worksheet.lastIndexOf("sheetData"), mostBytes));
    for (const QRegularExpressionMatch& match : range.globalMatch(end)) {
        lastLines[{match.captured(2).toInt(), columnOfReference(match.captured(1))}] = match.captured(3).toInt();
    }
    return lastLines;
}

/// How many rows of a worksheet hold a value.
qint64 filledRowsIn(const QByteArray& worksheet) {
    const std::string_view xml(worksheet.constData(), worksheet.size());
    qint64 rows = 0;
    for (std::size_t start = 0, end = 0; (end = xml.find("</row>", start)) != std::string_view::npos; start = end + 1) {
        rows += xml.substr(start, end - start).find("</c>") == std::string_view::npos ? 0 : 1;
    }
    return rows;
}

/// The texts that cells refer to by number. They are read only as far as they are asked for, so that a look at the
/// first rows of a large workbook is quick.
class SharedStrings {
public:
    explicit SharedStrings(const WorkbookParts& parts) : m_parts(parts), m_xml(parts, "xl/sharedStrings.xml") {}

    std::string at(const std::string& number) {
        const qint64 index = parseDigits(trimmed(number)).value_or(-1);
        while (index >= std::ssize(m_starts) - 1 && m_xml.nextInside(0)) {
            if (m_xml.is(u"si")) {
                m_text += readCellText(m_xml);
                m_starts.push_back(static_cast<std::uint32_t>(m_text.size()));
            }
        }
        if (index < 0 || index >= std::ssize(m_starts) - 1) {
            throw m_parts.damaged();
        }
        return m_text.substr(m_starts[index], m_starts[index + 1] - m_starts[index]);
    }

private:
    const WorkbookParts& m_parts;
    XmlWalk m_xml;
    std::string m_text;
    std::vector<std::uint32_t> m_starts{0};
};

class WorksheetReader {
public:
    explicit WorksheetReader(const WorkbookParts& parts)
        : m_parts(parts), m_styles(readNumberStyles(parts)), m_sharedStrings(parts) {
        for (XmlWalk book(parts, "xl/workbook.xml"); book.nextInside(0);) {
            const auto isSet = [&](QStringView name) {
                return book.attribute(name) == "1" || book.attribute(name) == "true";
            };
            m_epoch = book.is(u"workbookPr") && isSet(u"date1904") ? QDate(1904, 1, 1) : m_epoch;
            m_awaitsCalculation = m_awaitsCalculation || (book.is(u"calcPr") && isSet(u"fullCalcOnLoad"));
        }
    }

    Grid read(const QString& part, const QString& title, int mostRows, const TableReading& reading) {
        Grid grid({m_parts.path, title});
        XmlWalk xml(m_parts, part);
        m_mergeEnds = mergesDownwards(m_parts.byName.value(part));
        m_openMerges.clear();
        int line = 0;
        while (grid.rows() < mostRows && xml.nextInside(0)) {
            if (xml.is(u"row")) {
                line = std::max(line + 1, xml.attribute(u"r").toInt());
                readRow(xml, grid, line);
                const int before = grid.rows();
                grid.endRow(line);
                if (before == headerSearchRows && grid.rows() > before && reading.inspect) {
                    reading.inspect(grid, filledRowsIn(m_parts.byName.value(part)));
                }
            }
        }
        return grid;
    }

private:
    struct MergedCell {
        std::pair<std::string, bool> content;
        int lastLine = 0;
    };

    /// A cell merged down a column stands in each of its rows, as "control" does beside three blanks.
    void readRow(XmlWalk& xml, Grid& grid, int line) {
        int column = -1;
        int added = 0;
        const auto add = [&](int place, const std::pair<std::string, bool>& content) {
            spend(place + 1 - added, std::ssize(content.first));
            for (; added < place; ++added) {
                grid.addCell({});
            }
            grid.addCell(content.first, content.second);
            ++added;
        };
        const auto addMergedBefore = [&](int end) {
            for (auto open = m_openMerges.lower_bound(added); open != m_openMerges.end() && open->first < end;) {
                if (line > open->second.lastLine) {
                    open = m_openMerges.erase(open);
                } else {
                    add(open->first, open->second.content);
                    ++open;
                }
            }
        };
        for (const int depth = xml.depth(); xml.nextInside(depth);) {
            if (!xml.is(u"c")) {
                continue;
            }
            const int stated = columnOfReference(xml.attribute(u"r"));
            column = stated < 0 ? column + 1 : stated;
            if (column < added || column >= worksheetColumns) {
                throw m_parts.damaged();
            }
            if (const auto content = readCell(xml); !content.first.empty()) {
                addMergedBefore(column);
                add(column, content);
                if (const auto merge = m_mergeEnds.find({line, column}); merge != m_mergeEnds.end()) {
                    m_openMerges[column] = {content, merge->second};
                }
            }
        }
        addMergedBefore(added > 0 ? worksheetColumns : 0);
    }

    /// A cell's text, and whether it is a number.
    std::pair<std::string, bool> readCell(XmlWalk& xml) {
        const QString type = xml.attribute(u"t");
        const uint styleIndex = xml.attribute(u"s").toUInt();
        bool hasFormula = false;
        std::string text = readCellText(xml, &hasFormula);
        // Programs that write workbooks give a formula no value, or 0, and leave it to the spreadsheet.
        if (hasFormula && type != "str" && (text.empty() || (m_awaitsCalculation && text == "0"))) {
            return {std::string(uncalculatedFormula), false};
        }
        if (text.empty()) {
            return {};
        }
        if (type == "s") {
            return {m_sharedStrings.at(text), false};
        }
        if (type == "b") {
            return {text == "0" ? "FALSE" : "TRUE", false};
        }
        if (!type.isEmpty() && type != "n") {
            return {text, false};
        }
        const NumberStyle style = styleIndex < m_styles.size() ? m_styles[styleIndex] : NumberStyle();
        auto shown = shownNumber(text, style);
        if (shown.second && !style.unit.empty()) {
            shown.first += ' ' + style.unit;
        }
        return shown;
    }

    [[nodiscard]] std::pair<std::string, bool> shownNumber(const std::string& stored, const NumberStyle& style) const {
        const bool digitsOnly = stored.find_first_not_of("0123456789") == std::string::npos;
        if (digitsOnly && !style.date) {
            return {std::string(std::max<qsizetype>(0, style.paddedDigits - std::ssize(stored)), '0') + stored, true};
        }
        bool valid = false;
        const double value = QByteArray::fromStdString(stored).toDouble(&valid);
        if (valid && style.date && std::abs(value) < 3e6) {
            constexpr qint64 minutesPerDay = 24 * 60;
            const qint64 minutes = std::llround(std::abs(value) * minutesPerDay);
            const QTime time = QTime(0, 0).addSecs(static_cast<int>(60 * (minutes % minutesPerDay)));
            const QString date = m_epoch.addDays(minutes / minutesPerDay).toString(Qt::ISODate);
            return {(time == QTime(0, 0) ? date : date + time.toString(" HH:mm")).toStdString(), false};
        }
        // Excel stores 0.1 as 0.10000000000000001.
        return {valid ? QByteArray::number(value, 'g', QLocale::FloatingPointShortest).toStdString() : stored, valid};
    }

    /// The limits hold for all worksheets together.
    void spend(qint64 cells, qint64 bytes) {
        m_cells += cells;
        m_bytes += bytes;
        if (m_cells > limits::cells || m_bytes > limits::contentBytes) {
            throw pastLimit(m_parts.path, Tr::tr("The workbook is larger than the limit of %1 cells or 256 MiB."),
                            limits::cells);
        }
    }

    const WorkbookParts& m_parts;
    std::vector<NumberStyle> m_styles;
    SharedStrings m_sharedStrings;
    std::map<std::pair<int, int>, int> m_mergeEnds;
    std::map<int, MergedCell> m_openMerges; ///< By column.
    QDate m_epoch{1899, 12, 30};
    bool m_awaitsCalculation = false;
    qint64 m_cells = 0;
    qint64 m_bytes = 0;
};

QHash<QString, QString> partsByRelation(const WorkbookParts& parts) {
    QHash<QString, QString> targets;
    XmlWalk xml(parts, "xl/_rels/workbook.xml.rels");
    while (xml.nextInside(0) && targets.size() < 4 * limits::worksheets) {
        const QString target = xml.attribute(u"Target");
        targets[xml.attribute(u"Id")] = target.startsWith('/') ? target.mid(1) : "xl/" + target;
    }
    return targets;
}

} // namespace

bool isWorkbook(const QByteArray& bytes) {
    return bytes.startsWith("PK") && bytes.contains("xl/workbook.xml");
}

std::vector<Grid> parseWorkbook(const QByteArray& bytes, const QString& path, int mostRows,
                                const TableReading& reading) {
    WorkbookParts parts = unpackWorkbook(bytes, path, reading.mostBytes, reading.progress);
    const QHash<QString, QString> targets = partsByRelation(parts);
    WorksheetReader reader(parts);
    std::vector<Grid> grids;
    XmlWalk xml(parts, "xl/workbook.xml");
    while (xml.nextInside(0)) {
        if (!xml.is(u"sheet") || xml.attribute(u"state").contains("hidden", Qt::CaseInsensitive)) {
            continue;
        }
        const QString part = targets.value(xml.attribute(u"id"));
        if (!parts.byName.contains(part)) {
            throw parts.damaged();
        }
        Grid grid = reader.read(part, xml.attribute(u"name"), mostRows, reading);
        parts.byName.remove(part);
        if (grid.rows() > 0) {
            grids.push_back(std::move(grid));
        }
        if (std::ssize(grids) > limits::worksheets) {
            throw pastLimit(path, Tr::tr("The workbook has more than the limit of %1 sheets."), limits::worksheets);
        }
    }
    return grids;
}

} // namespace decant::io
