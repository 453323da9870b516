#pragma once

#include "core/io/cohort/cohort.h"

namespace decant::io {

struct TaxonNode : TaxonName {
    TaxonRank rank = TaxonRank::Unknown;
    int parent = -1;          ///< Stands before it in the same list.
    bool unresolved = false;  ///< Set by rollUp.
    bool standsApart = false; ///< A finding of its own, though it lies within a species.
    bool pooled = false;      ///< Several rows may stand for it, and add up.
};

/// The reads of one row of a file in one sample.
struct RowCount {
    int taxon = 0;
    int finding = 0; ///< The taxon that the reads count for. Set by rollUp.
    qint64 reads = 0;
    qint64 distinctMinimizers : 48 = 0;
    bool proteinOnly : 1 = false;
    bool inSpeciesCount : 1 = false; ///< A strain whose reads its species' row includes already.
    bool shared : 1 = false;         ///< Reads that fit other rows as well, and are counted in each of them.
};

struct SampleCounts {
    QString name;
    std::optional<qint64> totalReads; ///< Only where the format gives the library's true total.
    std::vector<RowCount> counts;
    QString path;
    std::optional<Problem> fault; ///< Why its file could not be used.
    qint64 unclassifiedReads = 0;
    qint64 explainedReads = 0;
    bool subsampled = false; ///< The classifier may have looked at a share of the reads, for which the total allows.
};

/// What one file of counts holds.
struct CountFile {
    std::vector<TaxonNode> taxa;
    std::vector<SampleCounts> samples;
    TaxonRank rank = TaxonRank::Unknown; ///< What the counts are to be taken at. Left unknown, the rows decide.
    bool direct = false;                 ///< Each read is known to stand in one row only.
    QString classifier;
    QString database;
    bool asListed = false; ///< Its rows are features, such as OTUs, which never roll up.
    std::vector<Problem> notices;
    bool mayBeKraken = false;   ///< It looks like Bracken's report, but is too short to tell.
    bool foreignTaxids = false; ///< Its numbers were not NCBI's.
    QStringList misnumbered;    ///< Otherwise, the names that stood beside another organism's taxid.

    /// Appends a taxon and returns its index.
    int add(TaxonNode taxon) {
        taxa.push_back(std::move(taxon));
        return static_cast<int>(taxa.size()) - 1;
    }
};

} // namespace decant::io
