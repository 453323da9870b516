#include "core/io/sequences/depth_file.h"

#include "core/io/files/input_limits.h"
#include "core/io/quoting.h"
#include "core/io/sequences/sequence_lengths.h"
#include "core/io/tables/numbers.h"
#include "core/io/tables/tabbed_lines.h"
#include "core/io/tr.h"

#include <QHash>
#include <QMap>

#include <limits>
#include <utility>

namespace decant::io {
namespace {

constexpr qint64 largestDepthFile = qint64(1) << 30;
constexpr qint64 mostDepthRuns = 16'000'000;

class DepthReader {
public:
    explicit DepthReader(const QString& path) : m_path(path) {}

    void addLine(TabbedCells cells, qint64 line) {
        if (cells[0].starts_with('#')) {
            return;
        }
        const qint64 position = cells.size() < 3 ? 0 : parseDigits(cells[1]).value_or(0);
        qint64 depth = position > 0 && position <= limits::sequenceBases ? 0 : -1;
        for (std::size_t column = 2; column < cells.size() && depth >= 0; ++column) {
            const std::optional<qint64> more = parseDigits(cells[column]);
            depth = more && depth + *more < std::numeric_limits<int>::max() ? depth + *more : -1;
        }
        if (depth < 0) {
            throw fault(line, Tr::tr("This line is not a sequence name, a position and a depth."));
        }
        if (m_sequences.empty() || cells[0] != m_name) {
            m_name = cells[0];
            m_sequences.push_back({toText(cells[0].substr(0, 255))});
            checkSequenceCount(m_path, std::ssize(m_sequences));
            if (std::exchange(m_seen[m_sequences.back().name], true)) {
                throw fault(line, Tr::tr("The positions are not in order."));
            }
        }
        addBase(position - 1, depth, line);
    }

    std::vector<SequenceDepth> take() { return std::move(m_sequences); }

private:
    void addBase(qint64 base, qint64 depth, qint64 line) {
        SequenceDepth& sequence = m_sequences.back();
        if (base < sequence.length) {
            throw fault(line, Tr::tr("The positions are not in order."));
        }
        sequence.length = base + 1;
        std::vector<DepthRun>& runs = sequence.runs;
        if (!runs.empty() && runs.back().depth == depth && runs.back().start + runs.back().length == base) {
            ++runs.back().length;
        } else if (depth > 0) {
            runs.push_back({base, 1, depth});
            ++m_runs;
        }
        if (m_runs > mostDepthRuns) {
            throw pastLimit(m_path, Tr::tr("The depth changes more often than the limit of %1 times."), mostDepthRuns);
        }
    }

    [[nodiscard]] InputError fault(qint64 line, const QString& what) const {
        return InputError(
            {m_path, Tr::tr("line %1").arg(line), what, Tr::tr("Bring the output of \"samtools depth\".")});
    }

    QString m_path;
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
