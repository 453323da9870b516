#include "core/validation/dossier_file.h"

#include "core/io/saved/input_fields.h"
#include "core/io/saved/sealed_file.h"
#include "core/io/tr.h"

#include <QFileInfo>

#include <algorithm>

namespace decant::io {

static void describe(auto& fields, Is<validation::RecordedTaxon> auto& taxon) {
    fields("taxid", taxon.taxid);
    fields("name", taxon.name);
    fields("related", taxon.ancestors);
}

static void describe(auto& fields, Is<validation::ReportedCalls> auto& calls) {
    fields("complete", calls.complete);
    fields("detected", calls.detected);
    fields("indeterminate", calls.indeterminate);
}

static void describe(auto& fields, Is<validation::RecordedSample> auto& sample) {
    fields("name", sample.name);
    fields("libraries", sample.libraries);
    fields("is_specimen", sample.isSpecimen);
    fields("automatic", sample.automatic);
    fields("signed", sample.signedOff);
}

static void describe(auto& fields, Is<validation::RecordedRun> auto& run) {
    fields("id", run.id);
    fields("names", run.names);
    fields("source", run.source);
    fields("analysed", run.analysed);
    fields("program", run.program);
    fields("method", run.method);
    fields("samples", run.samples);
}

static void describe(auto& fields, Is<validation::PlacedDiagnosis> auto& placed) {
    fields("sample", placed.diagnosis.sample);
    fields("run", placed.diagnosis.run);
    fields("positive", placed.diagnosis.positive);
    fields("organisms", placed.diagnosis.organisms);
    fields("spike_level", placed.diagnosis.spikeLevel);
    fields("unit", placed.diagnosis.unit);
    fields("replicate_of", placed.diagnosis.replicateOf);
    fields("run_id", placed.runId);
    fields("source", placed.source);
}

static void describe(auto& fields, Is<validation::ReportableList> auto& list) {
    fields("source", list.source);
}

static void describe(auto& fields, Is<validation::Dossier> auto& dossier) {
    fields("runs", dossier.runs);
    fields("diagnoses", dossier.diagnoses);
    fields("reportable", dossier.reportable);
    fields("scored", dossier.scored);
}

} // namespace decant::io

namespace decant::validation {
namespace {

io::SealedFormat dossierFormat() {
    return {dossierSuffix, 1};
}

bool isSoundSpike(const PlacedDiagnosis& placed) {
    const Diagnosis& row = placed.diagnosis;
    return !row.spikeLevel || (*row.spikeLevel > 0 && row.organisms.size() == 1 && row.positive == true);
}

} // namespace

QByteArray dossierBytes(const Dossier& dossier) {
    QJsonObject json = io::savedFields(dossier);
    json["watchlists"] =
        io::toJsonArray(dossier.runs, [](const RecordedRun& run) { return background::toJson(run.watchlist); });
    if (dossier.reportable) {
        json["reportable_organisms"] = background::toJson(dossier.reportable->organisms);
    }
    return io::seal(dossierFormat(), json);
}

Dossier loadDossier(const QString& path) {
    const QJsonObject json = io::readSealed(dossierFormat(), path).content;
    auto dossier = io::loadedFields<Dossier>(json, path);
    const QJsonArray watchlists = json["watchlists"].toArray();
    io::requireIntact(watchlists.size() == std::ssize(dossier.runs) &&
                          std::all_of(dossier.diagnoses.begin(), dossier.diagnoses.end(), isSoundSpike),
                      path);
    for (qsizetype index = 0; index < watchlists.size(); ++index) {
        dossier.runs[index].watchlist = background::watchlistFromJson(watchlists[index]);
    }
    if (dossier.reportable) {
        dossier.reportable->organisms = background::watchlistFromJson(json["reportable_organisms"]);
    }
    return dossier;
}

void protectDossier(const QString& path, const QByteArray& known) {
    if (!known.isEmpty() && QFileInfo::exists(path) && dossierBytes(loadDossier(path)) != known) {
        throw io::InputError({path,
                              {},
                              Tr::tr("Somebody has saved this dossier since you opened it."),
                              Tr::tr("Save yours under another name.")});
    }
}

} // namespace decant::validation
