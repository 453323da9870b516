// bench_history speed FOLDER RUNS: the CPU time of indexing and searching that many simulated runs, made in FOLDER.
// bench_history alerts FOLDER YEARS SEED: how the control charts do on that many simulated years.
// bench_history real FOLDER COUNTS SHEET: how they do on real libraries, each taken as a run's only blank.
#include "core/background/filtering/run_json.h"
#include "core/history/alerts.h"
#include "core/history/index_file.h"
#include "core/history/indexing.h"
#include "core/history/simulated_history.h"
#include "core/io/cohort/cohort_reader.h"
#include "core/numerics/descriptive.h"
#include "core/numerics/random.h"
#include "core/run/run_document.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <tuple>
#include <utility>

namespace decant::bench {
namespace {

constexpr example::SimulatedMonths busyYear{
    .runs = 260, .daysApart = 1, .patients = 20, .blanks = 3, .taxa = 500, .runsOfALot = 60, .risingFrom = 1'000'000};

/// The median of some repeats.
void printCpuSeconds(const char* what, const std::function<void()>& work, int repeats = 3) {
    std::vector<double> seconds(repeats);
    std::ranges::generate(seconds, [&] {
        const std::clock_t start = std::clock();
        work();
        return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    });
    std::printf("%s\t%.4f\n", what, numerics::median(seconds));
}

/// Filtering takes longer than all that is timed, so the folder has the same ten runs under other names and dates.
void writeBusyYears(const QString& folder, int runs) {
    constexpr int distinct = 10;
    const auto pathOf = [&](int number) { return QDir(folder).filePath(QString("run-%1.decant").arg(number)); };
    for (int first = 0; first < distinct && !QFileInfo::exists(pathOf(runs - 1)); ++first) {
        run::RunDocument document;
        document.filter({.run = std::make_shared<const io::Cohort>(example::simulatedPastRun(busyYear, first))});
        background::RunResult result = document.requireRun().result();
        for (int number = first; number < runs; number += distinct) {
            for (io::Library& library : result.run.libraries) {
                library.run = QString("run-%1").arg(number);
                library.runDate = QDate(2020, 1, 1).addDays(number);
                library.specimen.patientId = QString("%1-%2").arg(number).arg(library.name);
            }
            if (const QString path = pathOf(number); !QFileInfo::exists(path)) {
                review::saveAnalysis(path, review::newAnalysis(review::AnalysisKind::Run, background::toJson(result)));
            }
        }
    }
}

void timeHistory(const QString& folder, int runs) {
    writeBusyYears(folder, runs);
    history::SharedHistory past;
    history::forgetFolder(folder);
    printCpuSeconds(
        "First index", [&] { past = history::readHistory(folder); }, 1);
    printCpuSeconds("Start with nothing changed", [&] { past = history::readHistory(folder); });
    printCpuSeconds("Search for a genus", [&] { (void)history::search(*past, {"Pseudomonas"}, false); });
    printCpuSeconds("Search for a patient", [&] { (void)history::search(*past, {{}, "0-simulated-1-1"}, false); });
    printCpuSeconds("Search for all that was listed", [&] { (void)history::search(*past, {}, true); });
    printCpuSeconds("Trends of an organism", [&] { (void)history::trendsOf(*past, {"Klebsiella pneumoniae"}); });
    printCpuSeconds("Overall trends", [&] { (void)history::trendsOf(*past, {}); });
    printCpuSeconds("Alerts of every taxon and run", [&] { (void)history::surveyOf(*past, {}); });
}

using Runs = std::vector<io::Cohort>;

/// The history of runs with the same taxa, which go into it as one open analysis.
history::History historyOf(const history::History& empty, const Runs& runs) {
    history::FileContent content{.taxa = runs.front().taxa};
    for (const io::Cohort& run : runs) {
        for (const io::Library& library : run.libraries) {
            history::LibraryRecord record{.name = library.name,
                                          .run = library.run,
                                          .date = library.runDate,
                                          .type = library.type,
                                          .lot = library.lot,
                                          .totalReads = library.totalReads.value_or(0)};
            for (const io::Detection& detection : library.detections) {
                content.sightings.push_back(
                    {static_cast<int>(content.file.libraries.size()), detection.taxon, detection.reads});
                record.microbialReads += detection.reads;
            }
            content.file.libraries.push_back(record);
        }
    }
    return empty.with(std::move(content));
}

std::size_t alertsOn(const history::History& empty, const Runs& runs) {
    return history::surveyOf(historyOf(empty, runs), {}).alerts.size();
}

bool alertsOnTaxon(const history::History& empty, const Runs& runs, int taxon, int fromRun) {
    const history::History past = historyOf(empty, runs);
    const std::optional<int> organism = past.organismOf(runs.front().taxa[taxon]);
    return std::ranges::any_of(history::surveyOf(past, {.from = runs[fromRun].libraries.front().runDate}).alerts,
                               [&](const history::HistoryAlert& alert) { return alert.organism == organism; });
}

/// Adds what the simulator lacks: libraries of very different loads, taxa of different scatter with heavy tails, and
/// levels that wander from run to run.
void roughen(Runs& runs, std::uint64_t seed) {
    numerics::Random random(seed, 1'000'000);
    std::vector<double> scatter(runs.front().taxa.size());
    std::ranges::generate(scatter, [&] { return 0.2 * std::exp(0.5 * random.normal()); });
    std::vector<double> wander(scatter.size());
    for (io::Cohort& run : runs) {
        std::ranges::for_each(wander, [&](double& level) { level = 0.9 * level + 0.08 * random.normal(); });
        for (io::Library& library : run.libraries) {
            const double load = 0.6 * random.normal();
            for (io::Detection& detection : library.detections) {
                const double noise = scatter[detection.taxon] * random.normal() * (random.below(20) == 0 ? 3 : 1);
                detection.reads = std::llround(static_cast<double>(detection.reads) *
                                               std::exp(load + wander[detection.taxon] + noise));
            }
        }
    }
}

Runs simulatedRuns(const example::SimulatedMonths& months, bool rough) {
    Runs runs;
    for (int number = 0; number < months.runs; ++number) {
        runs.push_back(example::simulatedPastRun(months, number));
    }
    if (rough) {
        roughen(runs, months.seed);
    }
    return runs;
}

void scoreAlerts(const history::History& empty, int years, std::uint64_t seed) {
    for (const auto& [blanks, patients, rough] :
         {std::tuple(1, 20, false), {3, 20, false}, {1, 0, false}, {1, 20, true}, {3, 20, true}}) {
        example::SimulatedMonths months = busyYear;
        months.patients = patients;
        months.blanks = blanks;
        months.seed = seed;
        std::size_t all = 0;
        std::size_t most = 0;
        for (int year = 0; year < years; ++year, ++months.seed) {
            const std::size_t alerts = alertsOn(empty, simulatedRuns(months, rough));
            all += alerts;
            most = std::max(most, alerts);
        }
        const int trials = 20 * years;
        int caught = 0;
        months.taxa = example::SimulatedMonths().taxa;
        for (int trial = 0; trial < trials; ++trial, ++months.seed) {
            months.risingFrom = 10 + 7 * trial % 60;
            months.runs = months.risingFrom + 4;
            caught += alertsOnTaxon(empty, simulatedRuns(months, rough), 0, months.risingFrom) ? 1 : 0;
        }
        std::printf("%s\t%d\t%d\t%.1f\t%zu\t%d of %d\n", rough ? "Rough" : "Plain", blanks, patients,
                    static_cast<double>(all) / years, most, caught, trials);
    }
}

/// Takes real libraries in random order as the only blank of successive runs, and doubles a taxon that most of them
/// hold in the last four.
void scoreRealBlanks(const history::History& empty, io::Cohort real) {
    std::vector<io::Library> blanks = std::exchange(real.libraries, {});
    std::erase_if(blanks, [](const io::Library& blank) { return !blank.inSheet; });
    std::vector<std::size_t> holders(real.taxa.size());
    for (const io::Library& blank : blanks) {
        for (const io::Detection& detection : blank.detections) {
            holders[detection.taxon] += detection.reads >= 10 ? 1 : 0;
        }
    }
    std::vector<int> regulars;
    for (int taxon = 0; taxon < std::ssize(holders); ++taxon) {
        regulars.insert(regulars.end(), 2 * holders[taxon] > blanks.size() ? 1 : 0, taxon);
    }
    constexpr int trials = 50;
    numerics::Random random(1);
    std::size_t alerts = 0;
    int caught = 0;
    for (int trial = 0; trial < trials; ++trial) {
        random.shuffle(blanks);
        Runs runs(blanks.size(), real);
        for (int number = 0; number < std::ssize(runs); ++number) {
            io::Library& blank = runs[number].libraries.emplace_back(blanks[number]);
            blank.type = io::LibraryType::NegativeControl;
            blank.runDate = QDate(2020, 1, 1).addDays(number);
        }
        alerts += alertsOn(empty, runs);
        const int rising = regulars.at(random.below(regulars.size()));
        const int first = static_cast<int>(runs.size()) - 4;
        for (int step = 0; step < 4; ++step) {
            for (io::Detection& detection : runs[first + step].libraries.front().detections) {
                detection.reads <<= detection.taxon == rising ? step + 1 : 0;
            }
        }
        caught += alertsOnTaxon(empty, runs, rising, first) ? 1 : 0;
    }
    std::printf("%zu runs\t%.1f alerts\t%d of %d\n", blanks.size(), static_cast<double>(alerts) / trials, caught,
                trials);
}

void runJob(const QStringList& words) {
    const QString folder = words.value(2);
    QDir().mkpath(folder);
    if (words.value(1) == "speed") {
        timeHistory(folder, words.value(3).toInt());
    } else if (words.value(1) == "alerts") {
        scoreAlerts(*history::readHistory(folder), words.value(3).toInt(), words.value(4).toULongLong());
    } else {
        scoreRealBlanks(*history::readHistory(folder),
                        io::readCohort({{.counts = {words.value(3)}, .samples = words.value(4)}}));
    }
    history::forgetFolder(folder);
}

} // namespace
} // namespace decant::bench

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        decant::bench::runJob(QCoreApplication::arguments());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
