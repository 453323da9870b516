#include "core/io/tables/delimited_text.h"

#include "core/io/files/input_limits.h"
#include "core/io/tr.h"

#include <csv.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace decant::io {
namespace {

/// Hands out the lines of a text, whichever of LF, CRLF or CR ends them.
class TextLines {
public:
    explicit TextLines(std::string_view text)
        : m_rest(text), m_end(text.find('\n') == std::string_view::npos ? '\r' : '\n') {}

    [[nodiscard]] bool atEnd() const { return m_rest.empty(); }
    [[nodiscard]] int number() const { return m_number; }

    std::string_view next() {
        std::string_view line = m_rest.substr(0, m_rest.find(m_end));
        m_rest.remove_prefix(std::min(m_rest.size(), line.size() + 1));
        ++m_number;
        while (line.ends_with('\r')) {
            line.remove_suffix(1);
        }
        return line;
    }

private:
    std::string_view m_rest;
    char m_end;
    int m_number = 0;
};

/// How many times a delimiter stands outside quotes in each of the first lines that hold anything.
std::vector<int> delimitersByLine(TextLines lines, char delimiter) {
    constexpr std::size_t sampled = 60;
    constexpr int searched = 10'000;
    std::vector<int> counts;
    bool quoted = false;
    int count = 0;
    while (!lines.atEnd() && counts.size() < sampled && lines.number() < searched) {
        const std::string_view line = lines.next();
        for (const char c : line) {
            quoted = quoted != (c == '"' && delimiter != '\t');
            count += c == delimiter && !quoted ? 1 : 0;
        }
        if (!quoted && !trimmed(line).empty() && (count > 0 || !line.starts_with('#'))) {
            counts.push_back(std::exchange(count, 0));
        }
    }
    return counts;
}

/// The most lines in a row that are split into one number of cells.
int longestEvenRun(const std::vector<int>& counts) {
    int longest = 0;
    int run = 0;
    for (std::size_t line = 0; line < counts.size(); ++line) {
        run = line > 0 && counts[line] == counts[line - 1] ? run + 1 : 1;
        longest = counts[line] > 0 ? std::max(longest, run) : longest;
    }
    return longest;
}

char likeliestDelimiter(const TextLines& lines) {
    const std::vector<int> tabs = delimitersByLine(lines, '\t');
    if (2 * std::count(tabs.begin(), tabs.end(), 0) < std::ssize(tabs)) {
        return '\t';
    }
    char best = '\t';
    int bestRun = longestEvenRun(tabs);
    for (const char delimiter : {';', ','}) {
        const int run = longestEvenRun(delimitersByLine(lines, delimiter));
        if (run > bestRun) {
            best = delimiter;
            bestRun = run;
        }
    }
    return best;
}

/// Reads the rows that have quoted cells, which may span lines.
class QuotedRows {
public:
    explicit QuotedRows(Grid& grid) : m_grid(grid) {
        csv_init(&m_parser, CSV_STRICT | CSV_STRICT_FINI);
        csv_set_delim(&m_parser, grid.origin().delimiter);
        csv_set_blk_size(&m_parser, std::size_t(1) << 16);
    }
    ~QuotedRows() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(QuotedRows)

    /// Adds the row that starts with `line`, and returns the lines after it; nothing if its quotes do not pair up.
    std::optional<TextLines> add(std::string_view line, TextLines following) {
        const int number = following.number();
        m_text.clear();
        m_ends.clear();
        m_complete = false;
        while (feed(line) && feed("\n") && !m_complete && !following.atEnd()) {
            line = following.next();
        }
        if (!m_complete) {
            return std::nullopt;
        }
        std::size_t start = 0;
        for (const std::size_t end : m_ends) {
            m_grid.addCell(std::string_view(m_text).substr(start, end - start));
            start = end;
        }
        m_grid.endRow(number);
        return following;
    }

private:
    bool feed(std::string_view bytes) {
        const auto endCell = [](void* text, std::size_t size, void* self) {
            auto& rows = *static_cast<QuotedRows*>(self);
            rows.m_text.append(std::string_view(static_cast<const char*>(text), size));
            rows.m_ends.push_back(rows.m_text.size());
        };
        const auto endRow = [](int, void* self) { static_cast<QuotedRows*>(self)->m_complete = true; };
        constexpr std::size_t longestRow = 8 * limits::cellBytes;
        return m_text.size() + csv_get_buffer_size(&m_parser) + bytes.size() < longestRow &&
               (bytes.empty() ||
                csv_parse(&m_parser, bytes.data(), bytes.size(), endCell, endRow, this) == bytes.size());
    }

    Grid& m_grid;
    csv_parser m_parser{};
    std::string m_text;
    std::vector<std::size_t> m_ends;
    bool m_complete = false;
};

/// Whether a quote opens one of the line's cells. Any other quote is part of the text, as in 5" tube.
bool hasQuotedCell(std::string_view line, char delimiter) {
    for (std::size_t quote = line.find('"'); quote != std::string_view::npos; quote = line.find('"', quote + 1)) {
        const std::size_t before = quote == 0 ? std::string_view::npos : line.find_last_not_of(' ', quote - 1);
        const bool opensCell = before == std::string_view::npos || line[before] == delimiter;
        if (opensCell && (delimiter != '\t' || quote == before + 1)) {
            return true;
        }
    }
    return false;
}

/// Without `honourQuotes`, quotes are text. Returns the number of the first line with unpaired quotes, or 0.
int addRows(Grid& grid, TextLines lines, bool honourQuotes, const numerics::Progress& progress) {
    QuotedRows quoted(grid);
    while (!lines.atEnd()) {
        const std::string_view line = lines.next();
        if (lines.number() % 1024 == 0) {
            progress.checkCancelled();
        }
        if (!honourQuotes || !hasQuotedCell(line, grid.origin().delimiter)) {
            grid.addRow(line, lines.number());
        } else if (const std::optional<TextLines> rest = quoted.add(line, lines)) {
            lines = *rest;
        } else {
            return lines.number();
        }
    }
    return 0;
}

} // namespace

Grid parseDelimited(std::string_view text, const QString& path, const numerics::Progress& progress) {
    TextLines lines(text);
    TextLines afterFirst = lines;
    const std::string_view first = afterFirst.next();
    const bool declared = first.size() == 5 && first.starts_with("sep=");
    lines = declared ? afterFirst : lines;
    const char delimiter = declared ? first.back() : likeliestDelimiter(lines);

    Grid grid({path, {}, delimiter});
    const int unpaired = addRows(grid, lines, true, progress);
    if (unpaired != 0 && delimiter != '\t') {
        throw InputError({path, Tr::tr("line %1").arg(unpaired), Tr::tr("A double quote here has no partner."),
                          Tr::tr("Remove it, or save the table again from a spreadsheet.")});
    }
    if (unpaired != 0) {
        // Classifiers write names that contain quotes into tab-separated files as they are.
        grid = Grid(grid.origin());
        addRows(grid, lines, false, progress);
    }
    return grid;
}

} // namespace decant::io
