#pragma once

#include <QString>

#include <list>
#include <string>
#include <string_view>
#include <vector>

namespace decant::fit {

struct Genome {
    bool eukaryote = false;
    QString order;
    QString genus;
    QString species;
    std::vector<std::string> sequences; ///< Longest first.
    std::vector<std::string> plasmids;  ///< Known for closed genomes only, and not among the sequences.
    double gc = 0;
};

/// Reads the genomes that genomes.tsv in `folder` lists.
[[nodiscard]] std::vector<Genome> readGenomes(const QString& folder);

/// An assembly whose contigs are views into genomes.
struct Mixed {
    int cell = 0; ///< An index into the genomes, as are the origins.
    std::vector<std::string_view> sequences;
    std::vector<int> origins;
    double foreignBases = 0;
    std::list<std::string> chimeras; ///< The sequences that are in no genome. Their origin is their larger part's.
};

/// The assembly of this number. Six in ten are contaminated, by far and near relatives and eukaryotes. A contaminant's
/// contigs are as often longer than the cell's as shorter, so that length tells nothing about origin.
[[nodiscard]] Mixed simulateAssembly(const std::vector<Genome>& genomes, int number);

} // namespace decant::fit
