#include "core/io/counts/taxon_rows.h"

#include "core/io/files/input_limits.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/quoting.h"
#include "core/io/tables/numbers.h"
#include "core/io/tables/small_table.h"
#include "core/io/taxonomy/placement.h"
#include "core/io/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace decant::io {
namespace {

/// A step of a lineage, without a prefix such as "g__", which gives its rank. One that only fills a gap has no name.
TaxonNode lineageStep(const QString& text, qsizetype step) {
    static const QRegularExpression filler(
        "^(na|n/a|nan|none|_+|unknown|unclassified|unassigned|unidentified|uncultured( bacterium| "
        "organism)?|metagenome|"
        "\\S+_none)$",
        QRegularExpression::CaseInsensitiveOption);
    const QString plain = text.simplified().remove('"');
    TaxonNode node{{{}, plain}};
    if (plain.mid(1, 2) == "__") {
        // The underscore of GTDB's "Bacillus_A" is no space.
        static const QRegularExpression space("_(?![A-Z]{1,2}( |_[a-z]|$))");
        node = {{{}, plain.mid(3).replace(space, " ")}, parseRank(plain.left(1).toStdString())};
    }
    if (node.name.contains(filler) && (step > 0 || node.name == "NA")) {
        node.name.clear();
    }
    return node;
}

/// Greengenes and kraken-biom write a species without its genus.
bool isBareEpithet(const TaxonNode& node, const TaxonNode& parent) {
    return node.rank == TaxonRank::Species && parent.rank == TaxonRank::Genus && !namesVirus(node.name) &&
           (node.name.front().isLower() || !node.name.contains(' '));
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
    while (!label.lineage.isEmpty() && lineageStep(label.lineage.back(), label.lineage.size() - 1).name.isEmpty()) {
        // A separator may end the lineage.
        label.pooled = label.pooled || (label.id.isEmpty() && label.name.isEmpty() && !label.lineage.back().isEmpty());
        label.lineage.pop_back();
    }
    return label;
}

/// Whether a taxid is that of something below the end of its lineage, which then names only a genus or a family.
bool liesBelow(const QString& taxid, const TaxonNode& lineageEnd) {
    const Taxonomy& taxonomy = ncbiTaxonomy();
    const int node = taxonomy.withTaxid(taxid);
    if (node < 0 || taxonomy.goesBy(node, lineageEnd.name)) {
        return false;
    }
    const int end = nodeNamed(taxonomy, lineageEnd.name);
    return taxonomy.isWithin(node, end) && taxonomy.at(TaxonRank::Species, end) < 0;
}

} // namespace

TaxonColumns::TaxonColumns(const Header& header)
    : id(header.find(taxidHeaders() + QStringList{"otuid", "featureid", "asvid", "otu", "asv"})),
      name(header.find(taxonNameHeaders() + QStringList{"genus"})),
      rank(header.find({"rank", "taxrank", "taxonrank", "taxonomylvl", "taxlevel", "level"})),
      lineage(header.find({"lineage", "taxonomy", "consensuslineage"})), lineageIds(header.find({"idlineage"})),
      lineageRanks(header.find({"ranklineage"})), idsAreTaxids(header.has(taxidHeaders())) {
    if (lineage >= 0 || name < 0 || name != header.find({"species", "genus"})) {
        return;
    }
    for (const auto& [key, letter] : {std::pair{"superkingdom", 'd'},
                                      {"domain", 'd'},
                                      {"kingdom", 'k'},
                                      {"phylum", 'p'},
                                      {"class", 'c'},
                                      {"order", 'o'},
                                      {"family", 'f'},
                                      {"genus", 'g'},
                                      {"species", 's'}}) {
        if (header.has({key})) {
            ranks.emplace_back(header.find({key}), letter);
        }
    }
}

TaxonLabel TaxonColumns::label(const Grid& grid, int row) const {
    const auto parts = [&](int column) {
        return grid.cell(row, column).empty() ? QStringList() : grid.usedText(row, column).replace('|', ';').split(';');
    };
    // What is no number in a column of taxids must not take the place of a name.
    const bool junk = idsAreTaxids && !grid.cell(row, name).empty() && !isSummaryLabel(grid.text(row, id)) &&
                      taxidIn(grid.text(row, id)).isEmpty();
    TaxonLabel label{junk ? QString() : grid.usedText(row, id),
                     withoutFormulaGuard(grid.usedText(row, name)),
                     parseRank(grid.cell(row, rank)),
                     parts(lineage),
                     parts(lineageIds),
                     parts(lineageRanks)};
    // A row whose species is empty stops at a higher rank, and a species may be written without its genus.
    const auto above = [&](const auto& step) {
        return step.first != name && !meansNoValue(grid.cell(row, step.first));
    };
    if (std::any_of(ranks.begin(), ranks.end(), above) && !(idsAreTaxids && wholeNumberIn(label.id))) {
        label.name.clear();
        for (const auto& [column, letter] : ranks) {
            const QString step = withoutFormulaGuard(grid.usedText(row, column));
            label.lineage << (step.mid(1, 2) == u"__" ? step : letter + ("__" + step));
        }
    }
    return label;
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
                        (m_file.taxa[last].taxid.isEmpty() || m_file.taxa[last].taxid == node.taxid) &&
                        !(node.name.isEmpty() && liesBelow(node.taxid, m_file.taxa[last]));
    if (isLast) {
        m_file.taxa[last].taxid = node.taxid;
        m_file.taxa[last].rank = node.rank == TaxonRank::Unknown ? m_file.taxa[last].rank : node.rank;
    }
    node.parent = last;
    const int index = isLast ? last : addNode(node);
    m_file.taxa[index].pooled = m_file.taxa[index].pooled || label.pooled;
    if (!node.key().isEmpty()) {
        m_byKey[node.key()] = index;
    }
    return index;
}

int TaxonRows::addLineage(const TaxonLabel& label) {
    const qsizetype length = label.lineage.size();
    int parent = -1;
    for (qsizetype step = 0; step < length; ++step) {
        TaxonNode node = lineageStep(label.lineage[step], step);
        if (node.name.isEmpty()) {
            continue;
        }
        if (parent >= 0 && isBareEpithet(node, m_file.taxa[parent])) {
            node.name = m_file.taxa[parent].name + ' ' + node.name;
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
    // Each taxon's name is copied into the lineages and tables that are made from it.
    constexpr qsizetype longestName = 1000;
    if (node.name.size() > longestName) {
        throw pastLimit(m_path, Tr::tr("A taxon's name is longer than the limit of %1 characters."), longestName);
    }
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

bool describesTaxa(const QString& key) {
    static const QStringList keys =
        taxidHeaders() + taxonNameHeaders() +
        QString("otuid featureid asvid otu asv rank taxrank taxonrank taxlevel level lineage taxonomy consensuslineage "
                "idlineage ranklineage domain superkingdom kingdom phylum class order family genus")
            .split(' ');
    return keys.contains(key);
}

bool isUnclassified(const TaxonNode& taxon) {
    static const QStringList names{"unclassified", "unclassified reads", "unassigned", "unmapped"};
    return taxon.taxid == u"0" || (taxon.taxid.isEmpty() && names.contains(taxon.name, Qt::CaseInsensitive));
}

void refuseRepeatedTaxa(const CountFile& file, const QString& path) {
    std::vector<const SampleCounts*> lastSeenIn(file.taxa.size());
    for (const SampleCounts& sample : file.samples) {
        for (const RowCount& count : sample.counts) {
            if (std::exchange(lastSeenIn[count.taxon], &sample) == &sample && !file.taxa[count.taxon].pooled &&
                !isUnclassified(file.taxa[count.taxon])) {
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
