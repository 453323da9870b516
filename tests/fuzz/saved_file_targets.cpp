#include "core/background/filtering/filtering.h"
#include "core/background/filtering/run_json.h"
#include "core/background/model/model_file.h"
#include "core/background/model/model_tables.h"
#include "core/background/model/taxon_profile.h"
#include "core/background/training/training.h"
#include "core/io/cohort/cohort_reader.h"
#include "core/io/saved/long_json.h"
#include "core/io/saved/sealed_file.h"
#include "core/numerics/random.h"
#include "core/plate/plate_actions.h"
#include "core/plate/plate_folder.h"
#include "core/plate/plate_tables.h"
#include "core/run/run_export.h"
#include "core/validation/assessment_tables.h"
#include "core/validation/dossier_file.h"
#include "tests/fuzz/target.h"

#include <QBuffer>
#include <QFileInfo>
#include <QJsonDocument>

namespace decant::fuzz {
namespace {

/// The input is a file's content, and is sealed here, since random changes would never pass the checksum.
QString sealedFile(const QString& format, const QByteArray& input) {
    const QJsonObject content = QJsonDocument::fromJson(input).object();
    if (content.isEmpty()) {
        throw io::InputError({});
    }
    return scratchFile("sealed", io::seal({format, content.contains("id") ? 2 : 1}, content));
}

QByteArray contentOf(const QString& format, const QString& path) {
    return QJsonDocument(io::readSealed({format, 2}, path).content).toJson(QJsonDocument::Compact);
}

/// Libraries whose background falls with their concentration.
io::Cohort tinyCohort(int libraries) {
    QByteArray counts = "sample,562,287,1639\n";
    QByteArray sheet = "sample,conc,total_reads,type\n";
    for (int library = 1; library <= libraries; ++library) {
        counts += QString("s%1,%2,%3,%4\n")
                      .arg(library)
                      .arg(900 / library + library % 3)
                      .arg(library % 4)
                      .arg(library == 2 ? 50 : 0)
                      .toUtf8();
        sheet += QString("s%1,%1,1000000,%2\n").arg(library).arg(library == 1 ? "NTC" : "sample").toUtf8();
    }
    io::CohortRequest request;
    request.counts = {scratchFile("counts", counts)};
    request.samples = scratchFile("sheet", sheet);
    return io::readCohort(request);
}

QByteArrayList modelSeeds() {
    const QString path = scratchFile("model", {});
    background::saveModel(path, background::train(tinyCohort(20)));
    return {contentOf(background::modelSuffix, path)};
}

void fuzzModel(const QByteArray& input) {
    static const io::Cohort run = tinyCohort(2);
    const auto model =
        std::make_shared<const background::Model>(background::loadModel(sealedFile(background::modelSuffix, input)));
    readEveryCell(background::modelTable(model));
    readEveryCell(background::seriesTable(model));
    for (int taxon = 0; taxon < std::ssize(model->taxa); ++taxon) {
        std::ignore = background::profileOf(*model, taxon);
    }
    std::ignore = background::filterRun(model, run);
}

QByteArray analysisContent(const review::AnalysisFile& analysis) {
    return contentOf("decant", scratchFile("analysis", review::analysisBytes(analysis)));
}

review::AnalysisFile tinyRun() {
    background::FilterOptions options;
    options.laboratory.watchlist = background::defaultWatchlist().narrowedTo({{"1639"}});
    const auto result = std::make_shared<const background::RunResult>(background::filterRun(
        std::make_shared<const background::Model>(background::train(tinyCohort(20))), tinyCohort(3), options));
    review::AnalysisFile analysis = review::newAnalysis(review::AnalysisKind::Run, background::toJson(*result));
    analysis.review.decide({run::ReviewedRun(result).decision({1, 0}, run::Standing::Dismissed)}, "why",
                           {"A", analysis.created});
    return analysis;
}

QByteArrayList runSeeds() {
    return {analysisContent(tinyRun())};
}

void fuzzRun(const QByteArray& input) {
    const QString path = sealedFile("decant", input);
    for (const io::NamedTable& named : run::runTables(run::reviewedRunOf(review::readAnalysis(path), path))) {
        readEveryCell(named.table);
    }
}

QByteArrayList plateSeeds() {
    numerics::Random random(1);
    QByteArray fasta;
    for (int contig = 0; contig < 12; ++contig) {
        fasta += ">c" + QByteArray::number(contig) + '\n';
        for (int base = 0; base < 9000; ++base) {
            fasta += (contig < 9 ? "ACGTAT" : "ACGTGC")[random.below(6)];
        }
        fasta += '\n';
    }
    singlecell::Settings settings;
    settings.published.points = 60;
    const QString path = scratchFile("cell.fasta", fasta);
    const plate::Plate plate = plate::screenIntoFolder({path}, settings, QFileInfo(path).path() + "/plate");
    review::AnalysisFile analysis = review::newAnalysis(review::AnalysisKind::Plate, plate::plateToJson(plate));
    analysis.review.decide(plate::makeCluster(*plate::curate(plate).front(), {0, 1}, {}), "why",
                           {"A", analysis.created});
    return {analysisContent(analysis)};
}

void fuzzPlate(const QByteArray& input) {
    const QString path = sealedFile("decant", input);
    const review::AnalysisFile analysis = review::readAnalysis(path);
    const plate::Plate plate = plate::plateFromJson(analysis.result, path);
    for (const io::NamedTable& named :
         plate::plateExportTables(plate::curate(plate, analysis.review), plate.settings, analysis.review)) {
        readEveryCell(named.table);
    }
}

QByteArrayList dossierSeeds() {
    validation::Dossier dossier;
    dossier.readRuns({scratchFile("run.decant", review::analysisBytes(tinyRun()))});
    dossier.readDiagnoses(
        scratchFile("diagnoses", "sample,diagnosis,spike_level,replicate_of\ns2,1639,10,\ns3,negative,,s2\n"));
    dossier.readReportable(scratchFile("reportable", "taxid\n1639\n"));
    return {contentOf("decant-validation", scratchFile("dossier", validation::dossierBytes(dossier)))};
}

void fuzzDossier(const QByteArray& input) {
    const validation::Dossier dossier = validation::loadDossier(sealedFile("decant-validation", input));
    const validation::Assessment assessment = validation::assess(dossier);
    for (const io::NamedTable& named : validation::dossierTables(dossier, assessment)) {
        readEveryCell(named.table);
    }
}

QByteArrayList longJsonSeeds() {
    return {R"({"a":[1,"b\"",{"c":null}],"findings":[[2],"\f"],"d":{"\f":["\f",3]}})"};
}

/// Each "\f" of the input swells past the length of a piece. What QJsonDocument can read must come out the same.
void fuzzLongJson(const QByteArray& input) {
    constexpr qsizetype mostSwellings = 8;
    QByteArray text = input;
    if (input.count("\\f") <= mostSwellings) {
        text.replace("\\f", QByteArray(70'000, 'x'));
    }
    QBuffer buffer(&text);
    buffer.open(QIODevice::ReadOnly);
    const QJsonObject inPieces = io::readLongJson(buffer, {}, {});
    const QJsonDocument whole = QJsonDocument::fromJson(text);
    if (whole.isObject() && !inPieces.isEmpty() && inPieces != whole.object()) {
        qFatal("JSON that was read in pieces differs.");
    }
    buffer.reset();
    std::ignore = io::unfoldedArray(io::readLongJson(buffer, "findings", {}).value("findings"));
}

QByteArrayList sealSeeds() {
    return {io::seal({"decant", 1}, {{"kind", "run"}})};
}

void fuzzSeal(const QByteArray& input) {
    std::ignore = io::unseal({"decant", 1}, input, "analysis");
}

} // namespace

std::vector<Target> savedFileTargets() {
    return {{"model", fuzzModel, modelSeeds},           {"run", fuzzRun, runSeeds},
            {"plate", fuzzPlate, plateSeeds},           {"dossier", fuzzDossier, dossierSeeds},
            {"long_json", fuzzLongJson, longJsonSeeds}, {"seal", fuzzSeal, sealSeeds}};
}

} // namespace decant::fuzz
