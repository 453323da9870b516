#include "core/io/counts/roll_up.h"

#include "core/io/files/input_limits.h"
#include "core/io/tables/headers.h"
#include "core/io/tr.h"

#include <algorithm>
#include <set>
#include <utility>

namespace decant::io {
namespace {

bool isNoOrganism(const TaxonNode& taxon) {
    static const QStringList keys{"0", "1", "131567", "root", "unclassified", "unclassified reads", "unassigned"};
    return keys.contains(taxon.key()) || (taxon.taxid.isEmpty() && isSummaryLabel(taxon.name));
}

/// Gives each taxon the rank that its place in the tree implies.
void settleRanks(std::vector<TaxonNode>& taxa, const QString& path) {
    std::vector<bool> aboveSpecies(taxa.size());
    for (auto index = std::ssize(taxa) - 1; index >= 0; --index) {
        const TaxonNode& taxon = taxa[index];
        if (taxon.parent >= 0 &&
            (aboveSpecies[index] || (taxon.rank >= TaxonRank::AboveGenus && taxon.rank <= TaxonRank::Species))) {
            aboveSpecies[taxon.parent] = true;
        }
    }
    std::vector<int> depths(taxa.size());
    std::vector<bool> inGenus(taxa.size());
    for (std::size_t index = 0; index < taxa.size(); ++index) {
        TaxonNode& taxon = taxa[index];
        const bool hasParent = taxon.parent >= 0;
        depths[index] = hasParent ? depths[taxon.parent] + 1 : 0;
        checkLineageDepth(path, depths[index] + 1);
        inGenus[index] = taxon.rank == TaxonRank::Genus || (hasParent && inGenus[taxon.parent]);
        const bool namedComplex = taxon.name.endsWith(u" complex") && (taxon.rank != TaxonRank::Unknown || hasParent);
        if (hasParent && taxa[taxon.parent].rank >= TaxonRank::Species) {
            taxon.rank = TaxonRank::Strain;
        } else if (taxon.rank <= TaxonRank::AboveGenus && namedComplex) {
            taxon.rank = TaxonRank::Complex;
        } else if (taxon.rank <= TaxonRank::Unranked &&
                   (aboveSpecies[index] || (inGenus[index] && taxon.rank == TaxonRank::Unranked))) {
            taxon.rank = inGenus[index] ? TaxonRank::Complex : TaxonRank::AboveGenus;
        }
    }
}

/// The one rank of the taxa that have reads; species where they have several.
TaxonRank commonRank(const CountFile& file) {
    std::vector<bool> counted(file.taxa.size());
    for (const SampleCounts& sample : file.samples) {
        for (const RowCount& count : sample.counts) {
            counted[count.taxon] = true;
        }
    }
    std::set<TaxonRank> ranks;
    for (std::size_t index = 0; index < file.taxa.size(); ++index) {
        if (counted[index]) {
            ranks.insert(std::max(file.taxa[index].rank, TaxonRank::Unranked));
        }
    }
    // A sparse sample whose few reads all stop at a genus, or all reach a strain, is not a table of that rank.
    constexpr int fewTaxa = 10;
    const bool sparse = file.direct && std::count(counted.begin(), counted.end(), true) < fewTaxa && !ranks.empty() &&
                        !ranks.contains(TaxonRank::Unranked);
    if (ranks.size() > 1 || ranks.contains(TaxonRank::Complex) || sparse) {
        return TaxonRank::Species;
    }
    return ranks.empty() || ranks.contains(TaxonRank::Unranked) ? TaxonRank::Unknown : *ranks.begin();
}

/// The counts of a sample less those of each row's listed descendants. Nothing if that leaves any below zero.
std::optional<std::vector<qint64>> withoutDescendants(const CountFile& file, const SampleCounts& sample,
                                                      std::vector<int>& rowOfTaxon) {
    std::vector<qint64> reads;
    for (const RowCount& count : sample.counts) {
        rowOfTaxon[count.taxon] = static_cast<int>(reads.size());
        reads.push_back(count.reads);
    }
    for (const RowCount& count : sample.counts) {
        int above = file.taxa[count.taxon].parent;
        while (above >= 0 && rowOfTaxon[above] < 0) {
            above = file.taxa[above].parent;
        }
        if (above >= 0) {
            reads[rowOfTaxon[above]] -= count.reads;
        }
    }
    for (const RowCount& count : sample.counts) {
        rowOfTaxon[count.taxon] = -1;
    }
    const bool possible = std::all_of(reads.begin(), reads.end(), [](qint64 left) { return left >= 0; });
    return possible ? std::optional(std::move(reads)) : std::nullopt;
}

/// A table does not say whether a row includes the reads of the rows below it. It does if every row is large enough.
void makeDirect(CountFile& file, const QString& path) {
    std::vector<int> rowOfTaxon(file.taxa.size(), -1);
    for (const SampleCounts& sample : file.samples) {
        if (!withoutDescendants(file, sample, rowOfTaxon)) {
            return;
        }
    }
    bool changed = false;
    for (SampleCounts& sample : file.samples) {
        const std::vector<qint64> reads = *withoutDescendants(file, sample, rowOfTaxon);
        for (std::size_t row = 0; row < reads.size(); ++row) {
            changed = std::exchange(sample.counts[row].reads, reads[row]) != reads[row] || changed;
        }
    }
    if (changed) {
        file.notices.push_back({path, {}, Tr::tr("Each row is taken to include the reads of the taxa below it.")});
    }
}

/// For each taxon, the one that its reads count for, or -1.
std::vector<int> findingsOf(std::vector<TaxonNode>& taxa) {
    std::vector<int> findings(taxa.size());
    for (std::size_t index = 0; index < taxa.size(); ++index) {
        TaxonNode& taxon = taxa[index];
        const bool inSpecies = taxon.parent >= 0 && taxa[taxon.parent].rank >= TaxonRank::Species;
        findings[index] = inSpecies ? findings[taxon.parent] : static_cast<int>(index);
        // Reads of a divergent virus often reach no further than its family, and that alone can be the diagnosis.
        const bool viralFamily = taxon.name.endsWith(u"viridae") || taxon.name.endsWith(u"virinae");
        findings[index] = taxon.rank == TaxonRank::AboveGenus && !viralFamily ? -1 : findings[index];
        taxon.unresolved =
            findings[index] >= 0 && taxon.rank >= TaxonRank::AboveGenus && taxon.rank < TaxonRank::Species;
    }
    return findings;
}

} // namespace

void rollUp(CountFile& file, const QString& path) {
    std::vector<bool> noOrganism;
    for (const TaxonNode& taxon : file.taxa) {
        noOrganism.push_back(isNoOrganism(taxon));
    }
    for (SampleCounts& sample : file.samples) {
        for (const RowCount& count : sample.counts) {
            sample.unclassifiedReads += noOrganism[count.taxon] ? count.reads : 0;
        }
        std::erase_if(sample.counts, [&](const RowCount& count) { return noOrganism[count.taxon]; });
    }
    settleRanks(file.taxa, path);
    if (file.rank == TaxonRank::Unknown && !file.asListed) {
        file.rank = commonRank(file);
    }
    if (file.rank == TaxonRank::Species && !file.direct) {
        makeDirect(file, path);
    }
    const std::vector<int> findings = file.rank == TaxonRank::Species ? findingsOf(file.taxa) : std::vector<int>();
    bool stopHigher = false;
    for (SampleCounts& sample : file.samples) {
        for (RowCount& count : sample.counts) {
            count.finding = findings.empty() ? count.taxon : findings[count.taxon];
            sample.explainedReads += count.finding < 0 ? count.reads : 0;
            stopHigher = stopHigher || (count.finding < 0 && count.reads > 0);
        }
        std::erase_if(sample.counts, [](const RowCount& count) { return count.finding < 0 || count.reads == 0; });
        sample.counts.shrink_to_fit();
    }
    if (stopHigher && !file.direct) {
        file.notices.push_back({path, {}, Tr::tr("Reads that stop above genus are not findings.")});
    }
}

} // namespace decant::io
