#include "core/io/counts/detections.h"

#include "core/io/files/input_limits.h"
#include "core/io/taxonomy/kinship.h"
#include "core/io/taxonomy/placement.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <numeric>

namespace decant::io {
namespace {

/// Man, or a taxon among the chordates that holds him.
bool isHuman(const TaxonName& taxon) {
    constexpr qint64 man = 9606;
    constexpr qint64 chordates = 7711;
    static const QStringList keys{"9606", "9605", "homo sapiens", "homo", "human", "host"};
    const Taxonomy& taxonomy = ncbiTaxonomy();
    const int node = nodeOf(taxonomy, taxon);
    const int human = taxonomy.withTaxid(man);
    return keys.contains(taxon.key()) || taxon.name == u"Homo sapiens" || taxonomy.isWithin(node, human) ||
           (taxonomy.isWithin(human, node) && taxonomy.isWithin(node, taxonomy.withTaxid(chordates)));
}

Taxon taxonOf(const CountBatch& batch, const TaxonNode& node) {
    Taxon taxon{{node.taxid, node.name}, {}, node.unresolved, isHuman(node), node.rank};
    taxon.genus = node.rank == TaxonRank::Genus ? node.name : QString();
    for (int above = node.parent; above >= 0 && std::ssize(taxon.ancestors) < limits::lineageDepth;
         above = batch.taxa[above].parent) {
        taxon.ancestors.push_back({batch.taxa[above].taxid, batch.taxa[above].name});
        taxon.genus = batch.taxa[above].rank == TaxonRank::Genus ? batch.taxa[above].name : taxon.genus;
    }
    std::reverse(taxon.ancestors.begin(), taxon.ancestors.end());
    return described(std::move(taxon));
}

/// By taxid as a number, then those without one by name.
bool comesBefore(const TaxonName& a, const TaxonName& b) {
    if (a.taxid.isEmpty() || b.taxid.isEmpty()) {
        return a.taxid.isEmpty() == b.taxid.isEmpty() ? a.name < b.name : b.taxid.isEmpty();
    }
    return a.taxid.size() == b.taxid.size() ? a.taxid < b.taxid : a.taxid.size() < b.taxid.size();
}

/// The batch's taxa that are findings in these samples, in the cohort's order.
std::vector<int> findingsIn(const CountBatch& batch, const std::vector<const SampleCounts*>& samples) {
    std::vector<bool> seen(batch.taxa.size());
    std::vector<int> findings;
    for (const SampleCounts* sample : samples) {
        if (sample == nullptr) {
            continue;
        }
        for (const RowCount& count : sample->counts) {
            if (!seen[count.finding]) {
                seen[count.finding] = true;
                findings.push_back(count.finding);
            }
        }
    }
    std::sort(findings.begin(), findings.end(),
              [&](int a, int b) { return comesBefore(batch.taxa[a], batch.taxa[b]); });
    return findings;
}

/// The counts in order of finding, each with its finding's place among the cohort's `taxa`.
std::vector<RowCount> inCohortsOrder(const CountBatch& batch, const std::vector<RowCount>& counts,
                                     const std::vector<int>& places, std::size_t taxa) {
    // A bucket sort, since a deep run has millions of counts.
    const std::size_t width = taxa / std::max<std::size_t>(counts.size(), 1) + 1;
    const auto bucketOf = [&](const RowCount& count) {
        return static_cast<unsigned>(places[count.finding]) / static_cast<unsigned>(width);
    };
    std::vector<int> ends(taxa / width + 2);
    for (const RowCount& count : counts) {
        ++ends[bucketOf(count) + 1];
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<RowCount> sorted(counts.size());
    for (const RowCount& count : counts) {
        (sorted[ends[bucketOf(count)]++] = count).finding = places[count.finding];
    }
    const auto before = [&](const RowCount& a, const RowCount& b) {
        return a.finding == b.finding ? comesBefore(batch.taxa[a.taxon], batch.taxa[b.taxon]) : a.finding < b.finding;
    };
    int start = 0;
    for (const int end : ends) {
        if (end - start > 1) {
            std::sort(sorted.begin() + start, sorted.begin() + end, before);
        }
        start = end;
    }
    return sorted;
}

std::vector<Detection> detectionsOf(const CountBatch& batch, const std::vector<RowCount>& counts,
                                    const std::vector<int>& places) {
    std::vector<Detection> detections;
    detections.reserve(counts.size());
    for (const RowCount& count : counts) {
        if (detections.empty() || detections.back().taxon != count.finding) {
            detections.push_back({count.finding, 0, {}, {}, true});
        }
        Detection& detection = detections.back();
        detection.reads = std::min(limits::reads, detection.reads + (count.inSpeciesCount ? 0 : count.reads));
        detection.proteinOnly = detection.proteinOnly && count.proteinOnly;
        if (places[count.taxon] != count.finding) {
            detection.strains.push_back({{batch.taxa[count.taxon].taxid, batch.taxa[count.taxon].name}, count.reads});
        } else if (count.distinctMinimizers > 0) {
            detection.distinctMinimizers = count.distinctMinimizers;
        }
    }
    std::erase_if(detections, [](const Detection& detection) { return detection.reads == 0; });
    return detections;
}

} // namespace

void addDetections(Cohort& cohort, const CountBatch& batch, const std::vector<const SampleCounts*>& samples,
                   const numerics::Progress& progress) {
    std::vector<int> places(batch.taxa.size(), -1);
    for (const int finding : findingsIn(batch, samples)) {
        progress.checkCancelled();
        places[finding] = static_cast<int>(cohort.taxa.size());
        cohort.taxa.push_back(taxonOf(batch, batch.taxa[finding]));
    }
    // A plain table does not say that its row for a genus, among those for species, is unresolved.
    if (std::any_of(cohort.taxa.begin(), cohort.taxa.end(),
                    [](const Taxon& taxon) { return !taxon.host && isWithinSpecies(taxon.rank); })) {
        for (Taxon& taxon : cohort.taxa) {
            taxon.unresolved = taxon.unresolved || isAboveSpecies(taxon.rank);
        }
    }
    cohort.taxonomy = ncbiTaxonomyTitle();
    tbb::parallel_for(std::size_t(0), samples.size(), [&](std::size_t index) {
        progress.checkCancelled();
        if (samples[index] != nullptr) {
            cohort.libraries[index].detections =
                detectionsOf(batch, inCohortsOrder(batch, samples[index]->counts, places, cohort.taxa.size()), places);
        }
    });
}

} // namespace decant::io
