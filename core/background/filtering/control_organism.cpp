#include "core/background/filtering/control_organism.h"

#include "core/io/taxonomy/kinship.h"

namespace decant::background {

ControlOrganism::ControlOrganism(io::TaxonName organism, const Watchlist& watchlist)
    : m_organism(std::move(organism)), m_watchlist(watchlist), m_itself(watchlist.narrowedTo({m_organism})) {}

QString ControlOrganism::name() const {
    return m_organism.name.isEmpty() ? io::TaxonName{m_organism.taxid, m_watchlist.nameOf(m_organism.taxid)}.label()
                                     : m_organism.name;
}

bool ControlOrganism::isIn(const io::Taxon& taxon, const io::Detection& detection) const {
    return m_itself.find(taxon) || strainReadsIn(detection) > 0;
}

bool ControlOrganism::accountsFor(const io::Taxon& taxon, const io::Detection& detection, Tier tier) const {
    if (!m_itself.find(taxon)) {
        // Phages such as T7 and MS2 rank below their species, where a classifier leaves a few of their reads.
        return tier == Tier::None && 10 * strainReadsIn(detection) >= 9 * detection.reads;
    }
    // A control that is given as its genus does not stand for the watched species in that genus.
    const bool named = io::isSameTaxon(m_organism, taxon);
    return tier >= (named ? m_watchlist.tierOf(taxon) : m_watchlist.tierOf({m_organism}));
}

qint64 ControlOrganism::strainReadsIn(const io::Detection& detection) const {
    qint64 reads = 0;
    for (const io::StrainReads& row : detection.strains) {
        reads += m_itself.find({row.strain}) ? row.reads : 0;
    }
    return reads;
}

} // namespace decant::background
