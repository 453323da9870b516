#include "core/plate/quality_import.h"

#include "core/io/files/output_file.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace decant::plate {
namespace {

/// The row of each sample that has one. The row of an exported genome goes before that of the raw assembly.
std::map<int, const QualityRow*> qualityRowsOf(const CuratedPlate& plate, const QualityTable& table,
                                               QStringList& strangers) {
    static const QRegularExpression exported(R"((_clean|_doublet)?(\.(fasta|fas|fna|fsa|fa))?(\.gz)?$)");
    const QStringList names = namesOf(plate);
    const QStringList files = io::safeFileNames(names);
    QHash<QString, int> samples;
    for (int sample = 0; sample < names.size(); ++sample) {
        if (!plate[sample]->screening->failure) {
            samples.insert(files[sample], samples.value(files[sample], sample));
            samples.insert(names[sample], sample);
        }
    }
    std::map<int, const QualityRow*> rows;
    for (const QualityRow& row : table.rows) {
        const int sample = samples.value(row.genome, samples.value(QString(row.genome).remove(exported), -1));
        if (sample < 0) {
            strangers << row.genome;
        } else if (!rows.contains(sample) || row.genome.size() > rows[sample]->genome.size()) {
            rows[sample] = &row;
        }
    }
    return rows;
}

} // namespace

std::vector<io::Problem> enterQualities(std::vector<GenomeQuality>& qualities, const QualityTable& table,
                                        const CuratedPlate& plate) {
    QStringList strangers;
    const std::map<int, const QualityRow*> rows = qualityRowsOf(plate, table, strangers);
    const QString naming = Tr::tr("Name each genome as its sample is named, or as Decant exported it.");
    if (rows.empty()) {
        throw io::InputError(
            {table.path, {}, Tr::tr("No genome of this table is a sample of the open plate."), naming});
    }
    QStringList uncleaned;
    for (const auto& [index, row] : rows) {
        const CuratedSample& sample = *plate[index];
        const QString& sha256 = sample.screening->source.sha256;
        const auto known = std::ranges::find(qualities, sha256, &GenomeQuality::sha256);
        GenomeQuality& quality = known == qualities.end() ? qualities.emplace_back(GenomeQuality{sha256}) : *known;
        if (!row->lineage.isEmpty()) {
            quality.lineage = row->lineage;
        } else if (row->completeness) {
            const bool raw = row->bases == sample.all.bases && sample.removed.bases > 0;
            quality = {sha256,
                       row->completeness,
                       row->contamination,
                       table.tool,
                       raw ? sample.all.bases : sample.kept.bases,
                       quality.lineage};
            if (raw) {
                uncleaned << sample.name;
            }
        }
    }
    std::vector<io::Problem> remarks;
    if (!strangers.isEmpty()) {
        remarks.push_back(
            {table.path, {}, Tr::tr("These genomes are not on the plate: %1.").arg(io::listed(strangers)), naming});
    }
    if (!uncleaned.isEmpty()) {
        remarks.push_back({table.path,
                           {},
                           Tr::tr("These were measured before they were cleaned: %1.").arg(io::someOf(uncleaned)),
                           Tr::tr("For a MISAG tier, measure the exported genomes.")});
    }
    return remarks;
}

} // namespace decant::plate
