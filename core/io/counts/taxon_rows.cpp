#include "core/io/counts/taxon_rows.h"

#include "core/io/files/input_limits.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/quoting.h"
#include "core/io/tables/numbers.h"
#include "core/io/tables/small_table.h"
#include "core/io/tr.h"

#include <QRegularExpression>

#include <utility>

namespace decant::io {
namespace {

/// A step of a lineage, without a prefix such as "g__", which gives its rank.
TaxonNode lineageStep(const QString& text) {
    const QString step = text.simplified().remove('"');
    if (step.mid(1, 2) != "__") {
        return {{{}, step}};
    }
    return {{{}, step.mid(3).replace('_', ' ')}, parseRank(step.left(1).toStdString())};
}

/// Moves a taxid, a lineage or a name that stands in the wrong part of a label to its own.
TaxonLabel sortedOut(TaxonLabel label) {
    const QString id = meansNoValue(label.id.toStdString()) ? QString() : label.id;
    label.id = taxidIn(id);
    if (label.id.isEmpty() && !id.isEmpty()) {
        label.name = id;
    } else if (label.id.isEmpty() && parseDigits(label.name.toStdString())) {
        label.id = taxidIn(std::exchange(label.name, {}));
    }
    if (const QStringList lineage = splitLineage(label.name); !lineage.isEmpty()) {
        label.lineage = lineage;
        label.name.clear();
    }
    while (!label.lineage.isEmpty() && lineageStep(label.lineage.back()).name.isEmpty()) {
        label.lineage.pop_back();
    }
    return label;
}

} // namespace

TaxonColumns::TaxonColumns(const Header& header)
    : id(header.find(taxidHeaders() + QStringList{"otuid", "featureid", "asvid", "otu", "asv"})),
      name(header.find(taxonNameHeaders() + QStringList{"genus"})),
      rank(header.find({"rank", "taxrank", "taxonrank", "taxonomylvl", "taxlevel", "level"})),
      lineage(header.find({"lineage", "taxonomy", "consensuslineage"})), lineageIds(header.find({"idlineage"})),
      lineageRanks(header.find({"ranklineage"})), idsAreTaxids(header.has(taxidHeaders())) {}

TaxonLabel TaxonColumns::label(const Grid& grid, int row) const {
    const auto parts = [&](int column) {
        return grid.cell(row, column).empty() ? QStringList() : grid.text(row, column).replace('|', ';').split(';');
    };
    // What is no number in a column of taxids must not take the place of a name.
    const bool junk = idsAreTaxids && !grid.cell(row, name).empty() && !isSummaryLabel(grid.text(row, id)) &&
                      taxidIn(grid.text(row, id)).isEmpty();
    return {junk ? QString() : grid.text(row, id),
            withoutFormulaGuard(grid.text(row, name)),
            parseRank(grid.cell(row, rank)),
            parts(lineage),
            parts(lineageIds),
            parts(lineageRanks)};
}

int TaxonRows::add(TaxonLabel label) {
    label = sortedOut(std::move(label));
    TaxonNode node{{label.id, label.name}, label.rank};
    if (m_byKey.contains(node.key())) {
        return m_byKey[node.key()];
    }
    checkLineageDepth(m_path, label.lineage.size() + 1);
    const int last = addLineage(label);
    const bool isLast = last >= 0 && (node.name.isEmpty() || node.name == m_file.taxa[last].name) &&
                        (m_file.taxa[last].taxid.isEmpty() || m_file.taxa[last].taxid == node.taxid);
    if (isLast) {
        m_file.taxa[last].taxid = node.taxid;
        m_file.taxa[last].rank = node.rank == TaxonRank::Unknown ? m_file.taxa[last].rank : node.rank;
    }
    node.parent = last;
    const int index = isLast ? last : addNode(node);
    if (!node.key().isEmpty()) {
        m_byKey[node.key()] = index;
    }
    return index;
}

int TaxonRows::addLineage(const TaxonLabel& label) {
    const qsizetype length = label.lineage.size();
    int parent = -1;
    for (qsizetype step = 0; step < length; ++step) {
        TaxonNode node = lineageStep(label.lineage[step]);
        if (node.name.isEmpty()) {
            continue;
        }
        if (const int known = m_byParentAndName.value({parent, node.name}, -1); known >= 0) {
            parent = known;
            continue;
        }
        node.parent = parent;
        node.taxid = label.lineageIds.size() == length ? taxidIn(label.lineageIds[step]) : QString();
        node.rank = label.lineageRanks.size() == length ? parseRank(label.lineageRanks[step].toStdString()) : node.rank;
        parent = addNode(node);
        m_byParentAndName[{node.parent, node.name}] = parent;
    }
    return parent;
}

int TaxonRows::addNode(TaxonNode node) {
    checkTaxonCount(m_path, std::ssize(m_file.taxa) + 1);
    const int index = m_file.add(std::move(node));
    inferRank(index);
    return index;
}

/// In a lineage with no ranks, a binomial is a species, and the ancestor that it is named after its genus.
void TaxonRows::inferRank(int index) {
    static const QRegularExpression binomial(R"(^((?:Candidatus )?[A-Z][a-z]+) (?:[a-z-]+|sp\. .+)$)");
    static const QRegularExpression notSpecies(" (group|complex|clade|cluster|lineage|bacterium|archaeon)$");
    TaxonNode& node = m_file.taxa[index];
    if (node.rank != TaxonRank::Unknown || node.parent < 0 || node.name.contains(notSpecies)) {
        return;
    }
    const QString genus = binomial.match(node.name).captured(1);
    for (int above = node.parent; above >= 0 && !genus.isEmpty(); above = m_file.taxa[above].parent) {
        TaxonNode& ancestor = m_file.taxa[above];
        if (ancestor.name == genus && (ancestor.rank == TaxonRank::Unknown || ancestor.rank == TaxonRank::Genus)) {
            ancestor.rank = TaxonRank::Genus;
            node.rank = TaxonRank::Species;
            return;
        }
    }
}

QStringList splitLineage(const QString& text) {
    if (text.contains(';')) {
        return text.split(';');
    }
    return text.contains('|') && text.contains("__") ? text.split('|') : QStringList();
}

void refuseRepeatedTaxa(const CountFile& file, const QString& path) {
    std::vector<const SampleCounts*> lastSeenIn(file.taxa.size());
    for (const SampleCounts& sample : file.samples) {
        for (const RowCount& count : sample.counts) {
            if (std::exchange(lastSeenIn[count.taxon], &sample) == &sample) {
                throw InputError({path,
                                  {},
                                  Tr::tr("%1 is listed twice for the sample \"%2\".")
                                      .arg(excerpt(file.taxa[count.taxon].label()), excerpt(sample.name)),
                                  Tr::tr("Remove one of the rows or, if they belong to two samples, rename one.")});
            }
        }
    }
}

} // namespace decant::io
