#include "ui/report/run_reports.h"

#include "core/background/filtering/run_wording.h"
#include "core/background/model/model_wording.h"
#include "core/background/results/common_taxa.h"
#include "core/background/vocabulary.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"
#include "core/run/run_export.h"
#include "core/run/run_overview.h"
#include "core/run/specimen_results.h"
#include "core/run/standing_dismissals.h"
#include "ui/figures/background/finding_figure.h"
#include "ui/figures/background/run_figures.h"
#include "ui/report/common_sections.h"

#include <algorithm>
#include <map>

namespace decant::ui {
namespace {

using background::FindingIndex;
using run::ReviewedRun;

ReportSection runLimits() {
    return limitsSection(Tr::tr("A finding is a taxon that the reagent background does not explain, and is not a "
                                "diagnosis. The absence of findings does not rule out an infection."));
}

ReportSection modelSection(const background::RunResult& result) {
    const io::Table identity = background::modelsTable(result, false);
    return {Tr::tr("Background and reagent lot"),
            {identity.rows > 0 ? factsOf(identity, identity.rows)
                               : Facts{{Tr::tr("Background"), background::backgroundTitle(result)}}}};
}

Facts runChecks(const background::RunResult& result) {
    return {{Tr::tr("Controls"), background::controlsSummary(result).label},
            {Tr::tr("Drift"), background::reasonFor(result.drift())},
            {Tr::tr("Fit to the model"), background::checksSummary(result)}};
}

ReportSection sampleIdentity(const ReviewedRun& run, int sample, const review::AnalysisFile& origin) {
    const io::Library& library = run.result().run.libraries[sample];
    const io::SpecimenDetails& details = run.specimenOf(sample).details;
    Facts facts{{Tr::tr("Specimen"), details.id},          {Tr::tr("Specimen type"), details.type},
                {Tr::tr("Patient ID"), details.patientId}, {Tr::tr("Run"), library.run},
                {Tr::tr("Reagent lot"), library.lot},      {Tr::tr("Protocol"), library.protocol}};
    for (const io::Column& column : run::reviewedSamplesTable(run)
                                        .withColumns({"type", "concentration", "input_mass", "total_reads", "sign_off"})
                                        .columns) {
        facts.emplace_back(column.title, io::displayText(column.cell(sample)));
    }
    facts.emplace_back(Tr::tr("Method"), io::termOf(run.result().options.method).label);
    return {{}, {facts, originFacts(origin)}};
}

ReportSection sampleQuality(const background::RunResult& result, int sample) {
    const io::Term status = io::termOf(run::qualityOf(result, {sample}));
    ReportSection section{Tr::tr("Quality control"), {Statement{status.label, status.tone}}};
    for (const QString& reason : background::qualityReasons(result, sample)) {
        section.parts.emplace_back(Statement{reason});
    }
    section.parts.emplace_back(runChecks(result));
    return section;
}

ReportSection sampleFindings(const ReviewedRun& run, int sample) {
    constexpr std::size_t mostPlotted = 4;
    const std::vector<FindingIndex> listed = run.listedIn(sample);
    const io::Term answer = run::resultOf(run, {sample});
    const io::Term heading = run::headingOf(run, {sample});
    ReportSection section{
        Tr::tr("Result of this library"),
        {Statement{heading.label == answer.label ? answer.label : Tr::tr("%1: %2").arg(answer.label, heading.label),
                   answer.tone},
         Facts{{Tr::tr("Comment"), run.commentOf(sample)}}}};
    if (!listed.empty()) {
        section.parts.emplace_back(
            run::reviewTable(run, listed).withColumns({"name", "state", "reads", "rpm", "reason"}));
    }
    std::vector<Figure> figures;
    for (const FindingIndex index : listed) {
        if (figures.size() < mostPlotted) {
            figures.push_back(findingFigure(run.sharedResult(), index));
        }
    }
    addFigures(section, figures);
    return section;
}

/// The long sections are running text, and those that a clinician may ask about are tables.
ReportSection sampleFiltered(const ReviewedRun& run, int sample) {
    ReportSection section{Tr::tr("Seen and not reported")};
    const std::vector<FindingIndex> listed = run.listedIn(sample);
    std::vector<FindingIndex> left = run.shownIn(sample);
    std::erase_if(left,
                  [&](FindingIndex index) { return std::find(listed.begin(), listed.end(), index) != listed.end(); });
    if (!left.empty()) {
        section.parts.emplace_back(
            run::reviewTable(run, left).withColumns({"name", "state", "reads", "decision_reason"}));
    }
    for (const auto& [kind, rows] : run::foldedIn(run, sample)) {
        const bool brief = kind != background::Section::WatchlistInBackground && kind != background::Section::Shadow;
        section.parts.emplace_back(Subheading{(brief ? Tr::tr("%1: %2, with their reads") : Tr::tr("%1: %2"))
                                                  .arg(io::termOf(kind).label, QString::number(rows.size()))});
        if (!brief) {
            section.parts.emplace_back(run::reviewTable(run, rows).withColumns({"name", "reads", "reason"}));
            continue;
        }
        QStringList names;
        for (const FindingIndex index : rows) {
            names << Tr::tr("%1 (%2)").arg(background::displayName(run.taxonOf(index)),
                                           io::displayText(run.finding(index).reads));
        }
        constexpr int mostNamed = 300;
        section.parts.emplace_back(SmallPrint{io::someOf(names, mostNamed)});
    }
    if (section.parts.empty()) {
        section.parts.emplace_back(Statement{Tr::tr("Nothing was filtered.")});
    }
    return section;
}

ReportSection sampleSensitivity(const ReviewedRun& run, int sample) {
    const io::Table needed = background::readsNeededTable(run.sharedResult(), sample, true);
    ReportSection section{
        Tr::tr("Reads that a watchlist organism would have needed"),
        {Statement{needed.rows == 0 ? Tr::tr("One read is enough for every watchlist organism.")
                                    : Tr::tr("One read is enough for every watchlist organism but these.")}}};
    QStringList organisms;
    for (const auto& [name, reads] : factsOf(needed.withColumns({"name", "reads_needed"}), needed.rows)) {
        organisms << Tr::tr("%1 (%2)").arg(name, reads);
    }
    section.parts.emplace_back(SmallPrint{organisms.join(", ")});
    return section;
}

ReportSection runSamples(const ReviewedRun& run) {
    io::Table table = run::reviewedSamplesTable(run).withColumns(
        {"sample", "type", "total_reads", "status", "reason_codes", "result", "sign_off"});
    table.column("status").cell = [run](int row) { return io::termOf(run::qualityOf(run.result(), {row})); };
    return {Tr::tr("Libraries"), {std::move(table)}};
}

ReportSection runFindings(const ReviewedRun& run) {
    std::vector<FindingIndex> listed;
    for (int sample = 0; sample < std::ssize(run.result().samples); ++sample) {
        const std::vector<FindingIndex> own = run.listedIn(sample);
        listed.insert(listed.end(), own.begin(), own.end());
    }
    if (listed.empty()) {
        return {Tr::tr("Findings"), {Statement{Tr::tr("No valid sample has a finding.")}}};
    }
    return {Tr::tr("Findings"),
            {run::reviewTable(run, listed).withColumns({"sample", "name", "state", "reads", "rpm", "explained_by"})}};
}

ReportSection runCommon(const ReviewedRun& run) {
    const io::Table table = background::commonTaxaTable(run.sharedResult());
    if (table.rows == 0) {
        return {Tr::tr("Common to the run"), {Statement{Tr::tr("No taxon is common to this run’s patients.")}}};
    }
    return {Tr::tr("Common to the run"),
            {table.withColumns({"name", "pattern", "patients", "detected", "blanks", "median_reads", "most_reads"})}};
}

ReportSection runFiltered(const ReviewedRun& run) {
    std::map<background::Section, qint64> folded;
    std::map<run::Standing, qint64> shown;
    for (int sample = 0; sample < std::ssize(run.result().samples); ++sample) {
        for (const auto& [kind, rows] : run::foldedIn(run, sample)) {
            folded[kind] += std::ssize(rows);
        }
        for (const FindingIndex index : run.shownIn(sample)) {
            ++shown[run.standingOf(index)];
        }
    }
    Facts counts;
    for (const run::Standing standing : {run::Standing::Dismissed, run::Standing::DismissedByRule}) {
        counts.emplace_back(io::termOf(standing).label,
                            shown[standing] > 0 ? io::displayText(shown[standing]) : QString());
    }
    for (const auto& [kind, count] : folded) {
        counts.emplace_back(io::termOf(kind).label, io::displayText(count));
    }
    ReportSection section{
        Tr::tr("Seen and not reported"),
        {Statement{Tr::tr("Counted over the whole run. The exported workbook names them all.")}, counts}};
    if (!run.rules().dismissals.empty()) {
        section.parts.emplace_back(Subheading{Tr::tr("Standing dismissals")});
        section.parts.emplace_back(
            run::standingDismissalsTable(run.rules().dismissals)
                .withColumns({"name", "specimen_type", "usual_rpm", "made_by", "made_on", "reason"}));
    }
    return section;
}

} // namespace

Report sampleReport(const ReviewedRun& run, int sample, const review::AnalysisFile& origin) {
    const QString& name = run.nameOf(sample);
    Report report{Tr::tr("Technical annex"),
                  name,
                  {sampleIdentity(run, sample, origin), sampleQuality(run.result(), sample),
                   sampleFindings(run, sample), signatureSection(run.review(), {name}),
                   trailSection(run::auditOf(run), run::runWording, name, review::TrailDetail::Actions),
                   sampleFiltered(run, sample)}};
    if (run.result().samples[sample].status != background::SampleStatus::Invalid) {
        report.sections.push_back(sampleSensitivity(run, sample));
    }
    report.sections.push_back(modelSection(run.result()));
    report.sections.push_back(runLimits());
    return report;
}

Report runReport(const ReviewedRun& run, const QString& name, const review::AnalysisFile& origin) {
    const background::RunResult& result = run.result();
    const run::RunAnswer answer = run::answerOf(run);
    ReportSection quality{Tr::tr("Quality control"), {runChecks(result)}};
    if (const io::Table checks = background::checksTable(result); checks.rows > 0) {
        quality.parts.emplace_back(background::modelsInUse(result).size() > 1
                                       ? checks
                                       : checks.withColumns({"item", "outcome", "model", "run"}));
    }
    if (const Figure drift = driftFigure(result.drift()); !drift.isEmpty()) {
        quality.parts.emplace_back(FigureRow{drift});
    }
    const io::Table facts = background::runFactsTable(result);
    return {Tr::tr("Run report"),
            name,
            {{{}, {Statement{answer.label, answer.tone}, originFacts(origin)}},
             quality,
             runSamples(run),
             runFindings(run),
             runCommon(run),
             runFiltered(run),
             signatureSection(run.review(), run.names()),
             trailSection(run::auditOf(run), run::runWording, {}, review::TrailDetail::Actions),
             modelSection(result),
             {Tr::tr("Settings and inputs"), {factsOf(facts, facts.rows)}},
             runLimits()}};
}

} // namespace decant::ui
