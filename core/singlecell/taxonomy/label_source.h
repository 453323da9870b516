#pragma once

#include "core/io/sequences/assembly_files.h"
#include "core/singlecell/taxonomy/kraken_run.h"
#include "core/singlecell/taxonomy/label_file.h"
#include "core/singlecell/taxonomy/taxon_tree.h"

namespace decant::singlecell::taxonomy {

/// Where a batch gets its labels: from files if any are given, else from Kraken 2 if it has a database, else nowhere.
class LabelSource {
public:
    /// Runs Kraken, or assigns the files to samples. Throws io::InputError for a label path that does not exist.
    LabelSource(const std::vector<io::AssemblyFile>& assemblies, const QStringList& labelPaths,
                const KrakenOptions& kraken, int threads, const numerics::Progress& progress);

    /// Never throws io::InputError: a sample can do without labels. May be called from several threads.
    [[nodiscard]] Labelling label(const QString& sample, const io::Assembly& assembly,
                                  const numerics::Progress& progress) const;

private:
    bool m_importing;
    QHash<QString, QStringList> m_files; ///< By sample.
    std::optional<TaxonTree> m_tree;
    QHash<QString, Labels> m_classified; ///< By the assembly's hash.
    std::optional<io::Problem> m_problem;
};

/// The files among `paths` and in its folders. Throws io::InputError for a path that does not exist.
[[nodiscard]] QStringList labelFilesIn(const QStringList& paths);

} // namespace decant::singlecell::taxonomy
