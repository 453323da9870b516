#include "core/history/open_run.h"

#include "core/background/vocabulary.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"

#include <algorithm>
#include <map>

namespace decant::history {
namespace {

constexpr int mostEarlierResults = 3;

/// A library's result, with what it reported and its reads of the organism in question.
QString earlierResultOf(const History& history, int index, const std::vector<Sighting>& ofOrganism) {
    const PastLibrary& library = history.libraries()[index];
    QStringList reported;
    for (const Sighting& sighting : history.sightings({{index}, {}, SightingScope::Listed})) {
        if (sighting.finalResult() == library.result) {
            reported << history.organisms()[sighting.taxon].label();
        }
    }
    qint64 reads = 0;
    for (const Sighting& sighting : ofOrganism) {
        reads += sighting.library == index ? sighting.reads : 0;
    }
    QString result = io::termOf(library.result).label;
    if (library.result < background::TestResult::NotDetected && !reported.isEmpty()) {
        result = Tr::tr("%1 (%2)").arg(result, io::someOf(reported, 3));
    }
    return (library.isSigned ? Tr::tr("This patient on %1, %2: %3. Reads of this organism: %4.")
                             : Tr::tr("This patient on %1, %2, unsigned: %3. Reads of this organism: %4."))
        .arg(io::dateText(library.date), library.specimenType.isEmpty() ? library.name : library.specimenType, result,
             io::displayText(reads));
}

} // namespace

QStringList alertsOnOpenRun(const History& history, const numerics::Progress& progress) {
    const auto isOpen = [&](int library) { return history.libraries()[library].file == history.openFile(); };
    HistoryQuery period;
    for (const PastRun& run : history.runs()) {
        if (run.file == history.openFile()) {
            period.from = period.from.isValid() ? period.from : run.date;
            period.to = run.date;
        }
    }
    std::map<TrendMeasure, std::vector<HistoryAlert>> own;
    for (const HistoryAlert& alert : surveyOf(history, period, progress).alerts) {
        if (std::any_of(alert.point.libraries.begin(), alert.point.libraries.end(), isOpen)) {
            own[alert.measure].push_back(alert);
        }
    }
    QStringList sentences;
    for (const auto& [measure, alerts] : own) {
        QStringList others;
        for (const HistoryAlert& alert : alerts) {
            if (alert.organism != alerts.front().organism) {
                others << history.organisms()[alert.organism].label();
            }
        }
        others.removeDuplicates();
        sentences << sentenceOf(history, alerts.front());
        if (!others.isEmpty()) {
            sentences.back() += ' ' + Tr::tr("Likewise: %1.").arg(io::someOf(others, 3));
        }
    }
    return sentences;
}

QStringList notesOnFinding(const History& history, int sample, const io::TaxonName& taxon) {
    const std::vector<PastLibrary>& libraries = history.libraries();
    std::vector<int> others;
    int person = -1;
    for (int index = 0; index < std::ssize(libraries); ++index) {
        if (libraries[index].file != history.openFile()) {
            others.push_back(index);
        } else if (libraries[index].place == sample && libraries[index].isPatient()) {
            person = libraries[index].person;
        }
    }
    const std::optional<int> organism = history.organismOf(taxon);
    if (others.empty() || !organism) {
        return {};
    }
    const std::vector<Sighting> sightings = history.sightings({others, std::vector{*organism}});
    QStringList notes{Tr::tr("In this laboratory’s other runs:") + ' ' +
                      frequencyOf(history, others, sightings).join(' ')};
    for (auto index = others.rbegin(); index != others.rend() && notes.size() <= mostEarlierResults; ++index) {
        if (libraries[*index].person == person && libraries[*index].isPatient()) {
            notes << earlierResultOf(history, *index, sightings);
        }
    }
    return notes;
}

} // namespace decant::history
