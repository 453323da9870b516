#include "core/validation/dossier.h"

#include "core/io/quoting.h"
#include "core/io/tables/headers.h"
#include "core/io/tr.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace decant::validation {
namespace {

bool goesBy(const RecordedRun& run, const QString& name) {
    return io::indexOfName(run.names, name) >= 0;
}

/// With a single run, a column of run names matters only if it names that run or tells samples of one name apart.
bool runColumnMatters(const std::vector<PlacedDiagnosis>& diagnoses, const std::vector<RecordedRun>& runs) {
    QHash<QString, QString> runOfSample;
    for (const PlacedDiagnosis& placed : diagnoses) {
        const Diagnosis& row = placed.diagnosis;
        if (runs.size() != 1 || goesBy(runs.front(), row.run) || runOfSample.value(row.sample, row.run) != row.run) {
            return true;
        }
        runOfSample.insert(row.sample, row.run);
    }
    return false;
}

/// Gives a run to each diagnosis that has none.
void placeDiagnoses(std::vector<PlacedDiagnosis>& diagnoses, const std::vector<RecordedRun>& runs,
                    const QStringList& newest) {
    const bool byRun = runColumnMatters(diagnoses, runs);
    for (auto& [row, runId, source] : diagnoses) {
        if (!runId.isEmpty()) {
            continue;
        }
        std::vector<const RecordedRun*> holders;
        for (const RecordedRun& run : runs) {
            if ((!byRun || row.run.isEmpty() || goesBy(run, row.run)) && sampleNamed(run, row.sample) != nullptr) {
                holders.push_back(&run);
            }
        }
        const auto isOld = [&](const RecordedRun* run) { return !newest.contains(run->id); };
        if (!std::all_of(holders.begin(), holders.end(), isOld)) {
            std::erase_if(holders, isOld);
        }
        if (holders.size() > 1) {
            QStringList names;
            for (const RecordedRun* run : holders) {
                names << run->names.value(0);
            }
            throw io::InputError(
                {source.path,
                 {},
                 Tr::tr("Several runs have a sample %1: %2.").arg(io::excerpt(row.sample), io::someOf(names)),
                 Tr::tr("Say which is meant in a column “run”, by the name of its analysis file or folder.")});
        }
        runId = holders.empty() ? QString() : holders.front()->id;
    }
}

} // namespace

void Dossier::addRuns(const std::vector<RecordedRun>& added) {
    Dossier next = *this;
    QStringList ids;
    for (const RecordedRun& run : added) {
        const auto earlier = std::find_if(next.runs.begin(), next.runs.end(),
                                          [&](const RecordedRun& other) { return other.id == run.id; });
        (earlier == next.runs.end() ? next.runs.emplace_back() : *earlier) = run;
        ids << run.id;
    }
    placeDiagnoses(next.diagnoses, next.runs, ids);
    *this = std::move(next);
}

QStringList Dossier::readRuns(const QStringList& paths) {
    std::vector<RecordedRun> added;
    QStringList ids;
    for (const QString& path : paths) {
        ids << added.emplace_back(readRecordedRun(path)).id;
    }
    addRuns(added);
    return ids;
}

void Dossier::removeRun(const QString& id) {
    std::erase_if(diagnoses, [&](const PlacedDiagnosis& placed) { return placed.runId == id; });
    std::erase_if(runs, [&](const RecordedRun& run) { return run.id == id; });
}

void Dossier::readDiagnoses(const QString& path, const QStringList& newest) {
    std::vector<const background::Watchlist*> lists{&background::defaultWatchlist()};
    for (const RecordedRun& run : runs) {
        lists.push_back(&run.watchlist);
    }
    if (reportable) {
        lists.push_back(&reportable->organisms);
    }
    const io::SourceFile source = io::sourceFile(path);
    std::vector<PlacedDiagnosis> rows;
    for (Diagnosis& diagnosis : validation::readDiagnoses(path, lists)) {
        rows.push_back({std::move(diagnosis), {}, source});
    }
    placeDiagnoses(rows, runs, newest);
    QSet<QString> named{QString()};
    for (const PlacedDiagnosis& row : rows) {
        named << row.runId;
    }
    if (named.size() == 1) {
        throw io::InputError({path,
                              {},
                              Tr::tr("None of the diagnoses names a sample of this run."),
                              Tr::tr("Use the names of the sample sheet.")});
    }
    std::erase_if(diagnoses, [&](const PlacedDiagnosis& placed) { return named.contains(placed.runId); });
    diagnoses.insert(diagnoses.end(), rows.begin(), rows.end());
}

void Dossier::readReportable(const QString& path) {
    const background::Watchlist& known = runs.empty() ? background::defaultWatchlist() : runs.back().watchlist;
    reportable = ReportableList{background::readOrganisms(path, known), io::sourceFile(path)};
}

const RecordedRun* Dossier::runOf(const QString& id) const {
    const auto found = std::find_if(runs.begin(), runs.end(), [&](const RecordedRun& run) { return run.id == id; });
    return found == runs.end() ? nullptr : &*found;
}

bool Dossier::hasDiagnosesOf(const QString& runId) const {
    return std::any_of(diagnoses.begin(), diagnoses.end(),
                       [&](const PlacedDiagnosis& placed) { return placed.runId == runId; });
}

std::vector<io::SourceFile> Dossier::sources() const {
    std::vector<io::SourceFile> files;
    const auto add = [&](const io::SourceFile& file) {
        if (!file.path.isEmpty() && std::find(files.begin(), files.end(), file) == files.end()) {
            files.push_back(file);
        }
    };
    for (const RecordedRun& run : runs) {
        add(run.source);
    }
    for (const PlacedDiagnosis& placed : diagnoses) {
        add(placed.source);
    }
    if (reportable) {
        add(reportable->source);
    }
    return files;
}

const RecordedSample* sampleNamed(const RecordedRun& run, const QString& name) {
    std::vector<const RecordedSample*> alike;
    for (const RecordedSample& sample : run.samples) {
        if (sample.name == name) {
            return &sample;
        }
        if (sample.name.compare(name, Qt::CaseInsensitive) == 0) {
            alike.push_back(&sample);
        }
    }
    return alike.size() == 1 ? alike.front() : nullptr;
}

io::Word wordOf(ScoredResults value) {
    switch (value) {
    case ScoredResults::Automatic:
        return {"automatic", QT_TRANSLATE_NOOP("Tr", "Automatic results")};
    case ScoredResults::Signed:
        return {"signed", QT_TRANSLATE_NOOP("Tr", "Signed results")};
    }
    return {};
}

} // namespace decant::validation
