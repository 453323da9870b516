#include "core/numerics/random.h"
#include "core/singlecell/extended/homologues.h"
#include "core/singlecell/extended/housekeeping.h"
#include "tests/support/test.h"

#include <algorithm>

namespace decant::tests {

class HomologuesTest : public QObject {
    Q_OBJECT

    using Bases = std::vector<singlecell::Base>;

    /// One reading frame of codons whose third base is free: alanine, glycine, valine, threonine, proline, leucine and
    /// serine. Genes of one `protein` differ only in that base, where a share `divergence` of them is drawn anew.
    static Bases gene(int protein, int codons, double divergence = 0) {
        constexpr std::array starts{9, 10, 11, 1, 5, 7, 13};
        numerics::Random ancestor(protein);
        numerics::Random drift(protein, 1);
        Bases bases;
        for (int codon = 0; codon < codons; ++codon) {
            const int start = starts.at(ancestor.below(starts.size()));
            const std::size_t inherited = ancestor.below(4);
            const std::size_t third = drift.uniform() < divergence ? drift.below(4) : inherited;
            bases.insert(bases.end(), {std::uint8_t(start / 4), std::uint8_t(start % 4), std::uint8_t(third)});
        }
        return bases;
    }

    static Bases reverseComplement(Bases bases) {
        std::reverse(bases.begin(), bases.end());
        for (auto& base : bases) {
            base = 3 - base;
        }
        return bases;
    }

    /// Each contig is one gene, on the strand given.
    static auto homologuesOf(const std::vector<std::pair<Bases, bool>>& contigs,
                             const singlecell::extended::HousekeepingPeptides& markers = {}) {
        singlecell::extended::HomologueSearch search(1'000'000);
        for (const auto& [bases, reverse] : contigs) {
            const singlecell::extended::ReadingFrame whole{0, static_cast<int>(bases.size()), reverse};
            std::vector<singlecell::extended::Peptide> peptides;
            readPeptides(reverse ? reverseComplement(bases) : bases, whole, peptides);
            markers.mark(peptides);
            search.startContig(static_cast<int>(bases.size()));
            search.add(peptides);
        }
        return search.find();
    }

private Q_SLOTS:
    void aGeneIsFoundInItsFrameOnEitherStrand() {
        Bases bases;
        const auto append = [&](std::string_view text, int times) {
            for (; times > 0; --times) {
                for (const char letter : text) {
                    bases.push_back(static_cast<std::uint8_t>(std::string_view("ACGT").find(letter)));
                }
            }
        };
        constexpr std::string_view stopsInEveryFrame = "TTAA";
        append(stopsInEveryFrame, 25);
        append("GATAAAGCTGAATTAGTT", 50);
        append(stopsInEveryFrame, 25);
        for (const bool reverse : {false, true}) {
            const auto genes = singlecell::extended::findGenes(reverse ? reverseComplement(bases) : bases);
            QCOMPARE(genes.size(), 1U);
            QCOMPARE(genes[0].reverse, reverse);
            QCOMPARE(genes[0].begin % 3, 100 % 3);
            DECANT_COMPARE_NEAR(genes[0].begin, 100, 12);
            DECANT_COMPARE_NEAR(genes[0].end, 1000, 12);
        }
    }

    void oneProteinInTwoSpellingsIsPairedOnEitherStrand() {
        for (const bool reverse : {false, true}) {
            const auto found = homologuesOf({{gene(1, 900), false}, {gene(1, 600, 0.4), reverse}});
            const auto pair = *std::max_element(found.begin(), found.end(),
                                                [](const auto& a, const auto& b) { return a.bases < b.bases; });
            DECANT_COMPARE_NEAR(pair.bases, 1800, 150);
            QCOMPARE(pair.overlap, 1800);
            DECANT_COMPARE_NEAR(pair.divergence, 0.4 * 0.75 / 3, 0.02);
            QVERIFY(!pair.identical());
        }
    }

    void exactCopiesAreRepeatsAndThreeAreAFamily() {
        const auto found = homologuesOf({{gene(1, 300), false}, {gene(1, 300), true}, {gene(1, 300), false}});
        QCOMPARE(found.size(), 2U);
        QVERIFY(found[0].identical());
        DECANT_COMPARE_NEAR(found[0].familyShare, 1, 1e-4);
    }

    void aHousekeepingGeneInTwoSpellingsIsDoubled() {
        const auto doubled = [](double divergence) {
            // Of two genes that are otherwise unrelated, the first twelve amino acids.
            Bases first = gene(1, 12);
            Bases second = gene(1, 12, divergence);
            QByteArray protein;
            for (int at = 0; at < 36; at += 3) {
                protein += singlecell::extended::geneticCode[singlecell::extended::codonAt(first, at, false)];
            }
            const singlecell::extended::HousekeepingPeptides markers(protein.left(8) + ' ' + protein.mid(2, 8) + ' ' +
                                                                     protein.right(8));
            std::ranges::copy(gene(2, 300), std::back_inserter(first));
            std::ranges::copy(gene(3, 300), std::back_inserter(second));
            return homologuesOf({{first, false}, {second, false}}, markers).at(0).doubledMarkers();
        };
        QCOMPARE(doubled(1), 3.0F);
        QCOMPARE(doubled(0), 0.0F);
    }

    void unrelatedGenesAreNotPaired() { QVERIFY(homologuesOf({{gene(1, 900), false}, {gene(2, 900), false}}).empty()); }
};

DECANT_TEST(HomologuesTest)

} // namespace decant::tests

#include "homologues_test.moc"
