#include "ui/report/qc_summary.h"

#include "core/history/history_tables.h"
#include "core/io/tr.h"
#include "ui/figures/background/trend_figure.h"
#include "ui/report/common_sections.h"

#include <algorithm>

namespace decant::ui {
namespace {

constexpr std::size_t chartedOrganisms = 8;
constexpr std::size_t listedRegulars = 15;

ReportSection periodOverview(const history::History& past, const std::vector<int>& libraries, std::size_t alerts,
                             bool judged) {
    const history::LibraryTally tally = history::tallyOf(past, libraries);
    const auto count = [](auto number) { return io::displayText(static_cast<qint64>(number)); };
    const Statement answer{alerts > 0 ? Tr::tr("%n alert(s) in this period.", nullptr, static_cast<int>(alerts))
                           : judged   ? Tr::tr("No trend raised an alert in this period.")
                                      : Tr::tr("Too few runs so far for limits or alerts."),
                           alerts == 0 ? io::Tone::Plain : io::Tone::Caution};
    const Facts facts{
        {Tr::tr("Runs"), count(history::runsOf(past, libraries).size())},
        {Tr::tr("Reagent lots"), history::statedBy(past, libraries, &history::LibraryRecord::lot).join(", ")},
        {Tr::tr("Protocols and kits"), history::statedBy(past, libraries, &history::LibraryRecord::assay).join("; ")},
        {Tr::tr("Patients’ libraries"),
         Tr::tr("%1, of which %2 detected, %3 invalid and %4 unsigned")
             .arg(count(tally.samples), count(tally.detected), count(tally.invalid), count(tally.unsignedSamples))},
        {Tr::tr("Controls"), Tr::tr("%1, of which %2 failed").arg(count(tally.controls), count(tally.failedControls))},
        {Tr::tr("Files that could not be read"), past.problems().empty() ? QString() : count(past.problems().size())},
        {Tr::tr("Reviewed by, and date"), QString(40, '_')}};
    return {{}, {answer, facts}};
}

/// The chart behind the alerts of each organism, the latest first.
std::vector<Figure> alertFigures(const history::SharedHistory& past, history::HistoryQuery query,
                                 const std::vector<history::HistoryAlert>& alerts) {
    std::vector<std::pair<int, history::TrendMeasure>> drawn;
    std::vector<Figure> figures;
    for (const history::HistoryAlert& alert : alerts) {
        const std::pair chart(alert.organism, alert.measure);
        if (alert.organism == history::noOrganism || drawn.size() == chartedOrganisms ||
            std::find(drawn.begin(), drawn.end(), chart) != drawn.end()) {
            continue;
        }
        drawn.push_back(chart);
        query.organism = past->organisms()[alert.organism].label();
        query.exactly = alert.organism;
        for (const history::Trend& trend : history::trendsOf(*past, query)) {
            if (trend.measure == alert.measure) {
                Figure& figure = figures.emplace_back(trendFigure(past, trend));
                figure.title = Tr::tr("%1: %2").arg(figure.subject, figure.title);
            }
        }
    }
    return figures;
}

} // namespace

Report qcSummary(const history::SharedHistory& history, const history::HistoryQuery& query,
                 const Letterhead& letterhead, const numerics::Progress& progress) {
    const history::HistoryQuery period = query.lotAndPeriod();
    const std::vector<int> libraries = history::librariesMatching(*history, period);
    if (libraries.empty()) {
        throw io::InputError({{}, {}, Tr::tr("There is no run of this lot in this period.")});
    }
    history::PeriodSurvey survey = history::surveyOf(*history, period, progress);
    survey.alerts = history::latestOfEachSpell(survey.alerts);
    const QDate first = period.from.isValid() ? period.from : history->libraries()[libraries.front()].date;
    const QDate last = period.to.isValid() ? period.to : history->libraries()[libraries.back()].date;
    const std::vector<history::Trend> overall = history::trendsOf(*history, period);
    Report report{Tr::tr("QC summary"),
                  Tr::tr("%1 to %2").arg(io::dateText(first), io::dateText(last)),
                  {periodOverview(*history, libraries, survey.alerts.size(),
                                  std::ranges::any_of(overall, &history::Trend::hasLimits))}};
    if (!letterhead.name.isEmpty()) {
        report.subject = letterhead.name + ", " + report.subject;
    }
    if (!survey.alerts.empty()) {
        ReportSection alerts{
            Tr::tr("Alerts"),
            {history::alertsTable(history, survey.alerts).withColumns({"since", "date", "run", "alert"})}};
        addFigures(alerts, alertFigures(history, period, survey.alerts));
        report.sections.push_back(std::move(alerts));
    }
    std::vector<Figure> figures;
    figures.reserve(overall.size());
    for (const history::Trend& trend : overall) {
        figures.push_back(trendFigure(history, trend));
    }
    ReportSection charts{Tr::tr("Control charts")};
    addFigures(charts, figures);
    charts.parts.emplace_back(SmallPrint{Tr::tr(
        "Each point is a run. Its limit comes from earlier runs, so the first few runs have none and raise no alert. "
        "An alert is a jump, a steady change over four runs, or a cluster of one organism in patients.")});
    report.sections.push_back(std::move(charts));
    if (!survey.regulars.empty()) {
        survey.regulars.resize(std::min(survey.regulars.size(), listedRegulars));
        report.sections.push_back({Tr::tr("Most common in the blanks"), {history::regularsTable(history, survey)}});
    }
    report.sections.push_back(
        {Tr::tr("Runs"),
         {history::runsTable(history, history::runsOf(*history, libraries))
              .withColumns({"date", "run", "lot", "samples", "detected", "invalid", "controls", "sign_off"})}});
    return report;
}

} // namespace decant::ui
