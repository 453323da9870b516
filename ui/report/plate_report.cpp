#include "ui/report/plate_report.h"

#include "core/io/tr.h"
#include "core/plate/contig_reasons.h"
#include "core/plate/plate_tables.h"
#include "core/plate/plate_words.h"
#include "ui/figures/singlecell/distance_figure.h"
#include "ui/figures/singlecell/embedding_figure.h"
#include "ui/report/common_sections.h"

namespace decant::ui {
namespace {

/// Each reason is given once, above the longest contigs that it removed.
void addRemovedContigs(Section& section, const plate::SharedCuration& sample) {
    constexpr std::size_t mostListed = 10;
    const singlecell::Screening& screening = *sample->screening;
    std::map<QString, std::vector<int>> byReason;
    for (const int contig : sample->removedContigs()) {
        byReason[plate::contigReason(*sample, contig)].push_back(contig);
    }
    for (auto& [reason, contigs] : byReason) {
        section.parts.emplace_back(
            Subheading{Tr::tr("Removed: %1").arg(plate::tallyText(singlecell::tallyOf(screening, contigs)))});
        section.parts.emplace_back(Statement{contigs.size() > mostListed
                                                 ? reason + ' ' + Tr::tr("The %1 longest are listed.").arg(mostListed)
                                                 : reason});
        std::stable_sort(contigs.begin(), contigs.end(),
                         [&](int a, int b) { return screening.contigs[a].length > screening.contigs[b].length; });
        contigs.resize(std::min(contigs.size(), mostListed));
        section.parts.emplace_back(
            plate::contigTable(sample).withRows(contigs).withColumns({"contig", "length", "gc", "cluster", "flags"}));
    }
}

Section assemblySection(const plate::SharedCuration& sample) {
    const singlecell::Screening& screening = *sample->screening;
    const io::Term verdict = plate::termOf(screening.cleansing.verdict);
    Section section{sample->name, {Statement{verdict.label, verdict.tone}, Statement{plate::sampleReason(*sample)}}};
    if (screening.failure) {
        return section;
    }
    section.parts.emplace_back(Facts{{Tr::tr("Kept"), plate::tallyText(sample->kept)},
                                     {Tr::tr("Of those, to review"), plate::tallyText(sample->underReview)},
                                     {Tr::tr("Removed"), plate::tallyText(sample->removed)}});
    addFigures(section, {embeddingFigure(sample, Projection::Tsne, Colouring::Decision), distanceFigure(screening)});
    section.parts.emplace_back(plate::clusterTable(sample));
    addRemovedContigs(section, sample);
    return section;
}

} // namespace

Report plateReport(const plate::CuratedPlate& plate, const singlecell::Settings& settings, const QString& name,
                   const review::AnalysisFile& origin) {
    const plate::PlateAnswer answer = plate::plateAnswer(plate);
    Report report{
        Tr::tr("Single-cell report"),
        name,
        {{{}, {Statement{answer.sentence, answer.tone}, Statement{answer.detail}, originFacts(origin)}},
         {Tr::tr("Samples"),
          {plate::plateTable(plate).withColumns({"sample", "verdict", "confidence", "dip_confidence", "cc_confidence",
                                                 "contigs", "total_bp", "removed_share", "reviewed"}),
           Statement{plate::publishedConfidenceHelp(), io::Tone::Muted}}}}};
    QStringList samples;
    Facts inputs;
    for (const plate::SharedCuration& sample : plate) {
        const singlecell::Screening& screening = *sample->screening;
        samples << sample->name;
        inputs.emplace_back(sample->name, screening.source.sha256);
        if (plate.size() == 1 || screening.cleansing.verdict != singlecell::Verdict::Clean ||
            sample->removed.contigs > 0) {
            report.sections.push_back(assemblySection(sample));
        }
    }
    const io::Table parameters = plate::plateSettingsTable(settings);
    report.sections.insert(
        report.sections.end(),
        {signatureSection(origin.review, samples),
         trailSection(origin.review, plate::plateWording, samples.size() == 1 ? samples.front() : QString(),
                      review::TrailDetail::Actions),
         {Tr::tr("Settings and inputs"),
          {factsOf(parameters, parameters.rows), Subheading{Tr::tr("SHA-256 of each assembly")}, inputs}},
         limitsSection(Tr::tr(
             "Sequence composition cannot tell strains of one species apart, and often not species of one genus."))});
    return report;
}

} // namespace decant::ui
