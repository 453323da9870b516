#include "ui/report/dossier_report.h"

#include "core/io/tr.h"
#include "core/validation/assessment_tables.h"
#include "ui/figures/validation/detection_figure.h"
#include "ui/report/common_sections.h"

namespace decant::ui {
namespace {

using validation::Assessment;
using validation::Dossier;

ReportSection dossierSummary(const Dossier& dossier, const Assessment& assessment) {
    const io::Term answer = validation::answerOf(assessment);
    ReportSection section{
        {},
        {Banner{answer.label,
                QStringList{Tr::tr("%1: %2").arg(Tr::tr("Scored"), io::termOf(dossier.scored).label)} +
                    validation::scopeOf(dossier, assessment),
                answer.tone}}};
    if (!assessment.samples.empty()) {
        section.parts.emplace_back(validation::contingencyTable(assessment));
    }
    if (const io::Table measures = validation::measuresTable(assessment); measures.rows > 0) {
        section.parts.emplace_back(measures);
        section.parts.emplace_back(SmallPrint{
            Tr::tr("A sample is positive when a reportable organism is detected in it. A true positive needs every "
                   "organism that its diagnosis names. Indeterminate counts as negative, except where a measure says "
                   "otherwise. The intervals are exact (Clopper–Pearson).")});
    }
    return section;
}

ReportSection detectionLimits(const Assessment& assessment) {
    ReportSection section{Tr::tr("Limit of detection")};
    if (assessment.series.empty()) {
        section.parts.emplace_back(Statement{Tr::tr("The dossier holds no dilution series.")});
        return section;
    }
    section.parts = {validation::limitsTable(assessment),
                     SmallPrint{Tr::tr("The limit is the level that is detected 95% of the time, by probit regression "
                                       "on the logarithm of the level. Its interval is by the delta method.")}};
    std::vector<Figure> figures;
    figures.reserve(assessment.series.size());
    for (const validation::SpikedSeries& series : assessment.series) {
        figures.push_back(detectionFigure(series));
    }
    addFigures(section, figures);
    section.parts.emplace_back(validation::levelsTable(assessment.series));
    return section;
}

ReportSection replicateAgreement(const Assessment& assessment) {
    if (assessment.replicates.empty()) {
        return {Tr::tr("Replicates"), {Statement{Tr::tr("The dossier holds no replicates.")}}};
    }
    return {Tr::tr("Replicates"),
            {validation::replicatesTable(assessment),
             SmallPrint{Tr::tr("Two replicates agree when the same reportable organisms are detected in both.")}}};
}

ReportSection dossierSources(const Dossier& dossier) {
    const std::vector<io::SourceFile> sources = dossier.sources();
    const auto nameOf = [sources](int row) { return sources[row].path.section('/', -2); };
    const io::Table files{
        static_cast<int>(sources.size()),
        {{"file", Tr::tr("File"), nameOf}, {"sha256", "SHA-256", [sources](int row) { return sources[row].sha256; }}}};
    ReportSection section{Tr::tr("Runs and inputs"), {validation::pooledRunsTable(dossier), files}};
    if (dossier.reportable) {
        QStringList names;
        for (const background::WatchedOrganism& one : dossier.reportable->organisms.organisms()) {
            names << one.organism.label();
        }
        section.parts.emplace_back(SmallPrint{Tr::tr("%1: %2").arg(Tr::tr("Reportable organisms"), names.join("; "))});
    }
    return section;
}

} // namespace

Report dossierReport(const Dossier& dossier, const QString& name, const Letterhead& letterhead) {
    const Assessment assessment = validation::assess(dossier);
    Report report{Tr::tr("Validation dossier"),
                  name,
                  {dossierSummary(dossier, assessment), detectionLimits(assessment), replicateAgreement(assessment)}};
    if (!assessment.samples.empty()) {
        report.sections.push_back({Tr::tr("Samples"), {validation::agreementTable(assessment)}});
    }
    report.sections.push_back(dossierSources(dossier));
    const QString line = '\n' + QString(48, '_');
    report.sections.push_back(
        {Tr::tr("Approval"), {Facts{{'\n' + Tr::tr("Name and date"), line}, {'\n' + Tr::tr("Signature"), line}}}});
    if (!letterhead.name.isEmpty() || !letterhead.logo.isNull()) {
        report.letterhead = letterhead;
    }
    return report;
}

} // namespace decant::ui
