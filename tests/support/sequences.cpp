#include "tests/support/sequences.h"

#include "core/numerics/random.h"
#include "tests/support/scratch.h"

#include <QRegularExpression>

#include <algorithm>

namespace decant::tests {

QByteArray randomBases(int length, int seed, double gc) {
    numerics::Random random(seed);
    QByteArray bases(length, 'N');
    for (char& base : bases) {
        const char* pair = random.uniform() < gc ? "GC" : "AT";
        base = pair[random.below(2)];
    }
    return bases;
}

QByteArray mutated(QByteArray sequence, double share, int seed) {
    numerics::Random random(seed);
    const QByteArray bases = "ACGT";
    for (char& base : sequence) {
        if (random.uniform() < share) {
            base = bases[(bases.indexOf(base) + 1 + qsizetype(random.below(3))) % 4];
        }
    }
    return sequence;
}

QByteArray reverseComplement(const QByteArray& sequence) {
    QByteArray other(sequence.size(), 'N');
    std::transform(sequence.rbegin(), sequence.rend(), other.begin(),
                   [](char base) { return "TGCA"[QByteArrayView("ACGT").indexOf(base)]; });
    return other;
}

QByteArray consensus16s(const QString& domain) {
    static const QRegularExpression column(R"(^ +\d+( +\d\.\d+){4} +\d+ (\w))", QRegularExpression::MultilineOption);
    const QString profile(bytesOf(DECANT_SOURCE_DIR "/resources/rrna/" + domain + "-16s.hmm"));
    QByteArray consensus;
    for (const QRegularExpressionMatch& match : column.globalMatch(profile)) {
        consensus += match.captured(2).toUpper().toLatin1();
    }
    return consensus.replace('U', 'T');
}

QByteArray cutIntoContigs(const QByteArray& genome, int length, const QByteArray& prefix) {
    QByteArray fasta;
    for (int start = 0; start < genome.size(); start += length) {
        fasta += '>' + prefix + QByteArray::number(start / length + 1) + '\n' + genome.mid(start, length) + '\n';
    }
    return fasta;
}

QByteArray with16sGene(const QByteArray& fasta, const QByteArray& header) {
    const qsizetype second = fasta.indexOf("\n>") + 1;
    return fasta.mid(second) + '>' + header + '\n' + consensus16s("bacteria") +
           fasta.left(second).mid(fasta.indexOf('\n'));
}

QByteArrayList fastaRecords(const QByteArray& text) {
    QByteArrayList records;
    for (const QByteArray& line : text.split('\n')) {
        if (line.startsWith('>')) {
            records << line.mid(1) + '\n';
        } else if (!records.isEmpty()) {
            records.last() += line;
        }
    }
    std::sort(records.begin(), records.end());
    return records;
}

} // namespace decant::tests
