#include "core/plate/plate_tables.h"

#include "core/io/tr.h"
#include "core/plate/contig_reasons.h"
#include "core/plate/leakage.h"
#include "core/plate/plate_words.h"
#include "core/review/trail_table.h"
#include "core/singlecell/vocabulary.h"

#include <algorithm>

namespace decant::plate {
namespace {

io::Cell taxonCell(const CuratedSample& sample, int taxon) {
    return taxon >= 0 ? io::Cell(sample.screening->labels->taxa[taxon].name) : io::Cell();
}

io::Cell shareCell(qint64 part, qint64 whole) {
    return whole == 0 ? io::Cell() : io::Cell(static_cast<double>(part) / static_cast<double>(whole));
}

/// The labels of the clusters other than the cell's.
io::Cell otherTaxaCell(const CuratedSample& sample) {
    QStringList names;
    for (const singlecell::ClusterLabel& label : sample.clusterLabels) {
        if (label.taxon < 0) {
            continue;
        }
        const std::vector<singlecell::taxonomy::LabelTaxon>& taxa = sample.screening->labels->taxa;
        if (const int cell = sample.clusterLabels[sample.cell].taxon;
            cell < 0 || !taxa[cell].overlaps(taxa[label.taxon])) {
            names << taxa[label.taxon].name;
        }
    }
    names.removeDuplicates();
    return names.join("; ");
}

io::Cell publishedConfidence(const CuratedSample& sample, double singlecell::published::PublishedResult::*confidence) {
    const singlecell::published::PublishedResult& result = sample.screening->published;
    return result.verdict == singlecell::Verdict::TooSmall ? io::Cell() : io::Cell(result.*confidence);
}

/// The best of the 16S genes that are not removed.
io::Cell cellGeneCell(const CuratedSample& sample) {
    const singlecell::rrna::Gene* best = nullptr;
    for (const singlecell::rrna::Gene& gene : sample.screening->genes) {
        const bool kept = sample.calls[gene.contig].decision != singlecell::ContigDecision::Remove;
        best = kept && (best == nullptr || gene.bits > best->bits) ? &gene : best;
    }
    return best == nullptr ? io::Cell() : io::Cell(nearestText(*best));
}

io::Term flagTerm(bool holds) {
    return holds ? io::Term{"yes", Tr::tr("Yes")} : io::Term{"no", Tr::tr("No")};
}

io::Cell acceptanceCell(const CuratedSample& sample) {
    if (sample.screening->isControl()) {
        return {};
    }
    io::Term term = io::termOf(sample.acceptance);
    term.key = sample.acceptance == Acceptance::Reviewed ? io::keyOf(Acceptance::Undecided) : term.key;
    return term;
}

io::Cell wellCell(const CuratedSample& sample) {
    const auto& well = sample.screening->well;
    return well && well->position ? io::Cell(well->position->name()) : io::Cell();
}

/// Such as "1..33,2040..2072".
io::Cell adapterCell(const singlecell::Screening& screening, int contig) {
    QStringList spans;
    for (const singlecell::suspects::AdapterMatch& adapter : screening.adaptersOf(contig)) {
        spans << QStringLiteral("%1..%2").arg(adapter.span.start + 1).arg(adapter.span.end);
    }
    return spans.join(',');
}

/// The rows of one table for each sample, one after the other, behind a column of sample names.
io::Table stackedTable(const CuratedPlate& plate, io::Table (*tableOf)(const SharedCuration&)) {
    struct Stack {
        std::vector<io::Table> tables;
        std::vector<int> starts{0};
        QStringList names;

        [[nodiscard]] int partOf(int row) const {
            return static_cast<int>(std::upper_bound(starts.begin(), starts.end(), row) - starts.begin()) - 1;
        }
    };
    const auto stack = std::make_shared<Stack>();
    for (const SharedCuration& sample : plate) {
        stack->starts.push_back(stack->starts.back() + stack->tables.emplace_back(tableOf(sample)).rows);
        stack->names << sample->name;
    }
    io::Table stacked{stack->starts.back(), {{"sample", Tr::tr("Sample"), [stack](int row) {
                                                  return io::Cell(stack->names.at(stack->partOf(row)));
                                              }}}};
    for (std::size_t column = 0; !plate.empty() && column < stack->tables.front().columns.size(); ++column) {
        stacked.columns.emplace_back(stack->tables.front().columns[column]).cell = [stack, column](int row) {
            const int part = stack->partOf(row);
            return stack->tables[part].columns[column].cell(row - stack->starts[part]);
        };
    }
    return stacked;
}

} // namespace

io::Table plateTable(const CuratedPlate& plate) {
    using singlecell::published::PublishedResult;
    using Row = const CuratedSample&;
    const auto samples = std::make_shared<const CuratedPlate>(plate);
    const auto always = [samples](auto cell) {
        return [samples, cell](int row) { return io::Cell(cell(*(*samples)[row])); };
    };
    const auto ifScreened = [&](auto cell) {
        return always([cell](Row s) { return s.screening->failure ? io::Cell() : io::Cell(cell(s)); });
    };
    constexpr io::Look percent = io::Look::Percent;
    return {static_cast<int>(plate.size()),
            {{"sample", Tr::tr("Sample"), always([](Row s) { return s.name; })},
             {"verdict", Tr::tr("Verdict"), always([](Row s) { return termOf(s.screening->cleansing.verdict); })},
             {"confidence", Tr::tr("Confidence"),
              always([](Row s) { return io::cellOf(s.screening->cleansing.confidence); }), percent},
             {"dip_confidence", Tr::tr("DIP"),
              always([](Row s) { return publishedConfidence(s, &PublishedResult::dipConfidence); }), percent,
              publishedConfidenceHelp()},
             {"cc_confidence", Tr::tr("CC"),
              always([](Row s) { return publishedConfidence(s, &PublishedResult::ccConfidence); }), percent,
              publishedConfidenceHelp()},
             {"clusters", Tr::tr("Clusters"), ifScreened([](Row s) { return qint64(s.clusters.counted()); })},
             {"contigs", Tr::tr("Contigs"), ifScreened([](Row s) { return qint64(s.all.contigs); })},
             {"total_bp", Tr::tr("Size (bp)"), ifScreened([](Row s) { return s.all.bases; })},
             {"removed_bp", Tr::tr("Removed (bp)"), ifScreened([](Row s) { return s.removed.bases; })},
             {"removed_share", Tr::tr("Removed"),
              ifScreened([](Row s) { return shareCell(s.removed.bases, s.all.bases); }), percent},
             {"review_bp", Tr::tr("To review (bp)"), ifScreened([](Row s) { return s.underReview.bases; })},
             {"n50", Tr::tr("N50"), ifScreened([](Row s) { return qint64(s.n50); })},
             {"gc", Tr::tr("GC"), always([](Row s) { return io::cellOf(s.all.composition.gc()); }), percent},
             {"genes_16s", Tr::tr("16S genes"), ifScreened([](Row s) { return qint64(s.screening->genes.size()); })},
             {"species", Tr::tr("Species"),
              always([](Row s) { return taxonCell(s, s.cell < 0 ? -1 : s.clusterLabels[s.cell].taxon); }),
              io::Look::Species},
             {"other_species", Tr::tr("Other species"), always(otherTaxaCell), io::Look::Species},
             {"reviewed", Tr::tr("Reviewed"), always([](Row s) { return flagTerm(s.reviewed); })},
             {"sign_off", Tr::tr("Sign-off"), always([](Row s) { return review::signOffTerm(s.signatures); })},
             {"reason", Tr::tr("Finding"), always(sampleReason), io::Look::Prose},
             {"well", Tr::tr("Well"), always(wellCell)},
             {"sources", Tr::tr("Contaminants"), always([](Row s) { return sourcesOf(*s.screening); })},
             {"nearest_16s", Tr::tr("Nearest 16S"), always(cellGeneCell)},
             {"acceptance", Tr::tr("Acceptance"), always(acceptanceCell)},
             {"note", Tr::tr("Note"), always([](Row s) { return s.note; })},
             {"doublet", Tr::tr("Doublet"), ifScreened([](Row s) { return flagTerm(s.isDoublet); })},
             {"kept_bp", Tr::tr("Genome (bp)"), ifScreened([](Row s) { return s.kept.bases; })},
             {"completeness", Tr::tr("Complete"), always([](Row s) { return io::cellOf(s.quality.completeness); }),
              percent},
             {"contamination", Tr::tr("Contamination"),
              always([](Row s) { return io::cellOf(s.quality.contamination); }), percent},
             {"misag", Tr::tr("MISAG"), always([](Row s) { return io::termOf(s.tier()); })},
             {"gtdb_taxon", Tr::tr("GTDB-Tk"), always([](Row s) { return s.quality.identity(); }), io::Look::Species},
             {"gtdb_lineage", Tr::tr("GTDB lineage"), always([](Row s) { return s.quality.lineage; })}}};
}

io::Table contigTable(const SharedCuration& sample) {
    const auto fact = [sample](auto cell) {
        return [sample, cell](int row) { return io::Cell(cell(sample->screening->contigs[row])); };
    };
    const auto cluster = [sample](int row) {
        const int number = sample->clusters.ofContig[row];
        return number == singlecell::Clusters::none ? io::Cell() : io::Cell(qint64(number + 1));
    };
    const auto label = [sample](int row) {
        return sample->screening->labels ? sample->screening->labels->contigs[row] : singlecell::taxonomy::Label();
    };
    const auto support = [label](int row) {
        return label(row).taxon >= 0 ? io::Cell(double(label(row).support)) : io::Cell();
    };
    const auto control = [sample](int row) {
        return sample->screening->control ? io::Cell(double(sample->screening->contigs[row].controlShare)) : io::Cell();
    };
    using Row = const singlecell::ContigFacts&;
    return {sample->screening->contigCount(),
            {{"contig", Tr::tr("Contig"), fact([](Row c) { return c.name; })},
             {"length", Tr::tr("Length"), fact([](Row c) { return qint64(c.length); })},
             {"gc", Tr::tr("GC"), fact([](Row c) { return io::cellOf(c.composition.gc()); }), io::Look::Percent},
             {"cluster", Tr::tr("Cluster"), cluster},
             {"decision", Tr::tr("Decision"), [sample](int row) { return termOf(sample->calls[row].decision); }},
             {"coverage", Tr::tr("Coverage"), fact([](Row c) { return io::cellOf(c.coverage); })},
             {"taxon", Tr::tr("Taxon"), [sample, label](int row) { return taxonCell(*sample, label(row).taxon); },
              io::Look::Species},
             {"support", Tr::tr("Support"), support, io::Look::Percent},
             {"control_share", Tr::tr("In control"), control, io::Look::Percent},
             {"flags", Tr::tr("Flags"), [sample](int row) { return contigMarks(*sample->screening, row); }},
             {"basis", Tr::tr("Basis"), [sample](int row) { return basisTerm(*sample, row); }},
             {"reason", Tr::tr("Reason"), [sample](int row) { return contigReason(*sample, row); }, io::Look::Prose},
             {"source", Tr::tr("Source"), [sample](int row) { return contigSource(*sample->screening, row); }},
             {"adapters", Tr::tr("Adapters at"), [sample](int row) { return adapterCell(*sample->screening, row); }}}};
}

io::Table clusterTable(const SharedCuration& sample) {
    const auto role = [sample](int row) {
        if (row == sample->cell && sample->cellChoice != singlecell::CellChoice::None) {
            return sample->cellChoice == singlecell::CellChoice::Ambiguous
                       ? io::Term{"largest", Tr::tr("Largest"), io::Tone::Caution}
                       : io::Term{"cell", Tr::tr("The cell"), io::Tone::Good};
        }
        return sample->clusters.isOutlier[row] ? io::Term{"outlier", Tr::tr("Outlier"), io::Tone::Muted}
                                               : io::Term{"other", Tr::tr("Other"), io::Tone::Caution};
    };
    const auto support = [sample](int row) {
        return sample->clusterLabels[row].taxon >= 0 ? io::Cell(sample->clusterLabels[row].support) : io::Cell();
    };
    const auto removed = [sample](int row) {
        std::vector<int> contigs = sample->clusters.contigsOf(row);
        std::erase_if(contigs,
                      [&](int contig) { return sample->calls[contig].decision != singlecell::ContigDecision::Remove; });
        return tallyOf(*sample->screening, contigs).bases;
    };
    return {sample->clusters.size(),
            {{"cluster", Tr::tr("Cluster"), [](int row) { return qint64(row) + 1; }},
             {"role", Tr::tr("Role"), role},
             {"contigs", Tr::tr("Contigs"), [sample](int row) { return qint64(sample->clusterSizes[row].contigs); }},
             {"total_bp", Tr::tr("Size (bp)"), [sample](int row) { return sample->clusterSizes[row].bases; }},
             {"removed_bp", Tr::tr("Removed (bp)"), removed},
             {"gc", Tr::tr("GC"), [sample](int row) { return io::cellOf(sample->clusterSizes[row].composition.gc()); },
              io::Look::Percent},
             {"taxon", Tr::tr("Taxon"),
              [sample](int row) { return taxonCell(*sample, sample->clusterLabels[row].taxon); }, io::Look::Species},
             {"support", Tr::tr("Support"), support, io::Look::Percent}}};
}

io::Table geneTable(const SharedCuration& sample) {
    using Row = const singlecell::rrna::Gene&;
    const auto of = [sample](auto cell) {
        return [sample, cell](int row) { return io::Cell(cell(sample->screening->genes[row])); };
    };
    return {
        static_cast<int>(sample->screening->genes.size()),
        {{"gene", Tr::tr("Gene"), of(geneName)},
         {"contig", Tr::tr("Contig"), of([sample](Row g) { return sample->screening->contigs[g.contig].name; })},
         {"decision", Tr::tr("Decision"), of([sample](Row g) { return termOf(sample->calls[g.contig].decision); })},
         {"start", Tr::tr("Start"), of([](Row g) { return qint64(g.start) + 1; })},
         {"end", Tr::tr("End"), of([](Row g) { return qint64(g.end); })},
         {"strand", Tr::tr("Strand"), of([](Row g) {
              return g.reverse ? io::Term{"reverse", Tr::tr("Reverse")} : io::Term{"forward", Tr::tr("Forward")};
          })},
         {"bits", Tr::tr("Score (bits)"), of([](Row g) { return g.bits; })},
         {"nearest", Tr::tr("Nearest 16S"), of(nearestText)},
         {"phylum", Tr::tr("Phylum"), of([](Row g) { return g.nearest.isNear() ? g.nearest.phylum() : QString(); })}}};
}

io::Table plateSettingsTable(const singlecell::Settings& settings) {
    std::vector<std::pair<io::Term, io::Cell>> rows{{{"method", Tr::tr("Method")}, termOf(settings.method)}};
    singlecell::published::Options used = settings.published;
    used.folds = foldsFor(used, settings.purpose());
    for (const singlecell::published::Parameter& parameter : singlecell::published::parameters()) {
        const double value = parameter.valueIn(used);
        const io::Cell number = parameter.member.index() == 0 ? io::Cell(qint64(value)) : io::Cell(value);
        rows.push_back({{parameter.key, parameter.title},
                        parameter.zeroIsAutomatic && value == 0 ? io::Term{"0", Tr::tr("Automatic")} : number});
    }
    rows.push_back({{"seed", Tr::tr("Seed")}, QString::number(settings.published.seed)});
    rows.push_back({{"kraken-db", Tr::tr("Kraken 2 database")}, settings.kraken.database});
    rows.push_back({{"target-taxon", Tr::tr("Target taxon")}, settings.targetTaxon});
    rows.push_back({{"control", Tr::tr("No-template control")}, settings.control});
    rows.push_back({{"samples", Tr::tr("Sample sheet")}, settings.sheet.path});
    return {static_cast<int>(rows.size()),
            {{"setting", Tr::tr("Setting"), [rows](int row) { return rows[row].first; }},
             {"value", Tr::tr("Value"), [rows](int row) { return rows[row].second; }}}};
}

std::vector<io::NamedTable> plateExportTables(const CuratedPlate& plate, const singlecell::Settings& settings,
                                              const review::Review& review) {
    return {{"samples", Tr::tr("Samples"), plateTable(plate)},
            {"clusters", Tr::tr("Clusters"), stackedTable(plate, clusterTable)},
            {"contigs", Tr::tr("Contigs"), stackedTable(plate, contigTable)},
            {"genes", Tr::tr("16S genes"), stackedTable(plate, geneTable)},
            {"leakage", Tr::tr("Leakage"), leakageTable(plate)},
            {"settings", Tr::tr("Settings"), plateSettingsTable(settings)},
            {"trail", Tr::tr("Audit trail"), review::trailTable(review, plateWording)}};
}

} // namespace decant::plate
