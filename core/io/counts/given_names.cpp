#include "core/io/counts/given_names.h"

#include "core/io/counts/lineages.h"
#include "core/io/tables/headers.h"
#include "core/io/tables/numbers.h"
#include "core/io/tables/small_table.h"

#include <QFileInfo>

namespace decant::io {

GivenNames::GivenNames(const QString& path, const QString& encoding, const numerics::Progress& progress) {
    if (isTaxonomy(path) || QFileInfo(path).isDir()) {
        m_sources = m_taxdump.emplace(Taxonomy::read(path, progress)).sources();
        return;
    }
    for (const SmallTableRow& row : readSmallTable(path, {{taxidHeaders()}, {taxonNameHeaders()}}, encoding)) {
        const QString taxid = taxidIn(row.cells[0]);
        if (taxid.isEmpty() || row.cells[1].isEmpty()) {
            continue;
        }
        m_namesByTaxid[taxid] = m_namesByTaxid.value(taxid, row.cells[1]);
        const QString key = foldedName(row.cells[1]);
        m_taxidsByName[key] = m_taxidsByName.value(key, taxid) == taxid ? taxid : QString();
    }
    m_sources.push_back(sourceFile(path));
}

void GivenNames::complete(CountFile& file) const {
    if (m_sources.empty()) {
        return;
    }
    for (TaxonNode& taxon : file.taxa) {
        if (!m_taxdump) {
            taxon.taxid = taxon.taxid.isEmpty() ? m_taxidsByName.value(foldedName(taxon.name)) : taxon.taxid;
            taxon.name = taxon.name.isEmpty() ? m_namesByTaxid.value(taxon.taxid) : taxon.name;
        } else if (const int node = m_taxdump->withTaxid(taxon.taxid); node >= 0) {
            taxon.taxid = m_taxdump->taxidOf(node);
            taxon.name = taxon.name.isEmpty() ? m_taxdump->nameOf(node) : taxon.name;
        }
    }
    if (m_taxdump) {
        addLineages(file, *m_taxdump, Strains::JoinSpecies);
    }
}

} // namespace decant::io
