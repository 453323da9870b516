#include "core/background/results/leaks.h"

#include "core/background/filtering/run_context.h"

#include <QHash>

#include <algorithm>
#include <cstdlib>

namespace decant::background {
namespace {

constexpr qint64 leakRatio = 1000;
constexpr qint64 neighbourLeakRatio = 100;
constexpr qint64 alwaysLeakedReads = 10;
constexpr qint64 likeOtherLeaks = 3;
constexpr std::size_t fewestWitnesses = 3;
constexpr int fewestMeasuringBlanks = 2;

struct TaxonHolder {
    qint64 reads;
    int library;
};

/// For each taxon that has an open finding, the libraries that hold it, from the fewest reads to the most.
QHash<int, std::vector<TaxonHolder>> holdersOfOpenTaxa(const RunResult& result, const std::vector<int>& batch) {
    std::vector<qint64> fewestOpen(result.run.taxa.size());
    std::vector<qint64> most(result.run.taxa.size());
    for (const int index : batch) {
        for (const Finding& finding : result.samples[index].findings) {
            most[finding.taxon] = std::max(most[finding.taxon], finding.reads);
            if (qint64& fewest = fewestOpen[finding.taxon]; isOpenToExplanation(finding)) {
                fewest = fewest == 0 ? finding.reads : std::min(fewest, finding.reads);
            }
        }
    }
    QHash<int, std::vector<TaxonHolder>> holders;
    for (const int index : batch) {
        for (const Finding& finding : result.samples[index].findings) {
            if (const qint64 fewest = fewestOpen[finding.taxon];
                fewest > 0 && most[finding.taxon] / neighbourLeakRatio >= fewest) {
                holders[finding.taxon].push_back({finding.reads, index});
            }
        }
    }
    for (std::vector<TaxonHolder>& list : holders) {
        std::stable_sort(list.begin(), list.end(),
                         [](const TaxonHolder& a, const TaxonHolder& b) { return a.reads < b.reads; });
    }
    return holders;
}

/// Whether two libraries lie in wells that touch, corners included.
bool inNeighbouringWells(const io::Library& a, const io::Library& b) {
    return !a.well.isEmpty() && !b.well.isEmpty() && a.plate == b.plate &&
           std::abs(a.well.front().unicode() - b.well.front().unicode()) <= 1 &&
           std::abs(QStringView(a.well).mid(1).toInt() - QStringView(b.well).mid(1).toInt()) <= 1;
}

void weighLeak(const RunResult& result, int sample, Finding& finding, const std::vector<TaxonHolder>& holders) {
    const io::Library& library = result.run.libraries[sample];
    const TaxonHolder* strongest = nullptr;
    const TaxonHolder* neighbour = nullptr;
    std::vector<qint64> witnesses;
    int blanks = 0;
    for (const TaxonHolder& holder : holders) {
        const io::Library& other = result.run.libraries[holder.library];
        if (!ofOnePatient(library, other)) {
            strongest = &holder;
            neighbour = inNeighbouringWells(library, other) ? &holder : neighbour;
            blanks += other.type == io::LibraryType::NegativeControl ? 1 : 0;
            if (holders.back().reads / leakRatio >= holder.reads) {
                witnesses.push_back(holder.reads);
            }
        }
    }
    // Where the leak has reached the blanks, they measure it, and the finding has been compared with them.
    if (strongest == nullptr || blanks >= fewestMeasuringBlanks) {
        return;
    }
    if (strongest->reads / leakRatio >= finding.reads) {
        // The other libraries that it reached show how large the leak is. Some may be true, hence the lower quartile.
        const bool witnessed = witnesses.size() >= fewestWitnesses;
        const qint64 limit =
            std::max(alwaysLeakedReads, witnessed ? likeOtherLeaks * witnesses[witnesses.size() / 4] : 0);
        if (finding.reads <= limit || !witnessed) {
            explain(finding, {Cause::Leak, strongest->library}, finding.reads <= limit && finding.reads < weakReads);
        }
    }
    if (neighbour != nullptr && neighbour->reads / neighbourLeakRatio >= finding.reads &&
        (witnesses.size() < fewestWitnesses ||
         static_cast<double>(finding.reads) <= clearExcess * static_cast<double>(witnesses[witnesses.size() / 2]))) {
        explain(finding, {Cause::Leak, neighbour->library}, finding.reads <= alwaysLeakedReads);
    }
}

} // namespace

void explainByLeaks(RunResult& result, const std::vector<int>& batch) {
    const QHash<int, std::vector<TaxonHolder>> holders = holdersOfOpenTaxa(result, batch);
    for (const int sample : scoredPatientsIn(result, batch)) {
        for (Finding& finding : result.samples[sample].findings) {
            const auto found = isOpenToExplanation(finding) ? holders.constFind(finding.taxon) : holders.cend();
            if (found != holders.cend()) {
                weighLeak(result, sample, finding, *found);
            }
        }
    }
}

} // namespace decant::background
