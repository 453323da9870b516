// bench_history speed FOLDER RUNS: the CPU time of indexing and searching that many simulated runs, made in FOLDER.
// bench_history alerts FOLDER YEARS: how the control charts do on that many simulated years. It writes no analysis.
#include "core/background/filtering/run_json.h"
#include "core/history/alerts.h"
#include "core/history/index_file.h"
#include "core/history/indexing.h"
#include "core/history/simulated_history.h"
#include "core/run/run_document.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace decant::bench {
namespace {

constexpr example::SimulatedMonths busyYear{
    .runs = 260, .daysApart = 1, .patients = 20, .blanks = 3, .taxa = 500, .runsOfALot = 60, .risingFrom = 1'000'000};

void printCpuSeconds(const char* what, const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    std::printf("%s\t%.4f\n", what, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
}

/// Filtering takes longer than all that is timed, so the folder has the same ten runs under other names and dates.
void writeBusyYears(const QString& folder, int runs) {
    constexpr int distinct = 10;
    for (int first = 0; first < distinct; ++first) {
        run::RunDocument document;
        document.filter({.run = std::make_shared<const io::Cohort>(example::simulatedPastRun(busyYear, first))});
        background::RunResult result = document.requireRun().result();
        for (int number = first; number < runs; number += distinct) {
            for (io::Library& library : result.run.libraries) {
                library.run = QString("run-%1").arg(number);
                library.runDate = QDate(2020, 1, 1).addDays(number);
                library.specimen.patientId = QString("%1-%2").arg(number).arg(library.name);
            }
            if (const QString path = QDir(folder).filePath(QString("run-%1.decant").arg(number));
                !QFileInfo::exists(path)) {
                review::saveAnalysis(path, review::newAnalysis(review::AnalysisKind::Run, background::toJson(result)));
            }
        }
    }
}

void timeHistory(const QString& folder, int runs) {
    writeBusyYears(folder, runs);
    history::SharedHistory past;
    history::forgetFolder(folder);
    printCpuSeconds("First index", [&] { past = history::readHistory(folder); });
    printCpuSeconds("Start with nothing changed", [&] { past = history::readHistory(folder); });
    printCpuSeconds("Search for a genus", [&] { (void)history::search(*past, {"Pseudomonas"}, false); });
    printCpuSeconds("Search for a patient", [&] { (void)history::search(*past, {{}, "0-simulated-1-1"}, false); });
    printCpuSeconds("Search for all that was listed", [&] { (void)history::search(*past, {}, true); });
    printCpuSeconds("Trends of an organism", [&] { (void)history::trendsOf(*past, {"Klebsiella pneumoniae"}); });
    printCpuSeconds("Overall trends", [&] { (void)history::trendsOf(*past, {}); });
    printCpuSeconds("Alerts of every taxon and run", [&] { (void)history::surveyOf(*past, {}); });
    history::forgetFolder(folder);
}

/// The alerts on simulated runs of blanks alone, which go into the history as one open analysis.
std::vector<history::HistoryAlert> alertsOn(const history::History& empty, const example::SimulatedMonths& months) {
    history::FileContent content;
    for (int number = 0; number < months.runs; ++number) {
        const io::Cohort run = example::simulatedPastRun(months, number);
        content.taxa = run.taxa;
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
    return history::surveyOf(empty.with(std::move(content)), {}).alerts;
}

void scoreAlerts(const QString& folder, int years) {
    QDir().mkpath(folder);
    const history::SharedHistory empty = history::readHistory(folder);
    for (const int blanks : {1, 3}) {
        example::SimulatedMonths months = busyYear;
        months.patients = 0;
        months.blanks = blanks;
        std::size_t all = 0;
        std::size_t most = 0;
        for (months.seed = 101; months.seed < 101U + static_cast<unsigned>(years); ++months.seed) {
            const std::size_t alerts = alertsOn(*empty, months).size();
            all += alerts;
            most = std::max(most, alerts);
        }
        const int trials = 20 * years;
        int caught = 0;
        months.taxa = example::SimulatedMonths().taxa;
        for (int trial = 0; trial < trials; ++trial, ++months.seed) {
            months.risingFrom = 10 + trial % 60;
            months.runs = months.risingFrom + 4;
            const std::vector<history::HistoryAlert> alerts = alertsOn(*empty, months);
            caught += std::any_of(alerts.begin(), alerts.end(), [](const auto& alert) { return alert.organism == 0; })
                          ? 1
                          : 0;
        }
        std::printf("%d\t%.1f\t%zu\t%d of %d\n", blanks, static_cast<double>(all) / years, most, caught, trials);
    }
    history::forgetFolder(folder);
}

} // namespace
} // namespace decant::bench

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    try {
        (words.value(1) == "speed" ? decant::bench::timeHistory : decant::bench::scoreAlerts)(words.value(2),
                                                                                              words.value(3).toInt());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
