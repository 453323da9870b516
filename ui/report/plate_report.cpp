#include "ui/report/plate_report.h"

#include "core/io/tr.h"
#include "core/plate/plate_tables.h"
#include "core/plate/plate_words.h"
#include "ui/figures/singlecell/distance_figure.h"
#include "ui/figures/singlecell/embedding_figure.h"
#include "ui/figures/singlecell/plate_figure.h"
#include "ui/report/common_sections.h"

#include <algorithm>
#include <map>

namespace decant::ui {
namespace {

using singlecell::ContigDecision;

plate::CuratedPlate samplesWhere(plate::CuratedPlate samples, bool (*holds)(const plate::CuratedSample&)) {
    std::erase_if(samples, [&](const plate::SharedCuration& sample) { return !holds(*sample); });
    return samples;
}

/// The longest first.
std::vector<int> contigsDecided(const plate::CuratedSample& sample, ContigDecision decision) {
    std::vector<int> contigs;
    for (int contig = 0; contig < sample.screening->contigCount(); ++contig) {
        if (sample.calls[contig].decision == decision) {
            contigs.push_back(contig);
        }
    }
    std::ranges::stable_sort(contigs, std::greater(),
                             [&](int contig) { return sample.screening->contigs[contig].length; });
    return contigs;
}

/// Such as "Human DNA: 2 (3.1 kb); Leak from B07: 1 (900 bp)", with what has most bases first.
QString contigsByBasis(const plate::CuratedSample& sample, ContigDecision decision) {
    std::map<QString, singlecell::Tally> tallies;
    for (const int contig : contigsDecided(sample, decision)) {
        tallies[plate::basisTerm(sample, contig).label].add(sample.screening->contigs[contig]);
    }
    std::vector<std::pair<QString, singlecell::Tally>> sorted(tallies.begin(), tallies.end());
    std::ranges::stable_sort(sorted, std::greater(), [](const auto& basis) { return basis.second.bases; });
    QStringList parts;
    for (const auto& [basis, tally] : sorted) {
        parts
            << Tr::tr("%1: %2 (%3)").arg(basis, io::displayText(qint64(tally.contigs)), plate::basesText(tally.bases));
    }
    return parts.join("; ");
}

io::Column basisColumn(const plate::CuratedPlate& samples, ContigDecision decision) {
    return {"basis", Tr::tr("Contigs, by basis"),
            [samples, decision](int row) { return contigsByBasis(*samples[row], decision); }};
}

void addLongestContigs(ReportSection& section, const plate::SharedCuration& sample, ContigDecision decision) {
    constexpr std::size_t most = 40;
    std::vector<int> contigs = contigsDecided(*sample, decision);
    std::erase_if(contigs, [&](int contig) { return sample->calls[contig].reason == singlecell::Reason::Unjudged; });
    if (contigs.empty()) {
        return;
    }
    const std::size_t all = contigs.size();
    contigs.resize(std::min(all, most));
    section.parts.emplace_back(
        plate::contigTable(sample).withRows(contigs).withColumns({"contig", "length", "reason"}));
    if (all > most) {
        section.parts.emplace_back(
            SmallPrint{Tr::tr("These are the %1 longest of %2. The plate's tables list them all.").arg(most).arg(all)});
    }
}

ReportSection answerSection(const plate::CuratedPlate& samples, const review::AnalysisFile& origin) {
    const plate::PlateAnswer answer = plate::plateAnswer(samples);
    ReportSection section{{}, {Statement{answer.sentence, answer.tone}, Statement{answer.detail}}};
    for (const QString& name : samples.size() > 1 ? mappedPlates(samples) : QStringList()) {
        FigureRow maps{plateFigure(samples, name, WellColouring::Verdict),
                       plateFigure(samples, name, WellColouring::Contaminant)};
        maps[0].title = Tr::tr("%1: verdict").arg(maps[0].title);
        maps[1].title = Tr::tr("%1: main contaminant").arg(maps[1].title);
        section.parts.emplace_back(maps);
    }
    section.parts.emplace_back(originFacts(origin));
    return section;
}

ReportSection openQuestionsSection(const plate::CuratedPlate& samples) {
    ReportSection section{Tr::tr("To review")};
    plate::CuratedPlate open = samplesWhere(samples, [](const plate::CuratedSample& sample) {
        return !sample.screening->isControl() && sample.acceptance != plate::Acceptance::Rejected &&
               (sample.isDoublet || sample.underReview.contigs > 0 || sample.needsAttention());
    });
    if (open.empty()) {
        section.parts.emplace_back(Statement{Tr::tr("Nothing is left to review.")});
        return section;
    }
    std::stable_partition(open.begin(), open.end(), [](const auto& sample) { return sample->needsAttention(); });
    io::Table table = plate::plateTable(open).withColumns({"sample", "verdict", "acceptance"});
    table.columns.push_back(basisColumn(open, ContigDecision::Review));
    table.columns.push_back({"reason", Tr::tr("Finding"),
                             [open, alone = samples.size() == 1](int row) {
                                 return alone ? plate::sampleReason(*open[row]) : plate::findingSentence(*open[row]);
                             },
                             io::Look::Prose});
    section.parts.emplace_back(table);
    if (samples.size() == 1) {
        addLongestContigs(section, samples.front(), ContigDecision::Review);
    }
    return section;
}

ReportSection samplesSection(const plate::CuratedPlate& samples, const singlecell::Settings& settings) {
    const bool published = settings.method == singlecell::ScreenMethod::Published;
    QStringList columns{"sample", "verdict", "kept_bp", "removed_share", "acceptance"};
    columns << (published ? QStringList{"dip_confidence", "cc_confidence"} : QStringList{"nearest_16s"});
    if (std::ranges::any_of(samples, [](const auto& sample) { return !sample->note.isEmpty(); })) {
        columns << "note";
    }
    ReportSection section{Tr::tr("Samples"), {plate::plateTable(samples).withColumns(columns)}};
    if (published) {
        section.parts.emplace_back(SmallPrint{plate::publishedConfidenceHelp()});
    }
    const plate::CuratedPlate measured =
        samplesWhere(samples, [](const auto& sample) { return !sample.quality.sha256.isEmpty(); });
    if (!measured.empty()) {
        section.parts.emplace_back(Subheading{Tr::tr("Genome quality")});
        section.parts.emplace_back(plate::plateTable(measured).withColumns(
            {"sample", "completeness", "contamination", "misag", "gtdb_taxon"}));
        section.parts.emplace_back(SmallPrint{
            Tr::tr("These figures come from CheckM, CheckM2 or GTDB-Tk, and no signature covers them. A high-quality "
                   "draft also needs the 23S and 5S genes and 18 tRNAs, which were not checked.")});
    }
    return section;
}

ReportSection removalsSection(const plate::CuratedPlate& samples) {
    const plate::CuratedPlate cleaned =
        samplesWhere(samples, [](const auto& sample) { return sample.isCell() && sample.removed.contigs > 0; });
    ReportSection section{Tr::tr("Removed")};
    if (cleaned.empty()) {
        section.parts.emplace_back(Statement{Tr::tr("Nothing is removed.")});
        return section;
    }
    io::Table table = plate::plateTable(cleaned).withColumns({"sample", "removed_bp"});
    table.columns.push_back(basisColumn(cleaned, ContigDecision::Remove));
    section.parts.emplace_back(table);
    if (samples.size() == 1) {
        addLongestContigs(section, samples.front(), ContigDecision::Remove);
    }
    return section;
}

/// A few short contigs make no cloud in a plot, and their reasons tell more.
bool plotTells(const plate::CuratedSample& sample) {
    const auto& windows = sample.screening->published.windows;
    const std::ptrdiff_t fewestPoints = std::max<std::ptrdiff_t>(20, std::ssize(windows) / 20);
    const auto isDoubted = [&](const singlecell::published::Window& window) {
        return sample.calls[window.contig].decision != ContigDecision::Keep;
    };
    return sample.isCell() && std::ranges::count_if(windows, isDoubted) >= fewestPoints;
}

ReportSection plotsSection(const plate::CuratedPlate& samples) {
    std::vector<Figure> figures;
    for (const plate::SharedCuration& sample : samples) {
        figures.emplace_back(embeddingFigure(sample)).title = sample->name;
        if (!sample->screening->separation) {
            figures.push_back(distanceFigure(*sample->screening));
        }
    }
    ReportSection section{Tr::tr("Sequence signatures")};
    addFigures(section, figures);
    return section;
}

/// Successive rows that differ only in their sample become one row, which names them all. Empty columns go.
io::Table withSamplesJoined(const io::Table& table) {
    const auto samples = std::ranges::find(table.columns, QString("sample"), &io::Column::key);
    if (samples == table.columns.end()) {
        return table;
    }
    std::vector<int> firstRows;
    QList<QStringList> names;
    for (int row = 0; row < table.rows; ++row) {
        const auto differs = [&](const io::Column& column) {
            return column.key != samples->key && io::exactText(column.cell(row)) != io::exactText(column.cell(row - 1));
        };
        if (row == 0 || std::ranges::any_of(table.columns, differs)) {
            firstRows.push_back(row);
            names.emplace_back();
        }
        if (const QString name = io::exactText(samples->cell(row)); !name.isEmpty()) {
            names.back() << name;
        }
    }
    io::Table joined = table.withRows(firstRows);
    joined.columns[samples - table.columns.begin()].cell = [names](int row) { return names[row].join(", "); };
    std::erase_if(joined.columns, [rows = joined.rows](const io::Column& column) {
        for (int row = 0; row < rows; ++row) {
            if (!io::exactText(column.cell(row)).isEmpty()) {
                return false;
            }
        }
        return true;
    });
    return joined;
}

/// A plate's cells are accepted and signed by the dozen.
ReportSection condensed(ReportSection section) {
    for (auto& part : section.parts) {
        if (auto* table = std::get_if<io::Table>(&part)) {
            *table = withSamplesJoined(*table);
        }
    }
    return section;
}

} // namespace

Report plateReport(const plate::CuratedPlate& plate, const singlecell::Settings& settings, const QString& name,
                   const review::AnalysisFile& origin) {
    Report report{Tr::tr("Single-cell report"),
                  name,
                  {answerSection(plate, origin), openQuestionsSection(plate), samplesSection(plate, settings),
                   removalsSection(plate)}};
    if (const plate::CuratedPlate plotted = samplesWhere(plate, plotTells); !plotted.empty()) {
        report.sections.push_back(plotsSection(plotted));
    }
    const QStringList samples = plate::namesOf(plate);
    io::Table inputs = plate::plateTable(plate).withColumns({"sample"});
    inputs.columns.push_back({"sha256", Tr::tr("SHA-256 of each assembly"),
                              [plate](int row) { return plate[row]->screening->source.sha256; }});
    const io::Table parameters = plate::plateSettingsTable(settings);
    report.sections.insert(
        report.sections.end(),
        {condensed(signatureSection(origin.review, samples)),
         condensed(trailSection(origin.review, plate::plateWording, samples.size() == 1 ? samples.front() : QString(),
                                review::TrailDetail::Actions)),
         {Tr::tr("Settings and inputs"), {factsOf(parameters, parameters.rows), inputs}},
         limitsSection(Tr::tr(
             "Sequence composition cannot tell strains of one species apart, and often not species of one genus."))});
    return report;
}

} // namespace decant::ui
