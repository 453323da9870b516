#include "core/singlecell/taxonomy/kraken_run.h"

#include "core/io/input_error.h"
#include "core/io/sequences/fasta.h"
#include "core/io/tr.h"
#include "core/singlecell/taxonomy/kraken_output.h"
#include "core/singlecell/taxonomy/taxon_tree.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

#include <deque>

namespace decant::singlecell::taxonomy {
namespace {

class KrakenProcess {
public:
    KrakenProcess(const KrakenOptions& options, int threads, numerics::Progress progress)
        : m_tree(options.database), m_progress(std::move(progress)),
          m_lines([this](const QByteArray& line, qint64) { take(line); }) {
        m_program = options.program.isEmpty() ? QStandardPaths::findExecutable("kraken2") : options.program;
        m_process.start(m_program, {"--db", QDir(options.database).absolutePath(), "--threads",
                                    QString::number(threads), "--confidence", "0", "/dev/stdin"});
        if (m_program.isEmpty() || !m_process.waitForStarted()) {
            throw io::InputError({m_program,
                                  {},
                                  Tr::tr("Kraken 2 was not found, or cannot be started."),
                                  Tr::tr("Install it or give its path, or import its output from another computer.")});
        }
    }

    ~KrakenProcess() {
        m_process.kill();
        m_process.waitForFinished();
    }

    void send(const io::Assembly& assembly) {
        Sent& sent = m_waiting.emplace_back(Sent{assembly.source.sha256});
        sent.lines.resize(assembly.contigs.size());
        for (std::size_t contig = 0; contig < assembly.contigs.size(); ++contig) {
            if (const std::string& sequence = assembly.contigs[contig].sequence; !sequence.empty()) {
                io::writeFastaRecord(m_process, QByteArray::number(qulonglong(contig)), sequence);
                ++sent.unanswered;
            }
        }
        while (m_process.bytesToWrite() > 0 && m_process.state() != QProcess::NotRunning) {
            m_process.waitForBytesWritten(patienceMs);
            receive();
        }
        if (m_process.state() == QProcess::NotRunning) {
            fail();
        }
    }

    QHash<QString, Labels> finish() {
        m_process.closeWriteChannel();
        while (m_process.state() != QProcess::NotRunning) {
            m_process.waitForFinished(patienceMs);
            receive();
        }
        if (m_process.exitStatus() != QProcess::NormalExit || m_process.exitCode() != 0 || !m_waiting.empty()) {
            fail();
        }
        return m_labels;
    }

private:
    static constexpr int patienceMs = 50; ///< Between looks at Cancel.

    struct Sent {
        QString sha256;
        std::vector<std::optional<KrakenLine>> lines;
        int unanswered = 0;
    };

    void receive() {
        m_progress.checkCancelled();
        m_lines.read(m_process.readAllStandardOutput());
    }

    /// Kraken answers in the order in which it was asked.
    void take(const QByteArray& text) {
        std::optional<KrakenLine> line = parseKrakenLine(text);
        if (!line || m_waiting.empty() || line->sequence.toULongLong() >= m_waiting.front().lines.size()) {
            fail();
        }
        Sent& sent = m_waiting.front();
        const qulonglong contig = line->sequence.toULongLong();
        sent.lines[contig] = std::move(line);
        if (--sent.unanswered == 0) {
            Labels& labels = m_labels[sent.sha256] = labelsFromKraken(sent.lines, &m_tree);
            labels.source = m_tree.source();
            m_waiting.pop_front();
        }
    }

    [[noreturn]] void fail() {
        constexpr int longestQuote = 300;
        const QString said = QString::fromLocal8Bit(m_process.readAllStandardError()).simplified().right(longestQuote);
        throw io::InputError({m_program,
                              {},
                              said.isEmpty() ? Tr::tr("Kraken 2 gave no usable answer.")
                                             : Tr::tr("Kraken 2 failed. It said: \"%1\".").arg(said),
                              Tr::tr("Check that its database is complete and fits in memory.")});
    }

    TaxonTree m_tree;
    numerics::Progress m_progress;
    LineSplitter m_lines;
    QString m_program;
    QProcess m_process;
    std::deque<Sent> m_waiting;
    QHash<QString, Labels> m_labels;
};

std::optional<io::Assembly> assemblyIfReadable(const QString& path, const numerics::Progress& progress) {
    try {
        return io::readAssembly(path, progress);
    } catch (const io::InputError&) {
        return std::nullopt; // Screening gives the file a row with its reason.
    }
}

} // namespace

QHash<QString, Labels> runKraken(const QStringList& assemblies, const KrakenOptions& options, int threads,
                                 const numerics::Progress& progress) {
    KrakenProcess kraken(options, threads, progress);
    for (const QString& path : assemblies) {
        if (const std::optional<io::Assembly> assembly = assemblyIfReadable(path, progress)) {
            kraken.send(*assembly);
        }
        progress.advance(1.0 / static_cast<double>(assemblies.size()));
    }
    return kraken.finish();
}

} // namespace decant::singlecell::taxonomy
