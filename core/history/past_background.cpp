#include "core/history/past_background.h"

#include "core/background/filtering/model_choice.h"
#include "core/background/filtering/run_blanks.h"
#include "core/background/model/model_file.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>
#include <map>
#include <set>

namespace decant::history {
namespace {

using background::sameText;

/// Counts can be pooled only if they were made alike.
bool countedAlike(const io::Cohort& a, const io::Cohort& b) {
    const auto agree = [](const QString& x, const QString& y) { return x.isEmpty() || y.isEmpty() || sameText(x, y); };
    return a.denominator == b.denominator && agree(a.rank, b.rank) && agree(a.classifier, b.classifier) &&
           agree(a.database, b.database);
}

/// Reads blanks from their analyses, each file once.
class PastBlanks {
public:
    explicit PastBlanks(const History& history) : m_history(&history) {}

    /// Takes the sound blanks that `admits`, the latest run first, until there are `enough`.
    /// They are of the counting of `like`, or else of the latest, and take the spelling of `workflow`.
    void take(const background::Workflow& workflow, const std::function<bool(const PastLibrary&)>& admits, int enough,
              const io::Cohort* like, const numerics::Progress& progress) {
        int taken = 0;
        for (auto run = m_history->runs().rbegin(); run != m_history->runs().rend() && taken < enough; ++run) {
            for (const int index : run->libraries) {
                const PastLibrary& blank = m_history->libraries()[index];
                if (!blank.isBlank() || blank.failed || !sameText(blank.lot, workflow.lot) || !admits(blank)) {
                    continue;
                }
                progress.checkCancelled();
                BlanksOfFile& file = read(blank.file);
                like = like == nullptr && !file.all.libraries.empty() ? &file.all : like;
                for (io::Library library : file.all.libraries) {
                    if (fingerprintOf(library) == blank.fingerprint && countedAlike(*like, file.all)) {
                        library.lot = workflow.lot;
                        library.protocol = workflow.protocol.isEmpty() ? library.protocol : workflow.protocol;
                        library.run = run->name;
                        library.runDate = run->date;
                        file.taken.push_back(std::move(library));
                        ++taken;
                    }
                }
            }
        }
    }

    /// A cohort for each file, with that file as its source.
    [[nodiscard]] std::vector<io::Cohort> cohorts() const {
        std::vector<io::Cohort> cohorts;
        for (const auto& [path, file] : m_files) {
            if (!file.taken.empty()) {
                io::Cohort chosen = file.all;
                chosen.libraries = file.taken;
                cohorts.push_back(background::blanksOf(chosen));
                cohorts.back().sources = {io::sourceFile(path)};
            }
        }
        return cohorts;
    }

    std::vector<io::Problem> problems;

private:
    struct BlanksOfFile {
        io::Cohort all;
        std::vector<io::Library> taken;
    };

    BlanksOfFile& read(int file) {
        const QString path = m_history->pathOf(file);
        const auto [place, isNew] = m_files.try_emplace(path);
        try {
            if (isNew) {
                place->second.all =
                    background::blanksOf(run::reviewedRunOf(review::readAnalysis(path), path).result().run);
            }
        } catch (const io::InputError& error) {
            problems.push_back(error.problem());
        }
        return place->second;
    }

    const History* m_history;
    std::map<QString, BlanksOfFile> m_files;
};

/// Takes the models of the run's lots if every patient's library then has one, or if the run has no blank to serve
/// instead. Returns their names.
QStringList supplyModels(const History& history, run::RunRequest& request, const io::Cohort& run,
                         std::vector<io::Problem>& problems) {
    background::Models models;
    QStringList paths;
    for (int file = 0; file < std::ssize(history.files()); ++file) {
        const QString& stated = history.files()[file].modelLots;
        const QStringList lots = stated.split(", ") << stated;
        const auto isItsLot = [&](const io::Library& library) {
            return std::any_of(lots.begin(), lots.end(),
                               [&](const QString& lot) { return sameText(lot, library.lot); });
        };
        try {
            if (!stated.isEmpty() && std::any_of(run.libraries.begin(), run.libraries.end(), isItsLot)) {
                models.push_back(
                    std::make_shared<const background::Model>(background::loadModel(history.pathOf(file))));
                paths << history.pathOf(file);
            }
        } catch (const io::InputError& error) {
            problems.push_back(error.problem());
        }
    }
    const std::vector<std::optional<int>> chosen = background::chooseModels(models, run, request.options);
    std::set<int> used;
    bool lacking = false;
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        const io::Library& library = run.libraries[index];
        if (const std::optional<int> model = chosen[index]; model && !library.lot.isEmpty()) {
            used.insert(*model);
        } else {
            lacking = lacking || (library.inSheet && !background::isControl(library));
        }
    }
    if (used.empty() || (lacking && !background::blanksOf(run).libraries.empty())) {
        return {};
    }
    request.models.clear();
    QStringList names;
    for (const int model : used) {
        request.models.push_back(models[model]);
        request.otherInputs << paths[model];
        names << QFileInfo(paths[model]).completeBaseName();
    }
    return names;
}

} // namespace

std::vector<io::Problem> supplyBackground(const History& history, run::RunRequest& request,
                                          const numerics::Progress& progress) {
    const io::Cohort run = background::withWorkflow(*request.run, request.options.workflow);
    const std::vector<QDate> dates = datesOf(run, QDate::currentDate());
    QSet<qint64> own;
    std::map<std::pair<QString, QString>, int> firstOfLot;
    for (int index = 0; index < std::ssize(run.libraries); ++index) {
        const io::Library& library = run.libraries[index];
        own << fingerprintOf(library);
        if (!library.lot.isEmpty()) {
            firstOfLot.try_emplace({foldedText(library.lot), foldedAssay(assayOf(library))}, index);
        }
    }
    PastBlanks blanks(history);
    for (const auto& [lot, index] : firstOfLot) {
        const auto isRecent = [&, date = dates[index], assay = lot.second](const PastLibrary& blank) {
            return foldedAssay(blank.assay) == assay && blank.date <= date &&
                   blank.date.daysTo(date) <= recentBlankDays && !own.contains(blank.fingerprint);
        };
        blanks.take({run.libraries[index].lot, run.libraries[index].protocol}, isRecent, enoughRecentBlanks, &run,
                    progress);
    }
    request.options.earlierRuns = blanks.cohorts();

    std::vector<io::Problem> remarks = blanks.problems;
    QStringList taken;
    if (const QStringList models = request.modelsChosen ? QStringList() : supplyModels(history, request, run, remarks);
        !models.isEmpty()) {
        taken << Tr::tr("From the laboratory’s folder, this run took the model %1.").arg(io::someOf(models));
    }
    int count = 0;
    for (const io::Cohort& earlier : request.options.earlierRuns) {
        count += static_cast<int>(earlier.libraries.size());
    }
    if (count > 0) {
        taken << Tr::tr("%n recent blank(s) of its lot joined this run’s controls.", nullptr, count);
    }
    if (!taken.isEmpty()) {
        remarks.push_back({{}, {}, taken.join(' ')});
    }
    return remarks;
}

io::Cohort blanksOfLot(const History& history, const QString& lot, const QString& assay,
                       const numerics::Progress& progress) {
    PastBlanks blanks(history);
    blanks.take(
        {lot}, [&](const PastLibrary& blank) { return foldedAssay(blank.assay) == foldedAssay(assay); },
        enoughTrainingBlanks, nullptr, progress);
    std::vector<io::Cohort> cohorts = blanks.cohorts();
    if (cohorts.empty()) {
        throw io::InputError({{}, {}, Tr::tr("The history has no sound blank of this lot.")});
    }
    // Laboratories give their blanks the same names in every run.
    std::vector<io::SourceFile> sources;
    for (io::Cohort& cohort : cohorts) {
        sources.push_back(cohort.sources.front());
        for (io::Library& blank : cohort.libraries) {
            blank.name = QStringLiteral("%1 (%2, %3)").arg(blank.name, blank.run, blank.runDate.toString(Qt::ISODate));
        }
    }
    io::Cohort pool = background::blanksOf(cohorts);
    pool.sources = std::move(sources);
    pool.notices = blanks.problems;
    return pool;
}

} // namespace decant::history
