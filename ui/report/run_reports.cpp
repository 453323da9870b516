#include "ui/report/run_reports.h"

#include "core/background/filtering/run_wording.h"
#include "core/background/model/model_tables.h"
#include "core/background/vocabulary.h"
#include "core/io/tr.h"
#include "core/run/run_export.h"
#include "ui/figures/background/run_figures.h"
#include "ui/report/common_sections.h"

namespace decant::ui {
namespace {

using background::FindingIndex;
using run::ReviewedRun;

Section runLimits() {
    return limitsSection(Tr::tr("A finding is a taxon that the reagent background does not explain, and is not a "
                                "diagnosis. The absence of findings does not rule out an infection."));
}

Section modelSection(const background::RunResult& result) {
    const io::Table identity = background::modelsTable(result, false);
    return {Tr::tr("Model and reagent lot"), {factsOf(identity, identity.rows)}};
}

Facts runChecks(const background::RunResult& result) {
    return {{Tr::tr("Controls"), background::controlsSummary(result).label},
            {Tr::tr("Drift"), background::reasonFor(result.drift())},
            {Tr::tr("Fit to the model"), background::checksSummary(result)}};
}

Section sampleIdentity(const ReviewedRun& run, int sample, const review::AnalysisFile& origin) {
    const io::Table samples = run::reviewedSamplesTable(run);
    const io::Library& library = run.result().run.libraries[sample];
    Facts facts{{Tr::tr("Run"), library.run}, {Tr::tr("Reagent lot"), library.lot}};
    for (const io::Column& column :
         samples.withColumns({"type", "concentration", "input_mass", "total_reads", "sign_off"}).columns) {
        facts.emplace_back(column.title, io::displayText(column.cell(sample)));
    }
    facts.emplace_back(Tr::tr("Method"), io::termOf(run.result().options.method).label);
    return {{}, {facts, originFacts(origin)}};
}

Section sampleQuality(const background::RunResult& result, int sample) {
    const io::Term status = io::termOf(result.samples[sample].status);
    Section section{Tr::tr("Quality control"), {Statement{status.label, status.tone}}};
    for (const QString& reason : background::qualityReasons(result, sample)) {
        section.parts.emplace_back(Statement{reason});
    }
    section.parts.emplace_back(runChecks(result));
    return section;
}

io::Table findingsTable(const ReviewedRun& run, const std::vector<FindingIndex>& rows, const QStringList& lastColumns) {
    io::Table table = run::reviewedCallsTable(run, rows);
    table.columns.push_back({"plain_call", Tr::tr("Call"),
                             [run, rows](int row) { return background::plainCallOf(run.finding(rows[row])); }});
    return table.withColumns(QStringList{"name", "reads", "rpm", "expected_rpm", "z", "plain_call"} + lastColumns);
}

Section sampleFindings(const ReviewedRun& run, int sample) {
    constexpr std::size_t mostPlotted = 6;
    const std::vector<FindingIndex> listed = run.listedIn(sample);
    const io::Term outcome = run.outcomeTerm(sample);
    const QString answer =
        listed.size() < 2
            ? outcome.label
            : Tr::tr("%1, among %n finding(s)", nullptr, static_cast<int>(listed.size())).arg(outcome.label);
    Section section{Tr::tr("Result"), {Statement{answer, outcome.tone}}};
    if (!listed.empty()) {
        section.parts.emplace_back(findingsTable(run, listed, {"decision", "reason"}));
    }
    std::vector<Figure> figures;
    for (const FindingIndex index : listed) {
        if (figures.size() < mostPlotted && run.finding(index).fit) {
            figures.push_back(findingFigure(run.sharedResult(), index));
        }
    }
    addFigures(section, figures);
    return section;
}

/// The long sections are running text, and those that a clinician may ask about are tables.
Section sampleFiltered(const ReviewedRun& run, int sample) {
    Section section{Tr::tr("Detected and not reported")};
    const std::vector<FindingIndex> listed = run.listedIn(sample);
    for (const run::FindingGroup& group : run.groupsOf(sample)) {
        std::vector<FindingIndex> rows;
        QStringList names;
        for (const int finding : group.findings) {
            if (const FindingIndex index{sample, finding};
                std::find(listed.begin(), listed.end(), index) == listed.end()) {
                rows.push_back(index);
                names << Tr::tr("%1 (%2)").arg(background::displayName(run.result().run.taxa[run.finding(index).taxon]),
                                               io::displayText(run.finding(index).reads));
            }
        }
        if (rows.empty()) {
            continue;
        }
        const QString title =
            background::isFolded(group.section) ? io::termOf(group.section).label : Tr::tr("Dismissed");
        const bool brief =
            group.section == background::Section::LowReads || group.section == background::Section::Background;
        section.parts.emplace_back(Subheading{
            (brief ? Tr::tr("%1: %2, with their reads") : Tr::tr("%1: %2")).arg(title, QString::number(rows.size()))});
        if (brief) {
            section.parts.emplace_back(Statement{names.join(", "), io::Tone::Muted});
        } else {
            section.parts.emplace_back(findingsTable(run, rows, {"flags"}));
        }
    }
    if (section.parts.empty()) {
        section.parts.emplace_back(Statement{Tr::tr("Nothing was filtered.")});
    }
    return section;
}

Section sampleSensitivity(const ReviewedRun& run, int sample) {
    const io::Table needed = background::readsNeededTable(run.sharedResult(), sample, true);
    Section section{
        Tr::tr("Reads that a watchlist organism would have needed"),
        {Statement{needed.rows == 0 ? Tr::tr("One read is enough for every watchlist organism.")
                                    : Tr::tr("One read is enough for every watchlist organism but these.")}}};
    QStringList organisms;
    for (const auto& [name, reads] : factsOf(needed.withColumns({"name", "reads_needed"}), needed.rows)) {
        organisms << Tr::tr("%1 (%2)").arg(name, reads);
    }
    section.parts.emplace_back(Statement{organisms.join(", "), io::Tone::Muted});
    return section;
}

Section runFindings(const ReviewedRun& run) {
    std::vector<FindingIndex> listed;
    for (int sample = 0; sample < std::ssize(run.result().samples); ++sample) {
        const std::vector<FindingIndex> own = run.listedIn(sample);
        listed.insert(listed.end(), own.begin(), own.end());
    }
    if (listed.empty()) {
        return {Tr::tr("Findings"), {Statement{Tr::tr("No valid sample has a finding.")}}};
    }
    io::Table table = findingsTable(run, listed, {"decision", "sample"});
    std::rotate(table.columns.begin(), table.columns.end() - 1, table.columns.end());
    return {Tr::tr("Findings"), {table}};
}

Section runFiltered(const ReviewedRun& run) {
    std::array<qint64, background::sectionCount> detections{};
    for (int sample = 0; sample < std::ssize(run.result().samples); ++sample) {
        for (const run::FindingGroup& group : run.groupsOf(sample)) {
            detections.at(static_cast<std::size_t>(group.section)) += std::ssize(group.findings);
        }
    }
    Facts counts;
    for (std::size_t index = 0; index < detections.size(); ++index) {
        if (const auto kind = static_cast<background::Section>(index);
            background::isFolded(kind) && detections.at(index) > 0) {
            counts.emplace_back(io::termOf(kind).label, io::displayText(detections.at(index)));
        }
    }
    return {Tr::tr("Detected and not reported"),
            {Statement{Tr::tr("Detections in the whole run. Each sample's report names its own.")}, counts}};
}

} // namespace

Report sampleReport(const ReviewedRun& run, int sample, const review::AnalysisFile& origin) {
    const QString& name = run.nameOf(sample);
    Report report{Tr::tr("Sample report"),
                  name,
                  {sampleIdentity(run, sample, origin), sampleQuality(run.result(), sample),
                   sampleFindings(run, sample), signatureSection(run.review(), {name}),
                   trailSection(run.review(), run::runWording, name), sampleFiltered(run, sample)}};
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
    Section quality{Tr::tr("Quality control"), {runChecks(result), background::checksTable(result)}};
    if (const Figure drift = driftFigure(result.drift()); !drift.isEmpty()) {
        quality.parts.emplace_back(FigureRow{drift});
    }
    const io::Table facts = background::runFactsTable(result);
    return {Tr::tr("Run report"),
            name,
            {{{}, {Statement{answer.label, answer.tone}, originFacts(origin)}},
             quality,
             {Tr::tr("Samples"),
              {run::reviewedSamplesTable(run).withColumns({"sample", "type", "concentration", "total_reads", "status",
                                                           "reason_codes", "outcome", "findings", "sign_off"})}},
             runFindings(run),
             runFiltered(run),
             signatureSection(run.review(), run.names()),
             trailSection(run.review(), run::runWording),
             modelSection(result),
             {Tr::tr("Settings and inputs"), {factsOf(facts, facts.rows)}},
             runLimits()}};
}

} // namespace decant::ui
