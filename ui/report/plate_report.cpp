#include "ui/report/plate_report.h"

#include "core/io/tr.h"
#include "core/review/plate_tables.h"
#include "core/review/plate_words.h"
#include "ui/report/common_sections.h"
#include "ui/singlecell/distance_figure.h"
#include "ui/singlecell/embedding_figure.h"

namespace decant::ui {
namespace {

/// Each reason is given once, above the longest contigs that it removed.
void addRemovedContigs(Section& section, const review::SharedCuration& sample) {
    constexpr std::size_t mostListed = 10;
    const singlecell::Screening& screening = *sample->screening;
    std::map<QString, std::vector<int>> byReason;
    for (const int contig : sample->removedContigs()) {
        byReason[review::contigReason(*sample, contig)].push_back(contig);
    }
    for (auto& [reason, contigs] : byReason) {
        section.parts.emplace_back(
            Subheading{Tr::tr("Removed: %1").arg(review::tallyText(singlecell::tallyOf(screening, contigs)))});
        section.parts.emplace_back(Statement{contigs.size() > mostListed
                                                 ? reason + ' ' + Tr::tr("The %1 longest are listed.").arg(mostListed)
                                                 : reason});
        std::stable_sort(contigs.begin(), contigs.end(),
                         [&](int a, int b) { return screening.contigs[a].length > screening.contigs[b].length; });
        contigs.resize(std::min(contigs.size(), mostListed));
        section.parts.emplace_back(
            review::contigTable(sample).withRows(contigs).withColumns({"contig", "length", "gc", "cluster", "flags"}));
    }
}

Section assemblySection(const review::SharedCuration& sample) {
    const singlecell::Screening& screening = *sample->screening;
    const io::Term verdict = review::termOf(screening.cleansing.verdict);
    Section section{sample->name, {Statement{verdict.label, verdict.tone}, Statement{review::sampleReason(*sample)}}};
    if (screening.failure) {
        return section;
    }
    section.parts.emplace_back(Facts{{Tr::tr("Kept"), review::tallyText(sample->kept)},
                                     {Tr::tr("Of those, to review"), review::tallyText(sample->underReview)},
                                     {Tr::tr("Removed"), review::tallyText(sample->removed)}});
    addFigures(section, {embeddingFigure(sample, Projection::Tsne, Colouring::Decision), distanceFigure(screening)});
    section.parts.emplace_back(review::clusterTable(sample));
    addRemovedContigs(section, sample);
    return section;
}

} // namespace

Report plateReport(const review::CuratedPlate& plate, const singlecell::Settings& settings, const QString& name,
                   const review::AnalysisFile& origin) {
    const review::PlateAnswer answer = review::plateAnswer(plate);
    Report report{
        Tr::tr("Single-cell report"),
        name,
        {{{}, {Statement{answer.sentence, answer.tone}, Statement{answer.detail}, originFacts(origin)}},
         {Tr::tr("Samples"),
          {review::plateTable(plate).withColumns({"sample", "verdict", "confidence", "dip_confidence", "cc_confidence",
                                                  "contigs", "total_bp", "removed_share", "reviewed"}),
           Statement{review::publishedConfidenceHelp(), io::Tone::Muted}}}}};
    QStringList samples;
    Facts inputs;
    for (const review::SharedCuration& sample : plate) {
        const singlecell::Screening& screening = *sample->screening;
        samples << sample->name;
        inputs.emplace_back(sample->name, screening.source.sha256);
        if (plate.size() == 1 || screening.cleansing.verdict != singlecell::Verdict::Clean ||
            sample->removed.contigs > 0) {
            report.sections.push_back(assemblySection(sample));
        }
    }
    const io::Table parameters = review::plateSettingsTable(settings);
    report.sections.insert(
        report.sections.end(),
        {signatureSection(origin.review, samples),
         trailSection(origin.review, review::plateWording, samples.size() == 1 ? samples.front() : QString(),
                      review::TrailDetail::Actions),
         {Tr::tr("Settings and inputs"),
          {factsOf(parameters, parameters.rows), Subheading{Tr::tr("SHA-256 of each assembly")}, inputs}},
         limitsSection(Tr::tr(
             "Sequence composition cannot tell strains of one species apart, and often not species of one genus."))});
    return report;
}

} // namespace decant::ui
