#include "core/singlecell/extended/housekeeping.h"

#include <QtEndian>

namespace decant::singlecell::extended {

HousekeepingPeptides::HousekeepingPeptides(QByteArray text) : m_text(std::move(text)) {
    const QByteArray peptides = m_text.simplified();
    for (qsizetype at = 0; at + peptideLength <= peptides.size(); at += peptideLength + 1) {
        m_hashes.push_back(Peptide{qFromBigEndian<quint64>(peptides.constData() + at)}.hash());
        m_sieve[m_hashes.back() >> (32 - sieveBits)] = true;
    }
    std::ranges::sort(m_hashes);
}

int HousekeepingPeptides::mark(std::span<Peptide> gene) const {
    int found = 0;
    for (Peptide& peptide : gene) {
        const std::uint32_t hash = peptide.hash();
        if (m_sieve[hash >> (32 - sieveBits)] && std::ranges::binary_search(m_hashes, hash)) {
            peptide.isMarker = true;
            ++found;
        }
    }
    return found;
}

} // namespace decant::singlecell::extended
