#include "core/singlecell/taxonomy/kraken_output.h"

#include "core/singlecell/taxonomy/taxon_tree.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>

namespace decant::singlecell::taxonomy {
namespace {

/// Kraken names the deepest taxon that a single k-mer reaches. A label needs this share of the hits.
constexpr double leastSpecificShare = 0.1;

/// Reads runs such as "562:13 A:31 0:4", where A is an ambiguous k-mer and 0 one that the database lacks.
bool readKmerRuns(const QByteArray& runs, KrakenLine& line) {
    const char* end = runs.constEnd();
    for (const char* at = runs.constBegin(); at < end;) {
        const bool ambiguous = *at == 'A';
        qint64 taxid = 0;
        const char* colon = ambiguous ? at + 1 : std::from_chars(at, end, taxid).ptr;
        quint32 count = 0;
        if (colon == at || colon == end || *colon != ':') {
            return false;
        }
        const auto [next, error] = std::from_chars(colon + 1, end, count);
        if (error != std::errc()) {
            return false;
        }
        line.kmers += ambiguous ? 0 : count;
        if (taxid != 0) {
            line.hits[taxid] += count;
        }
        at = next == end ? end : next + 1;
    }
    return true;
}

/// Turns the lines of one assembly into labels.
class KrakenLabeller {
public:
    explicit KrakenLabeller(const TaxonTree* tree) : m_tree(tree) {}

    Label label(const KrakenLine& line) {
        if (line.label.taxid == 0 || line.kmers == 0) {
            return {Label::unclassified};
        }
        return lineageOf(line.label.taxid).empty() ? labelByName(line) : labelByTree(line);
    }

    /// Sets each taxon's focus.
    std::vector<LabelTaxon> taxa(const std::vector<std::optional<KrakenLine>>& lines,
                                 const std::vector<Label>& labels) {
        std::vector<LabelTaxon> taxa = m_taxa.taxa();
        std::vector<double> inside(taxa.size());
        std::vector<double> anywhere(taxa.size());
        for (std::size_t contig = 0; contig < lines.size(); ++contig) {
            if (!lines[contig]) {
                continue;
            }
            for (const auto& [taxid, count] : lines[contig]->hits) {
                const std::vector<qint64>& lineage = lineageOf(taxid);
                const int taxon = m_indexOfTaxid.value(lineage.empty() ? taxid : lineage.back(), -1);
                if (taxon >= 0) {
                    const bool own = labels[contig].taxon == taxon && labels[contig].support >= wellSupported;
                    anywhere[taxon] += static_cast<double>(count);
                    inside[taxon] += own ? static_cast<double>(count) : 0;
                }
            }
        }
        for (std::size_t taxon = 0; taxon < taxa.size(); ++taxon) {
            taxa[taxon].focus = static_cast<float>(inside[taxon] / std::max(anywhere[taxon], 1.0));
        }
        return taxa;
    }

private:
    const std::vector<qint64>& lineageOf(qint64 taxid) {
        const auto [entry, isNew] = m_lineages.try_emplace(taxid);
        if (isNew && m_tree != nullptr) {
            entry->second = m_tree->lineage(taxid);
        }
        return entry->second;
    }

    Label labelOf(const LabelTaxon& taxon, qint64 agreeing, const KrakenLine& line) {
        const int index = m_indexOfTaxid[taxon.taxid] = m_taxa.add(taxon);
        return {index, static_cast<float>(agreeing) / static_cast<float>(line.kmers)};
    }

    Label labelByTree(const KrakenLine& line) {
        std::vector<qint64> path = lineageOf(line.label.taxid);
        std::vector<qint64> within(path.size());  // Hits in the clade of each taxon of the path.
        std::vector<qint64> exactly(path.size()); // Hits on that taxon itself.
        for (const auto& [taxid, count] : line.hits) {
            const std::vector<qint64>& lineage = lineageOf(taxid);
            for (std::size_t depth = 0; depth < std::min(path.size(), lineage.size()) && lineage[depth] == path[depth];
                 ++depth) {
                within[depth] += count;
                exactly[depth] += depth + 1 == lineage.size() ? count : 0;
            }
        }
        while (static_cast<double>(within[path.size() - 1]) < leastSpecificShare * static_cast<double>(within[0])) {
            path.pop_back();
        }
        qint64 agreeing = within[path.size() - 1];
        for (std::size_t depth = 0; depth + 1 < path.size(); ++depth) {
            agreeing += exactly[depth];
        }
        return labelOf(m_tree->taxon(path), agreeing, line);
    }

    /// Which other taxids are the label's ancestors is unknown, so all hits agree if enough are its own.
    Label labelByName(const KrakenLine& line) {
        qint64 all = 0;
        qint64 own = 0;
        for (const auto& [taxid, count] : line.hits) {
            all += count;
            own += taxid == line.label.taxid ? count : 0;
        }
        return labelOf(line.label.taxon(),
                       static_cast<double>(own) >= leastSpecificShare * static_cast<double>(all) ? all : own, line);
    }

    const TaxonTree* m_tree;
    TaxonList m_taxa;
    QHash<qint64, int> m_indexOfTaxid;
    std::map<qint64, std::vector<qint64>> m_lineages;
};

} // namespace

LabelTaxon NamedTaxid::taxon() const {
    LabelTaxon taxon = name.isEmpty() ? LabelTaxon{"taxid " + QString::number(taxid)} : taxonNamed(name);
    taxon.taxid = taxid;
    return taxon;
}

std::optional<NamedTaxid> parseTaxid(const QString& text) {
    static const QRegularExpression form(R"(^(?|()(\d+)|(.*) \(taxid (\d+)\))$)");
    const QRegularExpressionMatch parts = form.match(text);
    return parts.hasMatch() ? std::optional(NamedTaxid{parts.captured(2).toLongLong(), parts.captured(1)})
                            : std::nullopt;
}

std::optional<KrakenLine> parseKrakenLine(const QByteArray& text) {
    constexpr int fieldCount = 5;
    const qsizetype tabs = text.count('\t');
    // A contig shorter than a k-mer has an empty last field, which trimming takes off.
    if (tabs != fieldCount - 1 && tabs != fieldCount - 2) {
        return std::nullopt;
    }
    const QByteArrayList fields = text.split('\t');
    const std::optional<NamedTaxid> label = parseTaxid(QString::fromUtf8(fields[2]));
    bool hasLength = false;
    KrakenLine line{QString::fromUtf8(fields[1]), fields[3].toLongLong(&hasLength), label.value_or(NamedTaxid())};
    const bool sound = (fields[0] == "C" || fields[0] == "U") && label && hasLength;
    return sound && readKmerRuns(fields.value(4), line) ? std::optional(std::move(line)) : std::nullopt;
}

Labels labelsFromKraken(const std::vector<std::optional<KrakenLine>>& contigs, const TaxonTree* tree) {
    KrakenLabeller labeller(tree);
    Labels labels;
    for (const std::optional<KrakenLine>& line : contigs) {
        labels.contigs.push_back(line ? labeller.label(*line) : Label());
    }
    labels.taxa = labeller.taxa(contigs, labels.contigs);
    return labels;
}

void LineSplitter::read(QByteArrayView piece) {
    for (qsizetype end = piece.indexOf('\n'); end >= 0; end = piece.indexOf('\n')) {
        ++m_number;
        if (const QByteArray line = m_open.append(piece.first(end)).trimmed(); !line.isEmpty()) {
            m_take(line, m_number);
        }
        m_open.clear();
        piece = piece.sliced(end + 1);
    }
    m_open.append(piece);
}

} // namespace decant::singlecell::taxonomy
