#pragma once

#include "core/io/counts/count_file.h"
#include "core/numerics/progress.h"

#include <QHash>

#include <string>
#include <unordered_map>

namespace decant::io {

/// What a table of names, or an NCBI taxdump folder, adds to count files.
class Taxonomy {
public:
    Taxonomy() = default;

    /// Reads a table of taxids and names, a taxdump folder, or a .dmp file of one. Throws InputError.
    Taxonomy(const QString& path, const numerics::Progress& progress);

    /// Fills in what the file lacks of names, taxids, ranks and parents, and replaces merged taxids.
    void complete(CountFile& file) const;

    [[nodiscard]] const std::vector<SourceFile>& sources() const { return m_sources; }

private:
    struct Node {
        qint64 taxid = 0;
        qint64 parent = 0;
        TaxonRank rank = TaxonRank::Unknown;
        std::uint32_t nameStart = 0;
        std::uint32_t nameLength = 0;
    };
    class Grafting;

    void readNamesTable(const QString& path);
    void readDump(const QString& folder, const numerics::Progress& progress);
    void name(Node& node, std::string_view name);
    [[nodiscard]] std::ptrdiff_t indexOf(qint64 taxid) const;
    [[nodiscard]] QString nameOf(const Node& node) const;

    std::vector<Node> m_nodes; ///< In order of taxid.
    std::string m_names;
    std::unordered_map<qint64, qint64> m_merged;
    QHash<QString, QString> m_taxidsByName; ///< From a table of names. Empty for a name that has several.
    std::vector<SourceFile> m_sources;
};

[[nodiscard]] bool isTaxdump(const QString& path);

} // namespace decant::io
