#include "core/background/filtering/filtering.h"
#include "core/background/model/model_file.h"
#include "core/plate/plate_document.h"
#include "core/run/run_export.h"
#include "core/run/run_overview.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QJsonDocument>

namespace decant::tests {

/// The files in versions/ were saved from the simulated example, and are never written again: every later Decant must
/// open them as they are. A new format version adds its own.
class SavedVersionsTest : public QObject {
    Q_OBJECT

    static QString saved(const QString& name) { return DECANT_SOURCE_DIR "/tests/core/review/versions/" + name; }

private Q_SLOTS:
    void aModelOfVersion1OpensAndFilters() {
        const auto model = std::make_shared<const background::Model>(background::loadModel(saved("1.decant-model")));
        QCOMPARE(model->libraries.size(), 48U);
        QCOMPARE(model->identity.workflow.lot, "simulated");
        const QString path = saved("1-run.decant");
        const run::ReviewedRun run = run::reviewedRunOf(review::readAnalysis(path), path);
        const run::ReviewedRun again(
            std::make_shared<const background::RunResult>(background::filterRun(model, run.result().run)));
        QCOMPARE(run::headingOf(again, {5}).label, "Pseudomonas aeruginosa");
    }

    void aRunOfVersion1OpensWithItsDecisionAndSignature() {
        const QString path = saved("1-run.decant");
        const run::ReviewedRun run = run::reviewedRunOf(review::readAnalysis(path), path);
        QCOMPARE(run.result().samples.size(), 11U);
        const background::FindingIndex listeria = run.listedIn(2).at(0);
        QCOMPARE(run.finding(listeria).reads, 140);
        QVERIFY(run.standingOf(listeria) == run::Standing::Reported);
        QCOMPARE(run.decisionReason(listeria), "grew in culture");
        QVERIFY(run.review().signatures("simulated-03").locked());
    }

    void signaturesOfVersion1KeepTheirMeaningWhenSavedAgain() {
        const Scratch scratch;
        const QString path = scratch.write("run.decant", bytesOf(saved("1-run-amended.decant")));
        run::RunDocument document;
        document.open(path);
        const QString id = document.id();
        QCOMPARE(id, review::readAnalysis(saved("1-run.decant")).id);
        for (int saves = 0; saves < 2; ++saves) {
            const run::ReviewedRun& run = document.requireRun();
            QCOMPARE(run.decisionOn(run.listedIn(5).at(0)), run::Standing::Accepted);
            QCOMPARE(run.review().signatures("simulated-06").second.value().who, "Reviewer B");
            QVERIFY(run.listedIn(2).empty() && run::stageOf(run, 2) == run::ReviewStage::ToReview);
            const review::LapsedSignature amended = run.review().signatures("simulated-03").lapsed.at(0);
            QCOMPARE(amended.reason, "culture was mislabelled");
            DECANT_VERIFY_CONTAINS(QJsonDocument(amended.content).toJson(), "Listeria monocytogenes");
            document.save(path);
            document.open(path);
        }
        QCOMPARE(document.id(), id);
        QCOMPARE(document.withoutResult().program, "0.1.0");
    }

    void aCellChosenInVersion1KeepsItsContigsAndTheirReasons() {
        const Scratch scratch;
        const QString path = scratch.write("plate.decant", bytesOf(saved("1-plate-cell.decant")));
        plate::PlateDocument document;
        for (int saves = 0; saves < 2; ++saves) {
            document.open(path);
            const plate::CuratedSample& sample = *document.curated().at(0);
            const singlecell::ContigCall bySignature{singlecell::ContigDecision::Remove, singlecell::Reason::Signature};
            QCOMPARE(sample.kept.bases, 150'000);
            QCOMPARE(std::count(sample.calls.begin(), sample.calls.end(), bySignature), 71);
            QVERIFY(sample.signatures.locked());
            document.save(path);
        }
    }

    void aPlateOfVersion1OpensWithItsDecision() {
        const QString path = saved("1-plate.decant");
        const review::AnalysisFile analysis = review::readAnalysis(path);
        const plate::SharedCuration sample =
            plate::curate(plate::plateFromJson(analysis.result, path), analysis.review).at(0);
        QCOMPARE(sample->all.bases, 1'050'000);
        // The 150,000 planted bases, and the first contig by a person's decision.
        QCOMPARE(sample->removed.bases, 150'000 + sample->screening->contigs.at(0).length);
    }
};

DECANT_TEST(SavedVersionsTest)

} // namespace decant::tests

#include "saved_versions_test.moc"
