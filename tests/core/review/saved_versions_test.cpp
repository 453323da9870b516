#include "core/background/filtering/filtering.h"
#include "core/background/model/model_file.h"
#include "core/plate/plate_curation.h"
#include "core/run/run_export.h"
#include "tests/support/test.h"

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
        QCOMPARE(again.outcomeOf(5).label, "Pseudomonas aeruginosa");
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
