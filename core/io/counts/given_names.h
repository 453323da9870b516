#pragma once

#include "core/io/counts/count_file.h"
#include "core/io/taxonomy/taxonomy.h"

#include <QHash>

#include <optional>

namespace decant::io {

/// A table of names or a taxdump that came with the counts. It has its say before NCBI's taxonomy does.
class GivenNames {
public:
    GivenNames() = default;

    /// Reads a table of taxids and names, or what Taxonomy::read takes. Throws InputError.
    GivenNames(const QString& path, const QString& encoding, const numerics::Progress& progress);

    /// A table fills in missing names and taxids. A taxdump fills in names, ranks and parents, and replaces merged
    /// taxids.
    void complete(CountFile& file) const;

    [[nodiscard]] const std::vector<SourceFile>& sources() const { return m_sources; }

private:
    std::optional<Taxonomy> m_taxdump;
    QHash<QString, QString> m_namesByTaxid;
    QHash<QString, QString> m_taxidsByName; ///< Empty for a name that has several.
    std::vector<SourceFile> m_sources;
};

} // namespace decant::io
