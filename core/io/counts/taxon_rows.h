#pragma once

#include "core/io/counts/count_file.h"
#include "core/io/tables/headers.h"

#include <QHash>
#include <utility>
#include <vector>

namespace decant::io {

/// A taxon as a table describes it. Any part may be empty.
struct TaxonLabel {
    QString id; ///< A taxid, or else a name, a lineage or the name of an OTU.
    QString name;
    TaxonRank rank = TaxonRank::Unknown;
    QStringList lineage;      ///< Names from the root down, with or without its own.
    QStringList lineageIds;   ///< Beside `lineage`.
    QStringList lineageRanks; ///< Beside `lineage`.
    bool pooled = false;      ///< Other rows may stand for the same taxon.
};

/// The columns of a table that describe its taxa; -1 where there is none.
struct TaxonColumns {
    int id = -1;
    int name = -1;
    int rank = -1;
    int lineage = -1;
    int lineageIds = -1;
    int lineageRanks = -1;
    std::vector<std::pair<int, char>> ranks; ///< Where each rank has a column: from the top, with its letter.
    bool idsAreTaxids = false;               ///< Rather than the names of OTUs.

    explicit TaxonColumns(const Header& header);

    [[nodiscard]] bool any() const { return id >= 0 || name >= 0 || lineage >= 0; }
    [[nodiscard]] TaxonLabel label(const Grid& grid, int row) const;
};

/// Builds a file's list of taxa from labels, with the tree that their lineages give.
class TaxonRows {
public:
    TaxonRows(CountFile& file, QString path) : m_file(file), m_path(std::move(path)) {}

    /// The index of the taxon, which is the same for the same label. Throws InputError past the limits.
    int add(TaxonLabel label);

private:
    int addLineage(const TaxonLabel& label);
    int addNode(TaxonNode node);
    void inferRank(int index);

    CountFile& m_file;
    QString m_path;
    QHash<QString, int> m_byKey;
    QHash<std::pair<int, QString>, int> m_byParentAndName;
};

/// The names in "Bacteria;Bacillota" or "k__Bacteria|p__Bacillota". Empty for text with neither separator.
[[nodiscard]] QStringList splitLineage(const QString& text);

/// Whether a header's key is that of a column about the taxa, rather than of a sample.
[[nodiscard]] bool describesTaxa(const QString& key);

[[nodiscard]] bool isUnclassified(const TaxonNode& taxon);

/// Throws InputError if a sample has two counts of one taxon, unless that is pooled or unclassified.
void refuseRepeatedTaxa(const CountFile& file, const QString& path);

} // namespace decant::io
