#include "core/io/sequences/depth_file.h"

#include "core/io/files/input_limits.h"
#include "core/io/quoting.h"
#include "core/io/sequences/sequence_lengths.h"
#include "core/io/tables/headers.h"
#include "core/io/tables/numbers.h"
#include "core/io/tables/tabbed_lines.h"
#include "core/io/tables/table_file.h"
#include "core/io/tr.h"

#include <QFileInfo>
#include <QHash>
#include <QMap>

#include <cmath>
#include <limits>
#include <utility>

namespace decant::io {
namespace {

constexpr qint64 largestDepthFile = qint64(1) << 30;
constexpr qint64 mostDepthRuns = 16'000'000;

bool isDepthComment(std::string_view line) {
    return line.starts_with('#') || line.starts_with("track ") || line.starts_with("browser ");
}

/// R puts text in quotes.
std::string_view unquotedCell(std::string_view cell) {
    return cell.size() > 2 && cell.front() == '"' && cell.back() == '"' ? cell.substr(1, cell.size() - 2) : cell;
}

/// R and bedtools write large numbers as in 1e+05.
std::optional<qint64> depthNumber(std::string_view cell) {
    const std::optional<qint64> digits = parseDigits(cell);
    return digits ? digits : wholeNumberIn(toText(unquotedCell(cell)));
}

/// samtools writes four columns too, for two alignments. Only in a bedGraph does each line end after it starts, and
/// the next start no sooner.
bool isBedGraph(const QString& path) {
    const TableHead head = peekTableFile(path);
    if (head.grids.empty()) {
        return false;
    }
    const Grid& grid = head.grids.front();
    int intervals = 0;
    for (int row = 0; row < grid.rows(); ++row) {
        if (isDepthComment(grid.cell(row, 0))) {
            continue;
        }
        const std::optional<qint64> start = depthNumber(grid.cell(row, 1));
        const bool follows =
            intervals == 0 || grid.cell(row, 0) != grid.cell(row - 1, 0) || start >= depthNumber(grid.cell(row - 1, 2));
        if (grid.filledCells(row) != 4 || depthNumber(grid.cell(row, 2)) <= start || !follows) {
            return head.text.contains("type=bedGraph");
        }
        ++intervals;
    }
    return intervals > 0;
}

class DepthReader {
public:
    // What is peeked from a pipe would be lost.
    explicit DepthReader(const QString& path)
        : m_path(path), m_bedGraph(QFileInfo(path).isFile() && isBedGraph(path)) {}

    void addLine(TabbedCells cells, qint64 line) {
        if (isDepthComment(cells[0]) || (cells[0] != m_name && isSummaryLabel(toText(cells[0])))) {
            return;
        }
        const DepthRun run = m_bedGraph ? interval(cells) : position(cells);
        if (run.start < 0 || run.length <= 0 || run.start + run.length > limits::sequenceBases || run.depth < 0) {
            throw fault(line, m_bedGraph ? Tr::tr("This line is not a sequence name, a start, an end and a depth.")
                                         : Tr::tr("This line is not a sequence name, a position and a depth."));
        }
        if (m_sequences.empty() || cells[0] != m_name) {
            m_name = cells[0];
            m_sequences.push_back({toText(unquotedCell(cells[0]).substr(0, 255))});
            checkSequenceCount(m_path, std::ssize(m_sequences));
            if (std::exchange(m_seen[m_sequences.back().name], true)) {
                throw fault(line, Tr::tr("The positions are not in order."));
            }
        }
        addRun(run, line);
    }

    std::vector<SequenceDepth> take() { return std::move(m_sequences); }

private:
    static DepthRun position(TabbedCells cells) {
        DepthRun run{cells.size() < 3 ? -1 : depthNumber(cells[1]).value_or(0) - 1, 1};
        for (std::size_t column = 2; column < cells.size() && run.depth >= 0; ++column) {
            const std::optional<qint64> more = depthNumber(cells[column]);
            run.depth = more && run.depth + *more < std::numeric_limits<int>::max() ? run.depth + *more : -1;
        }
        return run;
    }

    static DepthRun interval(TabbedCells cells) {
        if (cells.size() != 4) {
            return {};
        }
        const qint64 start = depthNumber(cells[1]).value_or(-1);
        // A bin's depth is a mean, and a bin with any depth holds a read.
        const double depth = parseNumber(unquotedCell(cells[3]), true).withPoint.value_or(-1);
        return {start, depthNumber(cells[2]).value_or(0) - start,
                depth >= 0 && depth < std::numeric_limits<int>::max() ? static_cast<qint64>(std::ceil(depth)) : -1};
    }

    void addRun(const DepthRun& run, qint64 line) {
        SequenceDepth& sequence = m_sequences.back();
        if (run.start < sequence.length) {
            throw fault(line, Tr::tr("The positions are not in order."));
        }
        sequence.length = run.start + run.length;
        std::vector<DepthRun>& runs = sequence.runs;
        if (!runs.empty() && runs.back().depth == run.depth && runs.back().start + runs.back().length == run.start) {
            runs.back().length += run.length;
        } else if (run.depth > 0) {
            runs.push_back(run);
            ++m_runs;
        }
        if (m_runs > mostDepthRuns) {
            throw pastLimit(m_path, Tr::tr("The depth changes more often than the limit of %1 times."), mostDepthRuns);
        }
    }

    [[nodiscard]] InputError fault(qint64 line, const QString& what) const {
        return InputError(
            {m_path, Tr::tr("line %1").arg(line), what,
             Tr::tr("Bring the output of \"samtools depth\", or a bedGraph, with tabs between its columns.")});
    }

    QString m_path;
    bool m_bedGraph;
    std::vector<SequenceDepth> m_sequences;
    std::string m_name;
    QHash<QString, bool> m_seen;
    qint64 m_runs = 0;
};

void applyLengths(GenomeDepth& genome, QMap<QString, qint64> lengths, const QString& path) {
    for (SequenceDepth& sequence : genome.sequences) {
        const qint64 length = lengths.take(sequence.name);
        if (length < sequence.length) {
            throw InputError({path,
                              {},
                              Tr::tr("The sequence \"%1\" of the depth file is missing here, or is shorter.")
                                  .arg(excerpt(sequence.name)),
                              Tr::tr("Bring the lengths of the genome that the reads were aligned to.")});
        }
        sequence.length = length;
    }
    for (auto uncovered = lengths.cbegin(); uncovered != lengths.cend(); ++uncovered) {
        genome.sequences.push_back({uncovered.key(), uncovered.value()});
    }
    genome.lengthsKnown = true;
}

} // namespace

GenomeDepth readDepth(const QString& depthPath, const QString& lengthsPath, const numerics::Progress& progress) {
    DepthReader reader(depthPath);
    GenomeDepth genome;
    genome.sources.push_back(readTabbedLines(depthPath, largestDepthFile, progress,
                                             [&](TabbedCells cells, qint64 line) { reader.addLine(cells, line); }));
    genome.sequences = reader.take();
    if (genome.sequences.empty()) {
        throw InputError({depthPath,
                          {},
                          Tr::tr("The depth file lists no bases."),
                          Tr::tr("Check that any reads aligned to the genome.")});
    }
    if (!lengthsPath.isEmpty()) {
        const SequenceLengths lengths = readSequenceLengths(lengthsPath);
        applyLengths(genome, lengths.byName, lengthsPath);
        genome.sources.push_back(lengths.source);
    }
    return genome;
}

} // namespace decant::io
