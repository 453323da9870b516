#pragma once

#include "core/io/files/source_file.h"

#include <QHash>
#include <QStringList>

#include <vector>

namespace decant::singlecell::taxonomy {

/// Half of the 31-mers survive at about 98% identity, which is within a species.
constexpr float wellSupported = 0.5F;

struct LabelTaxon {
    QString name;
    qint64 taxid = 0;       ///< 0 where it is unknown.
    bool isSpecies = false; ///< Strains are taken as their species.
    QStringList ancestors;  ///< Their names, from the root down, as far as they are known.
    /// Of the sample's k-mers of this taxon, the share inside contigs that it labels with good support. An organism
    /// that is present fills its own contigs; a relative of the cell leaves traces in all of them.
    float focus = 1;

    /// Whether one of the two is, or lies within, the other.
    [[nodiscard]] bool overlaps(const LabelTaxon& other) const;

    /// Whether `other` lies, or for all that is known may lie, within it. A name above species, such as
    /// Caulobacteraceae, rules out only those species whose lineage is known.
    [[nodiscard]] bool mayHold(const LabelTaxon& other) const;

    /// Whether `pattern` is its taxid, or whole words of its name or of an ancestor's in any letter case.
    /// "*" stands for any text and "?" for one character.
    [[nodiscard]] bool matches(const QString& pattern) const;

    bool operator==(const LabelTaxon&) const = default;
};

/// What a name alone tells: "Escherichia coli K-12" and "g__Escherichia;s__Escherichia_coli" are one species.
[[nodiscard]] LabelTaxon taxonNamed(const QString& text);

struct Label {
    static constexpr int unexamined = -2; ///< The source does not mention the contig.
    static constexpr int unclassified = -1;

    int taxon = unexamined; ///< Otherwise an index into Labels::taxa.
    float support = 0;      ///< The share of the contig's k-mers that agree with the taxon. 1 for a table's label.

    bool operator==(const Label&) const = default;
};

/// The taxa of one assembly's contigs.
struct Labels {
    io::SourceFile source; ///< The imported file, or the taxonomy file of the Kraken 2 database.
    std::vector<LabelTaxon> taxa;
    std::vector<Label> contigs; ///< In the assembly's order.
    bool imported = false;

    bool operator==(const Labels&) const = default;
};

/// Collects taxa, each name once.
class TaxonList {
public:
    /// The index of the taxon of this name, which is added if it is new.
    int add(const LabelTaxon& taxon);

    /// Label::unclassified if there is none.
    [[nodiscard]] int indexOf(const QString& name) const { return m_indices.value(name, Label::unclassified); }
    [[nodiscard]] const std::vector<LabelTaxon>& taxa() const { return m_taxa; }

private:
    std::vector<LabelTaxon> m_taxa;
    QHash<QString, int> m_indices;
};

} // namespace decant::singlecell::taxonomy
