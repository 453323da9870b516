#include "core/singlecell/wells/comparison.h"

#include "core/numerics/parallel.h"
#include "core/singlecell/wells/kinship.h"

#include <algorithm>
#include <map>
#include <set>

namespace decant::singlecell::wells {
namespace {

constexpr double leakCoverageRatio = 10;
constexpr double copiedShare = 0.75; ///< Of the 31-mers. It allows for 1% of errors in a thinly covered contig.
constexpr double exactShare = 0.9;
constexpr double reagentShare = 0.5;
constexpr int shortestOwner = 20'000;
constexpr int longestReagentContig = 50'000; ///< Without a control to say so.

/// Whether `copy` is what a few stray reads of `source` would assemble into.
bool couldLeakFrom(const SketchedContig& copy, const SketchedContig& source) {
    if (copy.coverage && source.coverage) {
        return copy.isMinor && copy.length <= source.length && leakCoverageRatio * *copy.coverage <= *source.coverage;
    }
    return copy.isMinor && 2 * copy.length <= source.length && source.length > longestTrace;
}

std::vector<const Sketch*> sketchesOf(const std::vector<SketchedWell>& plate) {
    std::vector<const Sketch*> sketches(plate.size());
    std::ranges::transform(plate, sketches.begin(), &SketchedWell::sketch);
    return sketches;
}

class PlateComparer {
public:
    PlateComparer(const std::vector<SketchedWell>& plate, const numerics::Progress& progress)
        : m_plate(plate), m_progress(progress), m_index(sketchesOf(plate)), m_controlIndex(controlSketches()),
          m_kinship(sketchesOf(plate), m_index, progress.part(0.5)) {}

    /// The controls go first: what has leaked into one says nothing about the reagents.
    std::vector<WellComparison> run() {
        std::vector<WellComparison> comparisons(m_plate.size());
        for (int well = 0; well < wellCount(); ++well) {
            if (isControl(well)) {
                comparisons[well] = compare(well);
                for (const Sharing& sharing : comparisons[well].sharings) {
                    m_spills.insert(&m_plate[well].sketch->contigs[sharing.contig]);
                }
            }
        }
        numerics::inParallel(wellCount(), [&](int well) {
            if (!isControl(well)) {
                comparisons[well] = compare(well);
            }
        });
        return comparisons;
    }

private:
    /// The other wells that have a quarter of one contig or more, with the largest share first.
    struct Company {
        std::vector<Holding> controls;
        std::vector<Holding> strangers; ///< Cells of other strains, without those that have only a leak of it.
        int organisms = 0;
        bool inOwnStrain = false;
        /// A cell has it inside a long contig, so it is that organism's, or a mobile element that both carry.
        bool isOwned = false;
    };

    [[nodiscard]] int wellCount() const { return static_cast<int>(m_plate.size()); }
    [[nodiscard]] bool isControl(int well) const { return m_plate[well].place.isControl; }

    [[nodiscard]] std::vector<const Sketch*> controlSketches() const {
        std::vector<SketchedWell> controls = m_plate;
        std::erase_if(controls, [](const SketchedWell& well) { return !well.place.isControl; });
        return sketchesOf(controls);
    }

    [[nodiscard]] bool adjoin(int first, int second) const {
        const std::optional<WellPosition>& one = m_plate[first].place.position;
        const std::optional<WellPosition>& other = m_plate[second].place.position;
        return one && other && one->adjoins(*other);
    }

    /// The words that some control has, and those of them that did not leak into it.
    [[nodiscard]] std::pair<int, int> wordsInControls(const SketchedContig& contig) const {
        std::pair<int, int> words;
        for (const std::uint32_t word : contig.words) {
            int found = 0;
            m_controlIndex.visitHolders(word, [&](const WordHolder& holder) {
                found = std::max(found, m_spills.contains(holder.contig) ? 1 : 2);
            });
            words.first += found > 0 ? 1 : 0;
            words.second += found / 2;
        }
        return words.first < fewestSharedSamples ? std::pair(0, 0) : words;
    }

    [[nodiscard]] Company companyOf(int well, const SketchedContig& contig, std::vector<Holding> holdings) const {
        std::erase_if(holdings, [](const Holding& holding) { return holding.share < controlMatchShare; });
        std::ranges::stable_sort(holdings, std::greater(), &Holding::words);
        const SketchedContig* deepest = &contig;
        for (const Holding& holding : holdings) {
            const SketchedContig* other = holding.holder.contig;
            deepest = std::pair(other->coverage, other->length) > std::pair(deepest->coverage, deepest->length)
                          ? other
                          : deepest;
        }
        Company company;
        std::vector<int> unrelated;
        for (const Holding& holding : holdings) {
            const auto [other, theirs] = holding.holder;
            company.isOwned |= !isControl(other) && theirs->length >= std::max(shortestOwner, 3 * contig.length);
            if (isControl(other)) {
                company.controls.push_back(holding);
            } else if (!isControl(well) && m_kinship.areOneStrain(well, other)) {
                company.inOwnStrain |= holding.share >= reagentShare && !theirs->isMinor;
            } else if (!couldLeakFrom(*theirs, *deepest)) {
                company.strangers.push_back(holding);
                const auto isKin = [&](int counted) { return m_kinship.areRelated(counted, holding.holder.well); };
                if ((isControl(well) || !isKin(well)) && std::ranges::none_of(unrelated, isKin)) {
                    unrelated.push_back(other);
                }
            }
        }
        company.organisms = static_cast<int>(unrelated.size());
        return company;
    }

    /// Of the wells that could have leaked a contig, a neighbour before the rest, and then the best covered.
    [[nodiscard]] std::optional<Holding> leakSource(int well, const SketchedContig& contig,
                                                    const Company& company) const {
        std::vector<Holding> sources = company.strangers;
        std::erase_if(sources, [&](const Holding& holding) {
            return holding.share < copiedShare || !couldLeakFrom(contig, *holding.holder.contig);
        });
        if (sources.empty() || company.inOwnStrain) {
            return std::nullopt;
        }
        return std::ranges::max(sources, {}, [&](const Holding& holding) {
            return std::tuple(adjoin(well, holding.holder.well), holding.share, holding.holder.contig->coverage);
        });
    }

    /// Species share insertion sequences and relatives share conserved genes, so one copy needs a neighbour to be a
    /// leak, and a relative's need to be several and exact. `copies` counts the source's contigs that have one.
    [[nodiscard]] std::optional<Certainty> certaintyOfLeak(int well, const Holding& source, std::size_t copies) const {
        const bool adjoining = adjoin(well, source.holder.well);
        if (isControl(well)) {
            return Certainty::Sure;
        }
        if (m_kinship.areRelated(well, source.holder.well)) {
            return adjoining && copies >= 2 && source.share >= exactShare ? std::optional(Certainty::Sure)
                                                                          : std::nullopt;
        }
        if (!source.holder.contig->coverage) {
            return copies >= 3 ? std::optional(Certainty::Sure)
                   : adjoining ? std::optional(Certainty::Likely)
                               : std::nullopt;
        }
        return adjoining || copies >= 2 ? Certainty::Sure : Certainty::Likely;
    }

    [[nodiscard]] Sharing sharingOf(int contig, SharingKind kind, Certainty certainty, const Holding& source,
                                    const Company& company) const {
        const SketchedContig& theirs = *source.holder.contig;
        return {contig,
                kind,
                certainty,
                m_plate[source.holder.well].sample,
                theirs.name,
                theirs.length,
                theirs.coverage,
                source.share,
                static_cast<int>(company.controls.size()),
                company.organisms};
    }

    [[nodiscard]] WellComparison compare(int well) const {
        const Sketch& sketch = *m_plate[well].sketch;
        WellComparison comparison{{}, std::vector<float>(sketch.contigs.size())};
        HoldingSearch search(m_index, wellCount());
        std::vector<std::pair<Sharing, Holding>> leaks;
        std::map<int, std::set<const SketchedContig*>> leakedContigs; // By the source's well.
        int embeddedControlWords = 0;
        for (int index = 0; index < std::ssize(sketch.contigs); ++index) {
            m_progress.checkCancelled();
            const SketchedContig& contig = sketch.contigs[index];
            const double words = std::max<double>(1, static_cast<double>(contig.words.size()));
            const auto [inControls, inReagents] = isControl(well) ? std::pair(0, 0) : wordsInControls(contig);
            comparison.controlShares[index] = static_cast<float>(inControls / words);
            const bool controlled = inReagents >= reagentShare * words;
            embeddedControlWords += !controlled && contig.length >= shortestOwner ? inReagents : 0;
            if (!controlled && contig.length > longestReagentContig) {
                continue;
            }
            const Company company = companyOf(well, contig, search.holdingsOf(contig, well));
            const bool strayed = !isControl(well) && company.organisms > 0 && !company.isOwned &&
                                 company.strangers.front().share >= reagentShare;
            const std::optional<Holding> source =
                company.organisms < 2 || company.isOwned ? leakSource(well, contig, company) : std::nullopt;
            if (controlled && !company.controls.empty()) {
                const Certainty certainty = company.organisms > 0 ? Certainty::Sure : Certainty::Likely;
                comparison.sharings.push_back(
                    sharingOf(index, SharingKind::Reagent, certainty, company.controls.front(), company));
            } else if (source) {
                leaks.emplace_back(sharingOf(index, SharingKind::Leak, Certainty::Sure, *source, company), *source);
                leakedContigs[source->holder.well].insert(source->holder.contig);
            } else if (strayed) {
                const bool sure = company.organisms >= 2 && contig.length <= longestTrace;
                comparison.sharings.push_back(sharingOf(index, SharingKind::Reagent,
                                                        sure ? Certainty::Sure : Certainty::Likely,
                                                        company.strangers.front(), company));
            }
        }
        spareTheReagentsOwnSpecies(sketch, embeddedControlWords, comparison.sharings);
        for (auto& [sharing, source] : leaks) {
            if (const auto certainty = certaintyOfLeak(well, source, leakedContigs[source.holder.well].size())) {
                sharing.certainty = *certainty;
                comparison.sharings.push_back(sharing);
            }
        }
        std::ranges::sort(comparison.sharings, {}, &Sharing::contig);
        m_progress.advance(0.5 / wellCount());
        return comparison;
    }

    /// A cell of the reagent's species has the controls' sequence inside its long contigs, or is mostly made of it.
    static void spareTheReagentsOwnSpecies(const Sketch& sketch, int embeddedWords, std::vector<Sharing>& sharings) {
        constexpr int mostEmbeddedWords = 250; // About 8 kb, which is more than a ribosomal operon.
        qint64 controlledBases = 0;
        for (const Sharing& sharing : sharings) {
            controlledBases += sharing.controls > 0 ? sketch.contigs[sharing.contig].length : 0;
        }
        for (Sharing& sharing : sharings) {
            if (embeddedWords > mostEmbeddedWords ||
                (2 * controlledBases > sketch.bases && sharing.certainty != Certainty::Sure)) {
                sharing.certainty = Certainty::Weak;
            }
        }
    }

    const std::vector<SketchedWell>& m_plate;
    numerics::Progress m_progress;
    WordIndex m_index;
    WordIndex m_controlIndex;
    PlateKinship m_kinship;
    std::set<const SketchedContig*> m_spills; ///< The controls' contigs that leaked from cells.
};

} // namespace

std::vector<WellComparison> compareWells(const std::vector<SketchedWell>& plate, const numerics::Progress& progress) {
    return PlateComparer(plate, progress).run();
}

} // namespace decant::singlecell::wells
