#include "core/history/search.h"

#include "core/background/watchlist/watchlist.h"
#include "core/io/tr.h"
#include "core/numerics/descriptive.h"

#include <QSet>

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>
#include <utility>

namespace decant::history {
namespace {

/// The newest run first, and within a library what was listed and has the most reads. Only each library's are compared.
std::vector<Sighting> inOrderOfRuns(const History& history, const std::vector<Sighting>& hits) {
    std::vector<std::ptrdiff_t> places(history.libraries().size());
    std::ranges::for_each(hits, [&](const Sighting& hit) { ++places[hit.library]; });
    std::ptrdiff_t filled = 0;
    for (auto run = history.runs().rbegin(); run != history.runs().rend(); ++run) {
        for (const int library : run->libraries) {
            const std::ptrdiff_t count = std::exchange(places[library], filled);
            filled += count;
        }
    }
    std::vector<Sighting> ordered(hits.size());
    std::ranges::for_each(hits, [&](const Sighting& hit) { ordered[places[hit.library]++] = hit; });
    for (auto first = ordered.begin(); first != ordered.end();) {
        const auto end = ordered.begin() + places[first->library];
        std::ranges::sort(std::exchange(first, end), end, {},
                          [](const Sighting& hit) { return std::tuple(!hit.wasListed(), -hit.reads, hit.taxon); });
    }
    return ordered;
}

/// The taxids and scientific names of the watchlist's organisms that physicians call by a name that `fits`.
QStringList scientificNamesFor(const std::function<bool(const QString&)>& fits) {
    QStringList words;
    for (const background::WatchedOrganism& watched : background::defaultWatchlist().organisms()) {
        // The other names of a genus or a group are those of its members.
        if (fits(watched.commonName) || fits(watched.chineseName) ||
            (std::any_of(watched.formerNames.begin(), watched.formerNames.end(), fits) &&
             !io::isAboveSpecies(io::described({watched.organism}).rank))) {
            words << watched.organism.taxid << watched.organism.name << watched.formerNames;
            for (const io::TaxonName& member : watched.members) {
                words << member.taxid << member.name;
            }
        }
    }
    words.removeAll(QString());
    return words;
}

/// The organisms that have one of the words as a whole name or taxid, of their own or of an ancestor.
std::vector<int> organismsCalled(const History& history, QStringList words) {
    for (QString& word : words) {
        word = '\n' + word.toCaseFolded() + '\n';
    }
    std::vector<int> found;
    for (int index = 0; index < std::ssize(history.organisms()); ++index) {
        const TaxonRecord& organism = history.organisms()[index];
        if (std::any_of(words.cbegin(), words.cend(), [&](const QString& word) {
                return organism.names.contains(word) || organism.lineage.contains(word);
            })) {
            found.push_back(index);
        }
    }
    return found;
}

} // namespace

bool HistoryQuery::admits(const PastLibrary& library) const {
    return (lot.isEmpty() || background::sameText(lot, library.lot)) &&
           (assay.isEmpty() || assay == library.assay || foldedAssay(assay) == foldedAssay(library.assay));
}

std::vector<int> organismsMatching(const History& history, const QString& text) {
    const QString typed = text.simplified();
    const io::TaxonName wanted = background::typedOrganism(typed);
    const QStringList words = io::allNamesOf(wanted) << typed;
    if (wanted.name.isEmpty()) {
        return organismsCalled(history, words);
    }
    const auto isTyped = [&](const QString& name) { return name.compare(typed, Qt::CaseInsensitive) == 0; };
    const auto holdsTyped = [&](const QString& name) { return name.contains(typed, Qt::CaseInsensitive); };
    if (std::vector<int> whole = organismsCalled(history, words + scientificNamesFor(isTyped)); !whole.empty()) {
        return whole;
    }
    std::vector<int> partly;
    std::vector<int> formerly;
    for (int index = 0; index < std::ssize(history.organisms()); ++index) {
        if (const TaxonRecord& organism = history.organisms()[index]; holdsTyped(organism.names)) {
            (holdsTyped(organism.name) ? partly : formerly).push_back(index);
        }
    }
    return !partly.empty()     ? partly
           : !formerly.empty() ? formerly
                               : organismsCalled(history, scientificNamesFor(holdsTyped));
}

std::vector<int> librariesMatching(const History& history, const HistoryQuery& query) {
    const QString patient = query.patient.trimmed();
    std::vector<int> found;
    for (int index = 0; index < std::ssize(history.libraries()); ++index) {
        const PastLibrary& library = history.libraries()[index];
        if (query.covers(library.date) &&
            (patient.isEmpty() || patient.compare(library.patient, Qt::CaseInsensitive) == 0) &&
            (query.specimenType.isEmpty() || background::sameText(query.specimenType, library.specimenType)) &&
            query.admits(library)) {
            found.push_back(index);
        }
    }
    return found;
}

std::vector<int> runsOf(const History& history, const std::vector<int>& libraries) {
    std::vector<int> runs;
    runs.reserve(libraries.size());
    for (const int library : libraries) {
        runs.push_back(history.libraries()[library].pastRun);
    }
    std::sort(runs.rbegin(), runs.rend());
    runs.erase(std::unique(runs.begin(), runs.end()), runs.end());
    return runs;
}

SearchHits search(const History& history, const HistoryQuery& query, bool listedOnly, std::size_t enough,
                  const numerics::Progress& progress) {
    SightingRequest request{
        librariesMatching(history, query), {}, listedOnly ? SightingScope::Listed : SightingScope::All, enough};
    if (!query.organism.trimmed().isEmpty()) {
        request.organisms = organismsMatching(history, query.organism);
    }
    SearchHits found{history.sightings(request, progress)};
    found.complete = found.hits.size() <= enough;
    const std::vector<PastLibrary>& libraries = history.libraries();
    if (!request.organisms && found.complete) {
        std::vector<bool> hit(libraries.size());
        std::for_each(found.hits.begin(), found.hits.end(), [&](const Sighting& one) { hit[one.library] = true; });
        for (const int library : request.libraries) {
            if (!hit[library] && libraries[library].isPatient()) {
                found.hits.push_back({library, noOrganism, 0, libraries[library].result});
            }
        }
    }
    found.hits = inOrderOfRuns(history, found.hits);
    return found;
}

QStringList frequencyOf(const History& history, const std::vector<int>& libraries,
                        const std::vector<Sighting>& sightings) {
    int blanks = 0;
    QSet<int> patients;
    for (const int index : libraries) {
        const PastLibrary& library = history.libraries()[index];
        blanks += library.isBlank() && library.totalReads > 0 ? 1 : 0;
        if (library.isPatient() && library.totalReads > 0) {
            patients << library.person;
        }
    }
    std::map<int, double> blankLevels;
    QSet<int> holders;
    std::map<run::Standing, QSet<int>> decided;
    for (const Sighting& sighting : sightings) {
        const PastLibrary& library = history.libraries()[sighting.library];
        if (library.isBlank() && library.totalReads > 0) {
            blankLevels[sighting.library] += static_cast<double>(sighting.reads) / library.millions();
        } else if (library.isPatient() && library.totalReads > 0) {
            holders << library.person;
            if (sighting.wasListed()) {
                decided[sighting.decision] << library.person;
            }
        }
    }
    std::vector<double> levels;
    levels.reserve(blankLevels.size());
    for (const auto& [library, level] : blankLevels) {
        levels.push_back(level);
    }
    const QString seen = Tr::tr("Seen in %1 of %2 blanks and %3 of %4 patients.")
                             .arg(levels.size())
                             .arg(blanks)
                             .arg(holders.size())
                             .arg(patients.size());
    QStringList sentences{seen};
    if (!levels.empty()) {
        sentences << Tr::tr("Its median in those blanks is %1 RPM.").arg(io::displayText(numerics::median(levels)));
    }
    QStringList decisions;
    for (const auto& [standing, persons] : decided) {
        decisions << Tr::tr("%1 (%2)").arg(io::termOf(standing).label, QString::number(persons.size()));
    }
    if (!decisions.isEmpty()) {
        sentences << Tr::tr("Patients by decision: %1.").arg(decisions.join(", "));
    }
    return sentences;
}

} // namespace decant::history
