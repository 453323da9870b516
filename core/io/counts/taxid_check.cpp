#include "core/io/counts/taxid_check.h"

#include <QHash>
#include <algorithm>
#include <utility>

namespace decant::io {
namespace {

/// Those that have reads, or a descendant with reads.
std::vector<char> taxaInUse(const CountFile& file) {
    std::vector<char> used(file.taxa.size());
    for (const SampleCounts& sample : file.samples) {
        for (const RowCount& count : sample.counts) {
            for (int taxon = count.taxon; taxon >= 0 && used[taxon] == 0; taxon = file.taxa[taxon].parent) {
                used[taxon] = 1;
            }
        }
    }
    return used;
}

/// A row with no name of its own is held to the end of its lineage.
TaxidCheck checkRow(const CountFile& file, const TaxonNode& taxon, const Taxonomy& taxonomy) {
    if (!taxon.name.isEmpty() || taxon.parent < 0) {
        return checkTaxid(taxonomy, taxon);
    }
    const TaxidCheck check = checkTaxid(taxonomy, {taxon.taxid, file.taxa[taxon.parent].name});
    return check == TaxidCheck::Unlisted && !file.asListed ? TaxidCheck::Open : check;
}

/// Whether bare numbers count up from 0 or 1, or are mostly no taxids.
bool looksNumbered(const CountFile& file, const Taxonomy& taxonomy) {
    qint64 numbers = 0;
    qint64 known = 0;
    qint64 highest = 0;
    for (const TaxonNode& taxon : file.taxa) {
        if (!taxon.taxid.isEmpty()) {
            ++numbers;
            known += taxonomy.withTaxid(taxon.taxid) >= 0 ? 1 : 0;
            highest = std::max(highest, taxon.taxid.toLongLong());
        }
    }
    constexpr qint64 few = 5;
    return numbers > 0 && (highest <= 2 * numbers || (numbers >= few && 4 * known < numbers));
}

/// Gives each numbered row a taxon of its own below the end of its lineage, such as "Listeria monocytogenes (OTU 7)".
void nameOtus(CountFile& file) {
    std::vector<int> moved(file.taxa.size());
    for (int index = 0; index < std::ssize(moved); ++index) {
        moved[index] = index;
        if (const QString number = std::exchange(file.taxa[index].taxid, {}); !number.isEmpty()) {
            const int end = file.taxa[index].name.isEmpty() ? file.taxa[index].parent : index;
            const QString name = end < 0 ? "OTU " + number : file.taxa[end].name + " (OTU " + number + ')';
            moved[index] = file.add({{{}, name}, TaxonRank::Unknown, end});
        }
    }
    for (SampleCounts& sample : file.samples) {
        for (RowCount& count : sample.counts) {
            count.taxon = moved[count.taxon];
        }
    }
}

void decideByName(const CountFile& file, TaxonNode& taxon, const Taxonomy& taxonomy) {
    if (taxon.name.isEmpty() && taxon.parent >= 0) {
        const TaxonNode& lineageEnd = file.taxa[taxon.parent];
        taxon = {{lineageEnd.taxid, lineageEnd.name}, lineageEnd.rank, taxon.parent};
    } else if (taxon.name.isEmpty()) {
        taxon = {{{}, '#' + taxon.taxid}};
    } else {
        // GTDB's "Bacillus_A anthracis" is a row of its own beside "Bacillus anthracis", so only the latter has a
        // taxid.
        const int node = nodeNamed(taxonomy, taxon.name);
        const QString name = taxon.name.mid(1, 2) == u"__" ? taxon.name.mid(3) : taxon.name;
        taxon.taxid = node >= 0 && taxonomy.goesBy(node, name) ? taxonomy.taxidOf(node) : QString();
    }
}

/// 0 for a taxon that is not to be remembered.
quint64 markOf(const TaxonName& taxon) {
    const auto number = static_cast<quint64>(taxidNumber(taxon.taxid));
    return number == 0 || number >> 32 != 0 || taxon.name.isEmpty()
               ? 0
               : number << 32 | static_cast<quint32>(qHash(taxon.name));
}

} // namespace

std::vector<TaxidCheck> ConfirmedTaxids::recall(const std::vector<TaxonNode>& taxa) const {
    std::vector<quint64> marks(taxa.size());
    std::transform(taxa.begin(), taxa.end(), marks.begin(), markOf);
    std::vector<TaxidCheck> checks(taxa.size());
    std::transform(marks.begin(), marks.end(), checks.begin(), [this](quint64 mark) {
        const bool known = m_marks[(mark >> 32) % places].load(std::memory_order_relaxed) == mark && mark != 0;
        return known ? TaxidCheck::Confirmed : TaxidCheck::Open;
    });
    return checks;
}

void ConfirmedTaxids::remember(const TaxonName& taxon) {
    const quint64 mark = markOf(taxon);
    m_marks[(mark >> 32) % places].store(mark, std::memory_order_relaxed);
}

void checkTaxids(CountFile& file, ConfirmedTaxids& confirmedBefore, const numerics::Progress& progress) {
    const Taxonomy& taxonomy = ncbiTaxonomy();
    const std::vector<char> used = taxaInUse(file);
    std::vector<TaxidCheck> checks = confirmedBefore.recall(file.taxa);
    for (std::size_t index = 0; index < checks.size(); ++index) {
        if (used[index] == 0) {
            checks[index] = TaxidCheck::Open;
        } else if (checks[index] == TaxidCheck::Open) {
            progress.checkCancelled();
            checks[index] = checkRow(file, file.taxa[index], taxonomy);
            if (checks[index] == TaxidCheck::Confirmed) {
                confirmedBefore.remember(file.taxa[index]);
            }
        }
    }
    const auto confirmed = std::count(checks.begin(), checks.end(), TaxidCheck::Confirmed);
    const auto contradicted = std::count(checks.begin(), checks.end(), TaxidCheck::Contradicted);
    const auto unlisted = std::count(checks.begin(), checks.end(), TaxidCheck::Unlisted);
    // One or two taxids may simply be newer than the taxonomy.
    const bool doubted = contradicted > 0 || unlisted > (file.asListed ? 0 : 2);
    file.foreignTaxids = (doubted && contradicted + unlisted > confirmed) ||
                         (file.asListed && confirmed == 0 && looksNumbered(file, taxonomy));
    if (file.foreignTaxids && file.asListed) {
        nameOtus(file);
        return;
    }
    for (std::size_t index = 0; index < checks.size(); ++index) {
        TaxonNode& taxon = file.taxa[index];
        const bool noOrganism = taxon.taxid == u"0" || taxon.taxid == u"1";
        if (checks[index] == TaxidCheck::Contradicted ||
            (file.foreignTaxids && !noOrganism && !taxon.taxid.isEmpty())) {
            decideByName(file, taxon, taxonomy);
            if (!file.foreignTaxids) {
                file.misnumbered << taxon.name;
            }
        } else if (taxon.name.isEmpty() && used[index] != 0) {
            const int node = taxonomy.withTaxid(taxon.taxid);
            taxon.name = node < 0 ? QString() : taxonomy.nameOf(node);
        }
    }
}

} // namespace decant::io
