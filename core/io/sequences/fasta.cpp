#include "core/io/sequences/fasta.h"

#include "core/io/files/text_pieces.h"
#include "core/io/input_error.h"
#include "core/io/tr.h"

#include <QFileInfo>
#include <QHash>
#include <QIODevice>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace decant::io {
namespace {

/// IUPAC codes, X for masked bases and "-" for gaps.
constexpr std::array<bool, 256> isBase = [] {
    std::array<bool, 256> table{};
    for (const char base : std::string_view("ACGTURYSWKMBDHVNXacgturyswkmbdhvnx-")) {
        table[static_cast<unsigned char>(base)] = true;
    }
    return table;
}();

/// From a header of SPAdes or Velvet (`_cov_`), MEGAHIT (`multi=`), Shovill (`cov=`) or Unicycler (`depth=`).
std::optional<double> coverageIn(const QString& header) {
    static const QRegularExpression coverage(R"((?:_cov_|\b(?:multi|cov|depth)=)(\d+(?:\.\d+)?(?:[eE][-+]?\d+)?))");
    bool found = false;
    const double value = coverage.match(header).capturedView(1).toDouble(&found);
    return found ? std::optional(value) : std::nullopt;
}

/// Builds contigs from text that arrives in pieces of any size.
class FastaParser {
public:
    explicit FastaParser(QString path) : m_path(std::move(path)) {}

    void read(QByteArrayView text) {
        for (const char* at = text.begin(); at != text.end();) {
            if (*at == '\n' || *at == '\r') {
                m_line += *at == '\r' || !m_afterReturn ? 1 : 0;
                m_afterReturn = *at++ == '\r';
                m_within = Within::Margin;
            } else {
                m_afterReturn = false;
                at = readWithinLine(at, text.end());
            }
        }
    }

    std::vector<Contig> finish() {
        closeContig();
        if (m_contigs.empty()) {
            fail(Tr::tr("The file is empty."), Tr::tr("Check that the assembler finished and made contigs."), false);
        }
        if (std::all_of(m_contigs.begin(), m_contigs.end(), [](const Contig& c) { return c.sequence.empty(); })) {
            fail(Tr::tr("The file has names but no sequence."), Tr::tr("Choose the assembler's contigs file."), false);
        }
        nameContigs();
        return std::move(m_contigs);
    }

private:
    enum class Within { Margin, Header, Comment, Sequence };

    const char* readWithinLine(const char* at, const char* end) {
        if (m_within == Within::Header || m_within == Within::Comment) {
            const char* stop = std::find_if(at, end, [](char c) { return c == '\n' || c == '\r'; });
            if (m_within == Within::Header &&
                m_contigs.back().header.append(at, stop - at).size() > longestHeaderBytes) {
                fail(Tr::tr("The header is longer than %1 characters.").arg(longestHeaderBytes),
                     Tr::tr("Check that the sequence starts on a line of its own."));
            }
            return stop;
        }
        const char* stop = std::find_if_not(at, end, [](char c) { return isBase[static_cast<unsigned char>(c)]; });
        if (stop != at && !m_contigs.empty()) {
            m_within = Within::Sequence;
            m_contigs.back().sequence.append(at, stop);
            return stop;
        }
        if (m_within == Within::Margin && *at == '>') {
            openContig();
        } else if (m_within == Within::Margin && (*at == ';' || *at == '#')) {
            m_within = Within::Comment;
        } else if (*at != ' ' && *at != '\t') {
            refuse(*at);
        }
        return at + 1;
    }

    void openContig() {
        if (m_contigs.size() == mostContigs) {
            fail(Tr::tr("The file holds more than %1 sequences, the limit for an assembly.").arg(mostContigs),
                 Tr::tr("If these are reads, assemble them first."));
        }
        closeContig();
        m_contigs.emplace_back();
        m_within = Within::Header;
    }

    void closeContig() {
        if (!m_contigs.empty()) {
            m_contigs.back().sequence.shrink_to_fit();
        }
    }

    void nameContigs() {
        QHash<QString, int> uses;
        for (Contig& contig : m_contigs) {
            const QString header = QString::fromUtf8(contig.header).simplified();
            const QString name = header.isEmpty() ? QStringLiteral("unnamed") : header.left(header.indexOf(' '));
            contig.name = distinctContigName(name, ++uses[name]);
            contig.coverage = coverageIn(header);
        }
    }

    [[noreturn]] void refuse(char found) const {
        if (m_contigs.empty() && found == '@') {
            fail(Tr::tr("This is FASTQ, which holds reads and not an assembly."),
                 Tr::tr("Assemble the reads, and give the contigs as FASTA."));
        }
        if (m_contigs.empty()) {
            fail(Tr::tr("This is not FASTA: it does not start with a \">\" line."),
                 Tr::tr("Choose the assembler's contigs file, such as contigs.fasta."));
        }
        if (QByteArrayView("EFIJLOPQZefijlopqz*").contains(found)) {
            fail(Tr::tr("This looks like protein: \"%1\" is no nucleotide.").arg(QLatin1Char(found)),
                 Tr::tr("Choose the assembly's nucleotide FASTA."));
        }
        if (found == '>') {
            fail(Tr::tr("A header starts in the middle of a sequence line."), Tr::tr("Put a line break before \">\"."));
        }
        const QString shown = found > ' ' && found <= '~' ? QString(QLatin1Char(found))
                                                          : QString::fromLatin1("0x" + QByteArray(1, found).toHex());
        fail(Tr::tr("The sequence holds \"%1\", which is no nucleotide.").arg(shown),
             Tr::tr("Remove it, or export the assembly again as plain FASTA."));
    }

    [[noreturn]] void fail(const QString& what, const QString& remedy, bool atLine = true) const {
        throw InputError({m_path, atLine ? Tr::tr("line %1").arg(m_line) : QString(), what, remedy});
    }

    QString m_path;
    std::vector<Contig> m_contigs;
    Within m_within = Within::Margin;
    qint64 m_line = 1;
    bool m_afterReturn = false;
};

} // namespace

Assembly readAssembly(const QString& path, const numerics::Progress& progress, Hashing hashing) {
    if (QFileInfo(path).isDir()) {
        throw InputError({path,
                          {},
                          Tr::tr("This folder holds no assembly."),
                          Tr::tr("Choose FASTA files, such as contigs.fasta, or a folder that holds them.")});
    }
    FastaParser parser(path);
    const auto parse = [&](QByteArrayView piece) {
        progress.checkCancelled();
        parser.read(piece);
    };
    SourceFile source = readTextInPieces(path, largestAssemblyBytes, parse, hashing);
    return {std::move(source), parser.finish()};
}

void writeFastaRecord(QIODevice& device, QByteArrayView header, std::string_view sequence) {
    constexpr std::size_t lineLength = 60;
    QByteArray record;
    record.reserve(header.size() + qsizetype(sequence.size() + sequence.size() / lineLength) + 3);
    record.append('>').append(header).append('\n');
    for (std::size_t start = 0; start < sequence.size(); start += lineLength) {
        record.append(QByteArrayView(sequence.substr(start, lineLength))).append('\n');
    }
    device.write(record);
}

} // namespace decant::io
