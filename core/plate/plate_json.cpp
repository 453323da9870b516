#include "core/plate/plate.h"

#include "core/io/saved/input_fields.h"
#include "core/io/tr.h"
#include "core/plate/well_fields.h"
#include "core/singlecell/vocabulary.h"

#include <algorithm>

#include <QFileInfo>

namespace decant::io {

static void describe(auto& fields, Is<singlecell::published::Clustering> auto& clustering) {
    fields("cluster", clustering.clusterOfContig);
    fields("counted", clustering.counted);
}

static void describe(auto& fields, Is<singlecell::published::DistanceHistogram> auto& histogram) {
    fields("viewer", histogram.viewer);
    fields("on_components", histogram.onComponents);
    fields("dip", histogram.dip);
    fields("critical_dip", histogram.criticalDip);
    fields("bin_width", histogram.binWidth);
    fields("counts", histogram.counts);
}

static void describe(auto& fields, Is<singlecell::published::PublishedResult> auto& result) {
    using singlecell::published::Window;
    fields.column("window_contig", result.windows, &Window::contig);
    fields.column("window_start", result.windows, &Window::start);
    fields.column("window_end", result.windows, &Window::end);
    fields.column("tsne_x", result.plane, &numerics::Point::x);
    fields.column("tsne_y", result.plane, &numerics::Point::y);
    fields.column("pca_x", result.components, &numerics::Point::x);
    fields.column("pca_y", result.components, &numerics::Point::y);
    fields("dip_confidence", result.dipConfidence);
    fields("cc_confidence", result.ccConfidence);
    fields("verdict", result.verdict);
    fields("cc", result.connected);
    fields("ward", result.ward);
    fields("best_ward_k", result.bestWardK);
    fields("histogram", result.histogram);
    fields("instruction_set", result.instructionSet);
}

static void describe(auto& fields, Is<singlecell::extended::Group> auto& group) {
    fields("bases", group.bases);
    fields("contigs", group.contigs);
    fields("gc", group.gc);
    fields("probability", group.probability);
    fields("distance", group.distance);
    fields("look_alike_share", group.lookAlikeShare);
    fields("redundant_share", group.redundantShare);
    fields.added("housekeeping_genes", group.housekeepingGenes);
}

static void describe(auto& fields, Is<singlecell::extended::Separation> auto& separation) {
    using singlecell::extended::Placement;
    fields("verdict", separation.verdict);
    fields("confidence", separation.confidence);
    fields("contamination", separation.contamination);
    fields("groups", separation.groups);
    fields.column("group", separation.contigs, &Placement::group);
    fields.column("membership", separation.contigs, &Placement::membership);
    fields.column("rival", separation.contigs, &Placement::rival);
    fields.column(
        "chimera", separation.contigs, [](auto& row) -> auto& { return row.flags.possibleChimera; });
    fields.column(
        "low_complexity", separation.contigs, [](auto& row) -> auto& { return row.flags.lowComplexity; });
    fields.column(
        "too_short", separation.contigs, [](auto& row) -> auto& { return row.flags.tooShort; });
    fields.addedColumn("distance", separation.contigs, &Placement::distance);
    fields.addedColumn("housekeeping_genes", separation.contigs, &Placement::housekeepingGenes);
    fields.addedColumn("twin_first", separation.twins, &singlecell::extended::TwinContigs::first);
    fields.addedColumn("twin_second", separation.twins, &singlecell::extended::TwinContigs::second);
}

static void describe(auto& fields, Is<singlecell::rrna::Gene> auto& gene) {
    fields("contig", gene.contig);
    fields("start", gene.start);
    fields("end", gene.end);
    fields("reverse", gene.reverse);
    fields("domain", gene.domain);
    fields("bits", gene.bits);
    fields("partial", gene.partial);
    fields("sequence", gene.sequence);
    fields.added("nearest", gene.nearest.lineage);
    fields.added("identity", gene.nearest.identity);
}

static void describe(auto& fields, Is<singlecell::suspects::Suspicion> auto& suspicion) {
    fields("contig", suspicion.contig);
    fields("kind", suspicion.kind);
    fields("certainty", suspicion.certainty);
    fields("share", suspicion.share);
    fields("reference", suspicion.reference);
    fields("probability", suspicion.probability);
    fields("cpg_ratio", suspicion.cpgRatio);
}

static void describe(auto& fields, Is<singlecell::suspects::AdapterMatch> auto& adapter) {
    fields("contig", adapter.contig);
    fields("start", adapter.span.start);
    fields("end", adapter.span.end);
    fields("name", adapter.name);
}

static void describe(auto& fields, Is<singlecell::wells::Sharing> auto& sharing) {
    fields("contig", sharing.contig);
    fields("kind", sharing.kind);
    fields("certainty", sharing.certainty);
    fields("source", sharing.source);
    fields("source_contig", sharing.sourceContig);
    fields("source_length", sharing.sourceLength);
    fields("source_coverage", sharing.sourceCoverage);
    fields("share", sharing.share);
    fields("controls", sharing.controls);
    fields("organisms", sharing.organisms);
}

static void describe(auto& fields, Is<singlecell::taxonomy::LabelTaxon> auto& taxon) {
    fields("name", taxon.name);
    fields("taxid", taxon.taxid);
    fields("is_species", taxon.isSpecies);
    fields("ancestors", taxon.ancestors);
    fields("focus", taxon.focus);
}

static void describe(auto& fields, Is<singlecell::taxonomy::Labels> auto& labels) {
    fields("source", labels.source);
    fields("imported", labels.imported);
    fields("taxa", labels.taxa);
    fields.column("taxon", labels.contigs, &singlecell::taxonomy::Label::taxon);
    fields.column("support", labels.contigs, &singlecell::taxonomy::Label::support);
}

static void describe(auto& fields, Is<singlecell::Cleansing> auto& cleansing) {
    fields("verdict", cleansing.verdict);
    fields("confidence", cleansing.confidence);
    fields("ground", cleansing.ground);
    fields("cluster", cleansing.clusters.ofContig);
    fields("is_outlier", cleansing.clusters.isOutlier);
    fields("cell", cleansing.cell);
    fields("cell_choice", cleansing.cellChoice);
    fields.column("decision", cleansing.calls, &singlecell::ContigCall::decision);
    fields.column("reason", cleansing.calls, &singlecell::ContigCall::reason);
}

static void describe(auto& fields, Is<singlecell::Screening> auto& screening) {
    using singlecell::ContigFacts;
    fields("source", screening.source);
    fields("failure", screening.failure);
    fields.added("well", screening.well);
    if (screening.failure) {
        return;
    }
    fields.column("contig", screening.contigs, &ContigFacts::name);
    fields.column("length", screening.contigs, &ContigFacts::length);
    fields.column(
        "acgt", screening.contigs, [](auto& row) -> auto& { return row.composition.known; });
    fields.column(
        "gc", screening.contigs, [](auto& row) -> auto& { return row.composition.strong; });
    fields.column("coverage", screening.contigs, &ContigFacts::coverage);
    fields("control", screening.control);
    if (screening.control) {
        fields.column("control_share", screening.contigs, &ContigFacts::controlShare);
    }
    fields("published", screening.published);
    fields("extended", screening.separation);
    fields("genes", screening.genes);
    fields("labels", screening.labels);
    fields("label_problem", screening.labelProblem);
    fields.added("suspects", screening.suspects.suspicions);
    fields.added("adapters", screening.suspects.adapters);
    fields.added("shared", screening.sharings);
    fields("cleansing", screening.cleansing);
}

static void describe(FieldWriter& fields, const singlecell::Sample& sample) {
    fields("sample", sample.name);
    describe(fields, *sample.screening);
}

static void describe(FieldReader& fields, singlecell::Sample& sample) {
    singlecell::Screening screening;
    fields("sample", sample.name);
    describe(fields, screening);
    sample.screening = std::make_shared<const singlecell::Screening>(std::move(screening));
}

static void describe(auto& fields, Is<singlecell::Settings> auto& settings) {
    QString seed = QString::number(settings.published.seed); // JSON's numbers do not hold 64 bits.
    fields("method", settings.method);
    fields("seed", seed);
    fields("kraken_db", settings.kraken.database);
    fields("target_taxon", settings.targetTaxon);
    fields("control", settings.control);
    fields.added("sheet", settings.sheet.path);
    fields.added("sheet_rows", settings.sheet.rows);
    for (const singlecell::published::Parameter& parameter : singlecell::published::parameters()) {
        const QByteArray key = parameter.key.toLatin1();
        std::visit([&](auto member) { fields(key.constData(), settings.published.*member); }, parameter.member);
    }
    if constexpr (!std::is_const_v<std::remove_reference_t<decltype(settings)>>) {
        settings.published.seed = seed.toULongLong();
    }
}

static void describe(auto& fields, Is<plate::GenomeQuality> auto& quality) {
    fields("sha256", quality.sha256);
    fields("completeness", quality.completeness);
    fields("contamination", quality.contamination);
    fields("tool", quality.tool);
    fields("measured_bp", quality.measuredBases);
    fields("lineage", quality.lineage);
}

static void describe(auto& fields, Is<plate::Plate> auto& plate) {
    fields("settings", plate.settings);
    fields("samples", plate.samples);
    fields.added("qualities", plate.qualities);
}

} // namespace decant::io

namespace decant::plate {
namespace {

/// Whether `member` of each row is from `least` up to, and without, `end`.
template <typename Rows, typename Member = std::identity>
bool allWithin(const Rows& rows, int least, std::size_t end, Member member = {}) {
    return std::all_of(rows.begin(), rows.end(), [&](const auto& row) {
        const qint64 value = std::invoke(member, row);
        return value >= least && value < qint64(end);
    });
}

bool holdsTogether(const singlecell::published::PublishedResult& result, std::size_t contigs) {
    const auto fits = [&](const singlecell::published::Clustering& clustering) {
        return clustering.clusterOfContig.size() == contigs && allWithin(clustering.clusterOfContig, -1, contigs);
    };
    return allWithin(result.windows, 0, contigs, &singlecell::published::Window::contig) &&
           result.plane.size() == result.windows.size() && result.components.size() == result.windows.size() &&
           fits(result.connected) && std::all_of(result.ward.begin(), result.ward.end(), fits) &&
           result.bestWardK >= 1 && result.bestWardK <= singlecell::published::PublishedResult::mostWardClusters;
}

bool holdsTogether(const singlecell::extended::Separation& separation, std::size_t contigs) {
    using singlecell::extended::Placement;
    return separation.contigs.size() == contigs &&
           allWithin(separation.contigs, 0, separation.groups.size(), &Placement::group) &&
           allWithin(separation.contigs, 0, separation.groups.size(), &Placement::rival) &&
           allWithin(separation.twins, 0, contigs, &singlecell::extended::TwinContigs::first) &&
           allWithin(separation.twins, 0, contigs, &singlecell::extended::TwinContigs::second);
}

bool holdsTogether(const singlecell::taxonomy::Labels& labels, std::size_t contigs) {
    using singlecell::taxonomy::Label;
    return labels.contigs.size() == contigs &&
           allWithin(labels.contigs, Label::unexamined, labels.taxa.size(), &Label::taxon);
}

bool holdsTogether(const singlecell::Cleansing& cleansing, std::size_t contigs) {
    const singlecell::Clusters& clusters = cleansing.clusters;
    return cleansing.calls.size() == contigs && clusters.ofContig.size() == contigs &&
           allWithin(clusters.ofContig, -1, clusters.size()) && cleansing.cell >= 0 &&
           cleansing.cell < std::max(1, clusters.size());
}

template <typename Finding>
bool areOfContigs(const std::vector<Finding>& findings, std::size_t contigs) {
    return allWithin(findings, 0, contigs, &Finding::contig) && std::ranges::is_sorted(findings, {}, &Finding::contig);
}

bool isOnAPlate(const std::optional<singlecell::wells::PlateWell>& well) {
    return !well || !well->position || well->position->exists();
}

bool adaptersHoldTogether(const singlecell::Screening& screening) {
    return areOfContigs(screening.suspects.adapters, screening.contigs.size()) &&
           std::ranges::all_of(screening.suspects.adapters, [&](const singlecell::suspects::AdapterMatch& adapter) {
               return adapter.span.start >= 0 && adapter.span.length() > 0 &&
                      adapter.span.end <= screening.contigs[adapter.contig].length;
           });
}

bool holdsTogether(const singlecell::Screening& screening) {
    const std::size_t contigs = screening.contigs.size();
    return (contigs > 0 || screening.isControl()) && holdsTogether(screening.published, contigs) &&
           holdsTogether(screening.cleansing, contigs) &&
           (!screening.separation || holdsTogether(*screening.separation, contigs)) &&
           (!screening.labels || holdsTogether(*screening.labels, contigs)) && areOfContigs(screening.genes, contigs) &&
           areOfContigs(screening.suspects.suspicions, contigs) && areOfContigs(screening.sharings, contigs) &&
           adaptersHoldTogether(screening);
}

bool sampleHoldsTogether(const singlecell::Sample& sample) {
    return isOnAPlate(sample.screening->well) && (sample.screening->failure || holdsTogether(*sample.screening));
}

} // namespace

QJsonObject plateToJson(Plate plate) {
    for (QString* path : {&plate.settings.kraken.database, &plate.settings.control}) {
        *path = path->isEmpty() ? *path : QFileInfo(*path).absoluteFilePath();
    }
    return io::savedFields(plate);
}

Plate plateFromJson(const QJsonObject& json, const QString& path) {
    io::FieldReader fields(json);
    Plate plate;
    describe(fields, plate);
    if (!fields.isSound() || plate.samples.empty() || !std::ranges::all_of(plate.samples, sampleHoldsTogether)) {
        throw io::InputError({path,
                              {},
                              Tr::tr("This analysis does not hold a plate as Decant saves it."),
                              Tr::tr("Choose a plate's analysis, or screen the assemblies again.")});
    }
    for (const singlecell::Sample& sample : plate.samples) {
        if (const auto& labels = sample.screening->labels; labels && labels->imported) {
            plate.settings.labelFiles << labels->source.path;
        }
    }
    return plate;
}

} // namespace decant::plate
