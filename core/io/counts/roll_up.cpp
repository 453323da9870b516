#include "core/io/counts/roll_up.h"

#include "core/io/counts/lineages.h"
#include "core/io/counts/taxon_rows.h"
#include "core/io/files/input_limits.h"
#include "core/io/tables/headers.h"
#include "core/io/tr.h"

#include <algorithm>
#include <set>
#include <utility>

namespace decant::io {
namespace {

bool isNoOrganism(const TaxonNode& taxon) {
    if (taxon.rank == TaxonRank::Species && taxon.parent >= 0) {
        return false;
    }
    if (!taxon.taxid.isEmpty()) {
        return taxon.taxid == u"0" || taxon.taxid == u"1" || taxon.taxid == u"131567";
    }
    return isUnclassified(taxon) || taxon.key() == u"root" || taxon.key() == u"cellular organisms" ||
           isSummaryLabel(taxon.name);
}

bool joinsParent(const std::vector<TaxonNode>& taxa, const TaxonNode& taxon) {
    return taxon.parent >= 0 && taxa[taxon.parent].rank >= TaxonRank::Species && !taxon.standsApart;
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
        const bool namedComplex = taxon.rank <= TaxonRank::AboveGenus && taxon.name.endsWith(u" complex") &&
                                  (taxon.rank != TaxonRank::Unknown || hasParent);
        if (joinsParent(taxa, taxon)) {
            taxon.rank = TaxonRank::Strain;
        } else if (namedComplex) {
            taxon.rank = TaxonRank::Complex;
        } else if (taxon.rank <= TaxonRank::Unranked &&
                   (aboveSpecies[index] || (inGenus[index] && taxon.rank == TaxonRank::Unranked))) {
            taxon.rank = inGenus[index] ? TaxonRank::Complex : TaxonRank::AboveGenus;
        }
    }
}

/// The one rank of the taxa that have reads; species where they have several.
TaxonRank commonRank(const CountFile& file, const QString& path) {
    std::vector<TaxonNode> taxa = file.taxa;
    settleRanks(taxa, path);
    std::vector<bool> counted(file.taxa.size());
    for (const SampleCounts& sample : file.samples) {
        for (const RowCount& count : sample.counts) {
            counted[count.taxon] = true;
        }
    }
    std::set<TaxonRank> ranks;
    for (std::size_t index = 0; index < file.taxa.size(); ++index) {
        if (counted[index]) {
            ranks.insert(std::max(taxa[index].rank, TaxonRank::Unranked));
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
    if (std::all_of(file.taxa.begin(), file.taxa.end(), [](const TaxonNode& taxon) { return taxon.parent < 0; })) {
        return;
    }
    // A row such as "g__Listeria;s__" holds only the reads that went no further.
    if (std::any_of(file.taxa.begin(), file.taxa.end(), [](const TaxonNode& taxon) { return taxon.pooled; })) {
        return;
    }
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

/// Puts the reads that several rows share at the lowest taxon that holds two of those rows. A report does not say which
/// reads they are, so a taxon is given as many as its two largest branches can have in common, less those given below.
/// Between species, they are explained where the family has as many reads that are not shared.
void placeSharedReads(const std::vector<TaxonNode>& taxa, SampleCounts& sample) {
    if (std::none_of(sample.counts.begin(), sample.counts.end(), [](const RowCount& count) { return count.shared; })) {
        return;
    }
    struct Branches {
        qint64 most = 0;
        qint64 second = 0;
        qint64 unique = 0;
        qint64 placed = 0; ///< The most that were placed at or below any one branch.

        void add(qint64 reads) {
            second = std::max(second, std::min(most, reads));
            most = std::max(most, reads);
        }
    };
    std::vector<Branches> branches(taxa.size());
    for (const RowCount& count : sample.counts) {
        branches[count.taxon].add(count.shared ? count.reads : 0);
        for (int taxon = count.taxon; taxon >= 0 && !count.shared; taxon = taxa[taxon].parent) {
            branches[taxon].unique += count.reads;
        }
    }
    std::erase_if(sample.counts, [](const RowCount& count) { return count.shared; });
    qint64 unplaced = 0;
    for (int taxon = static_cast<int>(taxa.size()) - 1; taxon >= 0; --taxon) {
        const Branches& own = branches[taxon];
        int family = taxon;
        while (taxa[family].rank != TaxonRank::AboveGenus && taxa[family].parent >= 0) {
            family = taxa[family].parent;
        }
        const qint64 reads = std::max<qint64>(0, own.second - own.placed);
        if (isAboveSpecies(taxa[taxon].rank) && reads <= branches[family].unique) {
            sample.explainedReads += reads;
        } else if (reads > 0) {
            sample.counts.push_back({taxon, taxon, reads});
        }
        const qint64 placed = std::max(own.placed, own.second);
        if (const int parent = taxa[taxon].parent; parent >= 0) {
            branches[parent].add(own.most);
            branches[parent].placed = std::max(branches[parent].placed, placed);
        } else {
            unplaced = std::max(unplaced, own.most - placed);
        }
    }
    sample.unclassifiedReads += unplaced;
}

void takeOutUnclassified(CountFile& file) {
    std::vector<char> noOrganism(file.taxa.size());
    std::transform(file.taxa.begin(), file.taxa.end(), noOrganism.begin(), isNoOrganism);
    const auto unclassified = [&](const RowCount& count) { return noOrganism[count.taxon] != 0 && !count.shared; };
    for (SampleCounts& sample : file.samples) {
        for (const RowCount& count : sample.counts) {
            sample.unclassifiedReads += unclassified(count) ? count.reads : 0;
        }
        std::erase_if(sample.counts, unclassified);
    }
}

/// Takes out the reads that stop above genus where the taxa below have at least as many. A classifier leaves that many
/// behind from an organism that it knows, and more from one that it does not.
void takeOutExplained(CountFile& file) {
    std::vector<char> explainable;
    for (const TaxonNode& taxon : file.taxa) {
        // Reads of a divergent virus often reach no further than its family, and that alone can be the diagnosis.
        explainable.push_back(taxon.rank == TaxonRank::AboveGenus && !taxon.name.endsWith(u"viridae") &&
                                      !taxon.name.endsWith(u"virinae")
                                  ? 1
                                  : 0);
    }
    std::vector<qint64> surplus(file.taxa.size()); // The reads at a taxon, less those below it.
    for (SampleCounts& sample : file.samples) {
        if (std::none_of(sample.counts.begin(), sample.counts.end(),
                         [&](const RowCount& count) { return explainable[count.taxon] != 0; })) {
            continue;
        }
        const auto tally = [&](qint64 sign, const std::vector<RowCount>& counts) {
            for (const RowCount& count : counts) {
                const qint64 reads = count.inSpeciesCount ? 0 : sign * count.reads;
                surplus[count.taxon] += reads;
                for (int above = file.taxa[count.taxon].parent; above >= 0; above = file.taxa[above].parent) {
                    surplus[above] -= reads;
                }
            }
        };
        tally(1, sample.counts);
        std::vector<RowCount> kept;
        for (const RowCount& count : sample.counts) {
            if (explainable[count.taxon] != 0 && surplus[count.taxon] <= 0) {
                sample.explainedReads += count.reads;
            } else {
                kept.push_back(count);
            }
        }
        tally(-1, std::exchange(sample.counts, std::move(kept)));
    }
}

/// For each taxon, the one that its reads count for.
std::vector<int> findingsOf(CountFile& file) {
    std::vector<int> findings(file.taxa.size());
    for (std::size_t index = 0; index < file.taxa.size(); ++index) {
        TaxonNode& taxon = file.taxa[index];
        findings[index] = joinsParent(file.taxa, taxon) ? findings[taxon.parent] : static_cast<int>(index);
        taxon.unresolved = isAboveSpecies(taxon.rank) && taxon.rank != file.rank;
    }
    return findings;
}

/// Gives the file a whole tree, in which each read stands in one row.
void completeTree(CountFile& file, const QString& path) {
    const auto anyTaxon = [&](const auto& holds) { return std::any_of(file.taxa.begin(), file.taxa.end(), holds); };
    if (!file.direct) {
        settleRanks(file.taxa, path);
        makeDirect(file, path);
    }
    const bool lacking =
        file.direct ? anyTaxon([](const TaxonNode& taxon) {
            return taxon.rank == TaxonRank::Unknown || (taxon.parent < 0 && !isNoOrganism(taxon));
        })
                    : anyTaxon([](const TaxonNode& taxon) { return taxon.rank == TaxonRank::AboveGenus; });
    if (lacking) {
        addLineages(file, ncbiTaxonomy(), file.direct ? Strains::JoinSpecies : Strains::StayApart);
    }
    settleRanks(file.taxa, path);
    for (SampleCounts& sample : file.samples) {
        placeSharedReads(file.taxa, sample);
    }
}

} // namespace

void rollUp(CountFile& file, const QString& path) {
    takeOutUnclassified(file);
    if (file.rank == TaxonRank::Unknown && !file.asListed) {
        file.rank = commonRank(file, path);
    }
    std::vector<int> findings;
    if (!file.asListed && (file.direct || file.rank == TaxonRank::Species)) {
        completeTree(file, path);
        takeOutUnclassified(file);
        takeOutExplained(file);
        findings = findingsOf(file);
    } else {
        settleRanks(file.taxa, path);
    }
    for (SampleCounts& sample : file.samples) {
        for (RowCount& count : sample.counts) {
            count.finding = findings.empty() ? count.taxon : findings[count.taxon];
        }
        std::erase_if(sample.counts, [](const RowCount& count) { return count.reads == 0; });
        sample.counts.shrink_to_fit();
    }
}

} // namespace decant::io
