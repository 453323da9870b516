#include "core/example/simulated_genome.h"

#include "core/numerics/random.h"

#include <algorithm>
#include <array>

namespace decant::example {
namespace {

class GeneSource {
public:
    explicit GeneSource(const SimulatedOrganism& organism) : m_random(organism.seed) {
        for (std::size_t codon = 0; codon < m_usage.size(); ++codon) {
            const QByteArray text = spell(codon);
            const auto strong = static_cast<double>(text.count('G') + text.count('C'));
            const bool stop = text == "TAA" || text == "TAG" || text == "TGA";
            m_usage.at(codon) = stop ? 0
                                     : std::pow(organism.gc, strong) * std::pow(1 - organism.gc, 3 - strong) *
                                           std::exp(0.6 * m_random.normal());
        }
    }

    QByteArray contig(int longest) {
        const int length = std::clamp(static_cast<int>(8000 * std::exp(0.9 * m_random.normal())), 1000, longest);
        QByteArray sequence;
        while (sequence.size() < length) {
            sequence += gene();
        }
        return sequence.left(length);
    }

    double coverage() { return std::exp(3.5 + m_random.normal()); }

private:
    static QByteArray spell(std::size_t codon) {
        constexpr std::array bases{'A', 'C', 'G', 'T'};
        return QByteArray().append(bases.at(codon / 16)).append(bases.at(codon / 4 % 4)).append(bases.at(codon % 4));
    }

    /// Each gene strays a little from the organism's usage, as real genes do.
    QByteArray gene() {
        std::array<double, 64> cumulative{};
        double total = 0;
        for (std::size_t codon = 0; codon < m_usage.size(); ++codon) {
            cumulative.at(codon) = total += m_usage.at(codon) * std::exp(0.2 * m_random.normal());
        }
        QByteArray text = "ATG";
        for (std::size_t left = 100 + m_random.below(400); left > 0; --left) {
            const auto codon = std::upper_bound(cumulative.begin(), cumulative.end() - 1, total * m_random.uniform());
            text += spell(codon - cumulative.begin());
        }
        text += "TAA";
        if (m_random.below(2) == 0) {
            std::reverse(text.begin(), text.end());
            for (char& base : text) {
                base = base == 'A' ? 'T' : base == 'T' ? 'A' : base == 'C' ? 'G' : 'C';
            }
        }
        return text;
    }

    numerics::Random m_random;
    std::array<double, 64> m_usage{};
};

struct SimulatedContig {
    QByteArray sequence;
    QByteArray role;
    double coverage;
};

} // namespace

QByteArray simulatedAssembly(const std::vector<SimulatedOrganism>& organisms) {
    std::vector<SimulatedContig> contigs;
    for (const SimulatedOrganism& organism : organisms) {
        GeneSource genes(organism);
        for (int left = organism.bases; left >= 1000; left -= static_cast<int>(contigs.back().sequence.size())) {
            contigs.push_back({genes.contig(left), organism.role, genes.coverage()});
        }
    }
    std::stable_sort(contigs.begin(), contigs.end(),
                     [](const auto& a, const auto& b) { return a.sequence.size() > b.sequence.size(); });
    constexpr int lineLength = 80;
    QByteArray fasta;
    int number = 0;
    for (const SimulatedContig& contig : contigs) {
        fasta += ">NODE_" + QByteArray::number(++number) + "_length_" + QByteArray::number(contig.sequence.size()) +
                 "_cov_" + QByteArray::number(contig.coverage, 'f', 2) + " simulated " + contig.role + '\n';
        for (qsizetype start = 0; start < contig.sequence.size(); start += lineLength) {
            fasta += contig.sequence.mid(start, lineLength) + '\n';
        }
    }
    return fasta;
}

} // namespace decant::example
