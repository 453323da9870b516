#include "core/background/comparison/agreement.h"
#include "core/background/model/model_file.h"
#include "core/background/model/taxon_profile.h"
#include "core/background/training/coverage.h"
#include "core/io/saved/sealed_file.h"
#include "tests/core/background/laboratory.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

namespace lab = laboratory;

class TrainingTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const io::Cohort& series) {
        return refusal([&] { static_cast<void>(background::train(series)); });
    }

private Q_SLOTS:
    void bothMethodsRecoverAKnownContaminant() {
        const auto model = lab::model();
        QCOMPARE(model->taxa.size(), 4U);
        const background::TaxonModel& steady = model->taxa[lab::Steady];
        QCOMPARE(steady.status, background::TaxonStatus::Regression);
        DECANT_COMPARE_NEAR(steady.regression->slope, -1, 0.1);
        DECANT_COMPARE_NEAR(steady.regression->centre(5), 9, 0.25);
        DECANT_COMPARE_NEAR(steady.regression->sd, 0.5, 0.15);
        DECANT_COMPARE_NEAR(steady.counts.centre(5), 9, 0.6);
        QCOMPARE(model->taxa[lab::Sporadic].status, background::TaxonStatus::Rare);
        QCOMPARE(model->taxa[lab::Sporadic].occurrences, 6);
    }

    void aTaxonThatRisesWithInputHasNoTrend() {
        io::Cohort series = lab::series();
        for (io::Library& library : series.libraries) {
            library.detections[0].reads = std::llround(*library.concentration);
        }
        QCOMPARE(background::train(series).taxa[0].status, background::TaxonStatus::NoTrend);
    }

    void inputMassCanBeTheCovariate() {
        const auto model = background::train(lab::series(), {.covariate = background::Covariate::InputMass});
        QCOMPARE(model.lowest, 0.4);
        DECANT_COMPARE_NEAR(model.taxa[lab::Steady].regression->centre(std::log2(3.2)), 9, 0.25);
    }

    void aShortSeriesIsRefusedWithWhatIsMissing() {
        io::Cohort series = lab::series(21);
        QCOMPARE(refusalOf(series), "");
        series.libraries[3].concentration.reset();
        series.libraries[4].concentration.reset();
        DECANT_VERIFY_CONTAINS(refusalOf(series), "this series has 19");
        DECANT_VERIFY_CONTAINS(refusalOf(series), "2 passed over: It has no usable concentration");
    }

    void aNarrowSeriesIsRefused() {
        io::Cohort series = lab::series();
        std::erase_if(series.libraries, [](const io::Library& library) { return library.concentration > 32; });
        DECANT_VERIFY_CONTAINS(refusalOf(series), "tenfold");
    }

    void mixedProtocolsAreRefused() {
        io::Cohort series = lab::series();
        series.libraries[0].protocol = "DNA";
        series.libraries[1].protocol = "RNA";
        DECANT_VERIFY_CONTAINS(refusalOf(series), "DNA, RNA");
    }

    void leftOutLibrariesAndPositiveControlsAreNotFitted() {
        io::Cohort series = lab::series();
        series.libraries[1].type = io::LibraryType::PositiveControl;
        const auto model = background::train(series, {.leftOut = {{"lib100", "spilt"}}});
        QCOMPARE(model.libraries.size(), 46U);
        QCOMPARE(model.series.libraries.size(), 48U);
        QCOMPARE(model.taxa.size(), 3U);
        DECANT_VERIFY_CONTAINS(background::whyNotFitted(model, model.series.libraries[0]).value(), "spilt");
    }

    void aPathogenInTheSeriesIsWarnedOf() {
        const auto warnings = background::trainingWarnings(*lab::model(), background::defaultWatchlist());
        QCOMPARE(warnings.size(), 1U);
        DECANT_VERIFY_CONTAINS(warnings[0].what, "Human alphaherpesvirus 1");
    }

    void aMistypedConcentrationIsNamed() {
        io::Cohort series = lab::series();
        io::Library& mistyped = series.libraries[3];
        mistyped.concentration = mistyped.concentration.value_or(0) * 1000;
        const auto warnings = background::trainingWarnings(background::train(series), background::defaultWatchlist());
        DECANT_VERIFY_CONTAINS(warnings.at(0).what, "hide an infection: " + mistyped.name + '.');
    }

    void theOrderOfRowsChangesNothing() {
        const background::ModelIdentity identity{.trained = QDateTime::currentDateTimeUtc()};
        io::Cohort shuffled = lab::series();
        numerics::Random(3).shuffle(shuffled.libraries);
        QCOMPARE(toJson(background::train(shuffled, {}, identity)),
                 toJson(background::train(lab::series(), {}, identity)));
    }

    void aSavedModelComesBackWhole() {
        const Scratch scratch;
        const auto model = background::train(lab::series(), {.leftOut = {{"lib100", "spilt"}}}, {"Lab", {"L1", "DNA"}});
        background::saveModel(scratch.path("m"), model);
        const background::Model loaded = background::loadModel(scratch.path("m"));
        QCOMPARE(toJson(loaded), toJson(model));
        QCOMPARE(loaded.series, model.series);
        QCOMPARE(loaded.taxa[0].regression->sd, model.taxa[0].regression->sd);
        QCOMPARE(loaded.identity.workflow.lot, "L1");
    }

    void aModelWhosePartsDisagreeIsRefused() {
        const Scratch scratch;
        QJsonObject json = toJson(*lab::model());
        json["libraries"] = QJsonArray{480};
        const QString path = scratch.write("m", io::seal({"decant-model", 1}, json));
        DECANT_VERIFY_CONTAINS(refusal([&] { static_cast<void>(background::loadModel(path)); }), "do not fit together");
    }

    void aProfileHasEveryPointAndABandOfSixSd() {
        const auto model = lab::model();
        const auto profile = background::profileOf(*model, lab::Steady, background::BandChoice::Deciding, {0});
        QCOMPARE(profile.points.size(), 48U);
        QCOMPARE(profile.band.back().x, 9.0);
        QCOMPARE(profile.band.back().upper - profile.band.back().lower, 6 * profile.residualSd);
        QCOMPARE(profile.band[0].centre, profile.band[1].centre);
    }

    void runsOfOneLaboratoryAgreeInSlope() {
        QCOMPARE(background::slopeCosine(0, -1), std::sqrt(0.5));
        const auto agreements = background::slopeAgreement(*lab::model(), "Run");
        QCOMPARE(agreements.size(), 1U);
        QCOMPARE(agreements[0].taxa.size(), 2U);
        QVERIFY(agreements[0].medianCosine > 0.99);
    }

    void twoModelsHaveSharedAndPrivateContaminants() {
        io::Cohort other = lab::series(48, 2);
        other.taxa[lab::Coli] = {{"329", "Ralstonia pickettii"}};
        const auto comparison = background::compareModels(
            lab::model(), std::make_shared<const background::Model>(background::train(other)));
        QCOMPARE(comparison.taxa.size(), 3U);
        QCOMPARE(comparison.taxa[0].sharing, background::HeldBy::Both);
        QCOMPARE(comparison.taxa[1].taxon.taxid, "562");
        QCOMPARE(comparison.taxa[1].sharing, background::HeldBy::FirstOnly);
        QCOMPARE(comparison.taxa[2].sharing, background::HeldBy::SecondOnly);
    }

    void coverageTellsAPileFromASpread() {
        io::GenomeDepth depth{{{"chromosome", 1'000'000, {{5000, 300, 25}}}}, true};
        QCOMPARE(background::checkCoverage(depth).verdict, background::CoverageVerdict::Piled);
        QCOMPARE(background::checkCoverage(depth).bins[5].meanDepth, 7.5);
        QCOMPARE(background::checkCoverage({{{"chromosome", 400, {{100, 300, 25}}}}, false}).verdict,
                 background::CoverageVerdict::NeedsLengths);
        depth.sequences[0].runs.clear();
        for (int read = 0; read < 100; ++read) {
            depth.sequences[0].runs.push_back({read * 9000, 75, 1});
        }
        QCOMPARE(background::checkCoverage(depth).verdict, background::CoverageVerdict::Spread);
        depth.sequences[0].runs.resize(3);
        QCOMPARE(background::checkCoverage(depth).verdict, background::CoverageVerdict::TooFewReads);
    }
};

DECANT_TEST(TrainingTest)

} // namespace decant::tests

#include "training_test.moc"
