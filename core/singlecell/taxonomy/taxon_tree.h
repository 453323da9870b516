#pragma once

#include "core/singlecell/taxonomy/labels.h"

namespace decant::singlecell::taxonomy {

/// The taxonomy inside a Kraken 2 database, as far down as species.
class TaxonTree {
public:
    /// Reads taxo.k2d in the database's folder. Throws io::InputError if it is missing or damaged.
    explicit TaxonTree(const QString& database);

    [[nodiscard]] const io::SourceFile& source() const { return m_source; }

    /// The taxids from the root down to `taxid`, or to its species if it is a strain. Empty for an unknown taxid.
    [[nodiscard]] std::vector<qint64> lineage(qint64 taxid) const;

    /// The last taxon of a lineage that is not empty.
    [[nodiscard]] LabelTaxon taxon(const std::vector<qint64>& lineage) const;

private:
    struct TreeTaxon {
        qint64 parent = 0; ///< Its taxid; 0 for the root.
        QByteArray name;
        bool isSpecies = false;
    };

    io::SourceFile m_source;
    QHash<qint64, TreeTaxon> m_nodes;
};

} // namespace decant::singlecell::taxonomy
