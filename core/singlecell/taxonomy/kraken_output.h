#pragma once

#include "core/singlecell/taxonomy/labels.h"

#include <functional>
#include <map>
#include <optional>

namespace decant::singlecell::taxonomy {

class TaxonTree;

/// A taxon as Kraken writes it: "562", or with --use-names "Escherichia coli (taxid 562)".
struct NamedTaxid {
    qint64 taxid = 0; ///< 0 for unclassified.
    QString name;

    /// What can be told without a taxonomy. Without a name it is called "taxid 562".
    [[nodiscard]] LabelTaxon taxon() const;
};

[[nodiscard]] std::optional<NamedTaxid> parseTaxid(const QString& text);

/// One line of Kraken 2's per-sequence output.
struct KrakenLine {
    QString sequence;
    qint64 length = 0;
    NamedTaxid label;
    qint64 kmers = 0;              ///< Those without an ambiguous base.
    std::map<qint64, qint64> hits; ///< The k-mers of each taxid.
};

/// Nothing if the text is not such a line.
[[nodiscard]] std::optional<KrakenLine> parseKrakenLine(const QByteArray& text);

/// Labels an assembly from a line for each of its contigs, where there is one. A label is a species, or the lowest
/// taxon above it that has a tenth of the contig's hits. Without `tree`, which may be null, ranks are read from names.
[[nodiscard]] Labels labelsFromKraken(const std::vector<std::optional<KrakenLine>>& contigs, const TaxonTree* tree);

/// Cuts text that arrives in pieces into lines, and passes on those that are not blank, trimmed and numbered from 1.
class LineSplitter {
public:
    explicit LineSplitter(std::function<void(const QByteArray& line, qint64 number)> take) : m_take(std::move(take)) {}

    void read(QByteArrayView piece);
    void finish() { read("\n"); }

private:
    std::function<void(const QByteArray&, qint64)> m_take;
    QByteArray m_open;
    qint64 m_number = 0;
};

} // namespace decant::singlecell::taxonomy
