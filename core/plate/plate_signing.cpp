#include "core/plate/plate_signing.h"

#include "core/io/saved/fields.h"
#include "core/io/tr.h"
#include "core/plate/plate_tables.h"
#include "core/singlecell/vocabulary.h"

#include <algorithm>

namespace decant::plate {
namespace {

struct SignedAssembly {
    QString sha256;
    singlecell::Verdict verdict = singlecell::Verdict::Failed;
    qint64 keptBases = 0;
    QStringList removed;
    Acceptance acceptance = Acceptance::Undecided;
};

} // namespace
} // namespace decant::plate

namespace decant::io {

static void describe(auto& fields, Is<plate::SignedAssembly> auto& assembly) {
    fields("sha256", assembly.sha256);
    fields("verdict", assembly.verdict);
    fields("kept_bp", assembly.keptBases);
    fields("removed", assembly.removed);
    fields("acceptance", assembly.acceptance);
}

} // namespace decant::io

namespace decant::plate {

review::SigningSummary signingSummary(const CuratedPlate& plate, const QStringList& samples) {
    CuratedPlate chosen = plate;
    std::erase_if(chosen, [&](const SharedCuration& sample) { return !samples.contains(sample->name); });
    const auto open = static_cast<int>(
        std::stable_partition(chosen.begin(), chosen.end(), std::mem_fn(&CuratedSample::needsAttention)) -
        chosen.begin());
    return {plateTable(chosen).withColumns({"sample", "verdict", "removed_share", "acceptance", "reason"}), open,
            open == 0 ? QString()
                      : Tr::tr("%n sample(s) still needing attention will be signed as shown.", nullptr, open)};
}

review::Review::ContentOf signedContentOf(const Plate& plate) {
    return [samples = plate.samples](const review::Review& review, const QString& name) {
        const auto sample = std::find_if(samples.begin(), samples.end(),
                                         [&](const singlecell::Sample& other) { return other.name == name; });
        if (sample == samples.end()) {
            return QJsonObject();
        }
        const singlecell::Screening& screening = *sample->screening;
        const SharedCuration curated = curate(*sample, review);
        SignedAssembly assembly{
            screening.source.sha256, screening.cleansing.verdict, curated->kept.bases, {}, curated->acceptance};
        for (const int contig : curated->removedContigs()) {
            assembly.removed << screening.contigs[contig].name;
        }
        return io::savedFields(assembly);
    };
}

} // namespace decant::plate
