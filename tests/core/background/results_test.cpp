#include "core/background/filtering/run_json.h"
#include "core/background/filtering/run_wording.h"
#include "core/background/results/common_taxa.h"
#include "core/background/vocabulary.h"
#include "tests/core/background/reagents.h"
#include "tests/support/test.h"

#include <array>

namespace decant::tests {

using reagents::FirstOfFlora;
using reagents::FirstTier;
using reagents::SecondTier;
using reagents::Sibling;
using reagents::Unlisted;
using reagents::Virus;

class ResultsTest : public QObject {
    Q_OBJECT

    using RunResult = background::RunResult;
    using Extra = std::map<int, reagents::Reads>;

    std::shared_ptr<const background::Model> m_model = reagents::modelOf(reagents::series());

    [[nodiscard]] RunResult filtered(const Extra& extra) const {
        return background::filterRun(m_model, reagents::run(extra));
    }

    /// Its result and its cause.
    static QString outcome(const RunResult& result, int sample, int taxon) {
        const background::Finding& finding = reagents::findingOf(result, sample, taxon);
        return io::keyOf(finding.result) + ' ' + io::keyOf(finding.explanation.cause);
    }

    static QString verdict(const RunResult& result, int sample) {
        QStringList words{io::keyOf(result.samples[sample].result)};
        for (const background::QualityReason& reason : result.samples[sample].reasons) {
            words << io::keyOf(reason.concern);
        }
        return words.join(' ');
    }

    /// Ten taxa of water and a watched one, which rise and fall together in the patients.
    static Extra water() {
        constexpr std::array amounts{40, 3, 25, 0, 12, 60, 1, 8, 30, 0, 5, 18};
        Extra extra;
        for (int patient = 0; patient < 12; ++patient) {
            for (int i = 0; i < 10; ++i) {
                extra[patient][FirstOfFlora + i] = amounts.at(patient) * (i + 2) + (patient * i) % 3;
            }
            extra[patient][SecondTier] = 2 * qint64(amounts.at(patient));
        }
        return extra;
    }

private Q_SLOTS:
    void aPatientWithOnlyBackgroundIsNegative() {
        const RunResult result = filtered({{3, {{Unlisted, 200}}}});
        QCOMPARE(verdict(result, 2), "not_detected");
        QCOMPARE(verdict(result, 3), "detected");
        QCOMPARE(outcome(result, 3, 0), "not_detected background");
        QCOMPARE(reasonFor(reagents::findingOf(result, 3, Unlisted), result),
                 "200 reads, and none in the dilution series.");
    }

    void anOutbreakIsDetectedInEachPatientAndNamedForTheRun() {
        for (const int patients : {4, 8, 12}) {
            Extra extra;
            for (int i = 0; i < patients; ++i) {
                extra[(5 * i) % 12][Unlisted] = 9000 + 1700 * i;
            }
            const RunResult result = filtered(extra);
            for (const auto& [patient, reads] : extra) {
                QCOMPARE(outcome(result, patient, Unlisted), "detected none");
            }
            DECANT_VERIFY_CONTAINS(commonTaxaSummary(result), "as in an outbreak: Ignotia prima.");
        }
    }

    void aCommunityIsFoldedButItsWatchedMemberIsShown() {
        const RunResult result = filtered(water());
        QCOMPARE(outcome(result, 5, FirstOfFlora + 4), "not_detected community");
        QCOMPARE(reagents::findingOf(result, 5, FirstOfFlora + 4).call, background::Call::Unmodelled);
        QCOMPARE(outcome(result, 5, SecondTier), "indeterminate community");
        QCOMPARE(result.commonTaxa.size(), 11);
        QVERIFY(result.commonTaxa.front().likeContamination);
    }

    void anInfectionByAMemberOfTheCommunityIsDetected() {
        Extra extra = water();
        extra[5][FirstOfFlora] = 5000;
        extra[3][FirstOfFlora + 9] = 150;
        const RunResult result = filtered(extra);
        QCOMPARE(outcome(result, 5, FirstOfFlora), "detected none");
        QCOMPARE(outcome(result, 3, FirstOfFlora + 9), "detected none");
    }

    void abscessesThatShareTheirAnaerobesAreListed() {
        Extra extra;
        for (const auto& [patient, most] : {std::pair(1, 9000), {4, 4000}, {6, 14'000}, {9, 6000}}) {
            for (int i = 0; i < 8; ++i) {
                extra[patient][FirstOfFlora + i] = most / (1 + 3 * i);
            }
        }
        const RunResult result = filtered(extra);
        for (const auto& [patient, mixture] : extra) {
            for (const auto& [taxon, reads] : mixture) {
                QCOMPARE(outcome(result, patient, taxon), reads >= 1000 ? "detected none" : "indeterminate community");
            }
        }
    }

    void anOutbreakIsNotExplainedByItsOwnMisassignedReads() {
        Extra extra;
        for (int patient = 0; patient < 12; ++patient) {
            extra[patient][Unlisted] = 990 - 80 * patient;
            for (int i = 0; i < 6; ++i) {
                extra[patient][FirstOfFlora + i] = extra[patient][Unlisted] / (70 + 5 * i);
            }
        }
        extra[7][Virus] = 300;
        const RunResult result = filtered(extra);
        for (int patient = 0; patient < 12; ++patient) {
            // With a second infection it no longer stands alone, but it is listed beside the other cases.
            QCOMPARE(outcome(result, patient, Unlisted), patient == 7 ? "indeterminate community" : "detected none");
        }
    }

    void aShallowBlankDoesNotMakeAHeavyMixedInfectionACommunity() {
        Extra extra;
        for (int patient = 0; patient < 8; ++patient) {
            for (int i = 0; i < 6; ++i) {
                extra[patient][FirstOfFlora + i] = 60'000 + 9000 * patient + 100 * i;
                extra[12][FirstOfFlora + i] = 2;
            }
        }
        io::Cohort run = reagents::run(extra);
        run.libraries[12].totalReads = 1000;
        QCOMPARE(outcome(background::filterRun(m_model, run), 3, FirstOfFlora), "detected none");
    }

    void aDilutedMixtureIsNoCommunity() {
        Extra extra;
        for (int patient = 0; patient < 12; ++patient) {
            for (int i = 0; i < 8; ++i) {
                extra[patient][FirstOfFlora + i] = (i == 0 ? 9000 : 300'000 + 1000 * i) >> patient;
            }
            if (patient < 6) {
                extra[patient][FirstOfFlora + 8] = 960 >> patient;
            }
        }
        const RunResult result = filtered(extra);
        // Beyond a thousandfold dilution, the reads could be a leak.
        for (int patient = 0; patient < 10; ++patient) {
            QCOMPARE(outcome(result, patient, FirstOfFlora), "detected none");
        }
        // A member that abounds nowhere is known by its companions.
        QCOMPARE(outcome(result, 2, FirstOfFlora + 8), "detected none");
    }

    void librariesOfOnePatientDoNotExplainEachOther() {
        io::Cohort run = reagents::run(water());
        for (int i = 0; i < 10; ++i) {
            run.libraries[i].specimen.patientId = "one patient";
        }
        QCOMPARE(outcome(background::filterRun(m_model, run), 5, FirstOfFlora + 4), "detected none");
    }

    void aPatientWithSeveralLibrariesCountsOnce() {
        Extra extra;
        for (int library = 0; library < 4; ++library) {
            for (int i = 0; i < 8; ++i) {
                extra[library][FirstOfFlora + i] = 200 + 50 * library + 20 * i;
            }
        }
        io::Cohort run = reagents::run(extra);
        for (int library = 1; library < 4; ++library) {
            run.libraries[library].specimen.patientId = "one patient";
        }
        QCOMPARE(outcome(background::filterRun(m_model, run), 0, FirstOfFlora), "detected none");
    }

    void weakPositivesBesideAStrongOneOrAPositiveControlAreListed() {
        for (const io::LibraryType source : {io::LibraryType::Sample, io::LibraryType::PositiveControl}) {
            Extra extra{{0, {{Unlisted, 3'000'000}}}};
            for (int patient = 1; patient < 6; ++patient) {
                extra[patient][Unlisted] = 800 + 300 * patient;
            }
            io::Cohort run = reagents::run(extra);
            run.libraries[0].type = source;
            const RunResult result = background::filterRun(m_model, run);
            for (int patient = 1; patient < 6; ++patient) {
                QCOMPARE(outcome(result, patient, Unlisted), "indeterminate leak");
            }
        }
    }

    void carryOverIntoABlankFoldsNoTruePositive() {
        Extra extra;
        for (int library = 0; library < 15; ++library) {
            extra[library][Unlisted] = 4;
        }
        extra[0][Unlisted] = 900;
        extra[5][Unlisted] = 500'000;
        extra[12][Unlisted] = 2000;
        QCOMPARE(outcome(filtered(extra), 0, Unlisted), "indeterminate negative_control");
    }

    void aNewReagentContaminantIsFoldedByOneBlankAndMostPatients() {
        Extra extra{{12, {{Unlisted, 3000}}}};
        for (int patient = 0; patient < 12; ++patient) {
            extra[patient][Unlisted] = 800 / (patient + 1);
        }
        io::Cohort run = reagents::run(extra);
        run.libraries.resize(13);
        QCOMPARE(outcome(background::filterRun(m_model, run), 0, Unlisted), "not_detected negative_control");
    }

    void aLeakIsFoldedAndATruePositiveAmongLeaksIsNot() {
        Extra extra{{0, {{Unlisted, 3'000'000}}}, {8, {{Unlisted, 200}}}};
        for (const int patient : {1, 2, 3, 4}) {
            extra[patient][Unlisted] = 20 + patient;
        }
        const RunResult result = filtered(extra);
        QCOMPARE(outcome(result, 0, Unlisted), "detected none");
        QCOMPARE(outcome(result, 2, Unlisted), "not_detected leak");
        QCOMPARE(outcome(result, 8, Unlisted), "detected none");
    }

    void aNeighbouringWellLeaksMore() {
        io::Cohort run = reagents::run({{0, {{FirstTier, 60'000}}}, {1, {{FirstTier, 200}}}, {2, {{FirstTier, 200}}}});
        run.libraries[0].well = "B9";
        run.libraries[1].well = "C10";
        run.libraries[2].well = "B11";
        const RunResult result = background::filterRun(m_model, run);
        QCOMPARE(outcome(result, 1, FirstTier), "indeterminate leak");
        DECANT_VERIFY_CONTAINS(reasonFor(reagents::findingOf(result, 1, FirstTier), result), "well B9");
        QCOMPARE(outcome(result, 2, FirstTier), "detected none");
    }

    void aFewReadsBesideACloseRelativeAreItsShadow() {
        const RunResult result = filtered(
            {{0, {{Unlisted, 50'000}, {Sibling, 20}, {FirstOfFlora, 20}}}, {1, {{Unlisted, 50'000}, {Sibling, 5000}}}});
        QCOMPARE(outcome(result, 0, Sibling), "not_detected relative");
        QCOMPARE(outcome(result, 0, FirstOfFlora), "detected none");
        QCOMPARE(outcome(result, 1, Sibling), "detected none");
    }

    void strayCellsExplainOnlyAFewReadsOfOtherCells() {
        reagents::Reads reads{{Unlisted, 12}, {Sibling, 120}, {SecondTier, 12}, {FirstTier, 1}, {Virus, 12}};
        for (int i = 0; i < 30; ++i) {
            reads[FirstOfFlora + i] = 1;
        }
        const RunResult result = filtered({{0, reads}, {1, {{Unlisted, 12}}}});
        QCOMPARE(outcome(result, 0, Unlisted), "not_detected strays");
        QCOMPARE(outcome(result, 0, SecondTier), "indeterminate strays");
        QCOMPARE(outcome(result, 0, FirstTier), "indeterminate few_reads");
        QCOMPARE(outcome(result, 0, Sibling), "detected none");
        QCOMPARE(outcome(result, 0, Virus), "detected none");
        QCOMPARE(outcome(result, 1, Unlisted), "detected none");
    }

    void thresholdsGoByClassAndNeverHideAWatchedOrganism() {
        background::FilterOptions options;
        options.laboratory.thresholds = {{io::OrganismClass::Bacterium, 50}};
        const RunResult result = background::filterRun(
            m_model, reagents::run({{0, {{Unlisted, 49}, {SecondTier, 49}, {Virus, 3}}}}), options);
        QCOMPARE(outcome(result, 0, Unlisted), "not_detected few_reads");
        QCOMPARE(outcome(result, 0, SecondTier), "indeterminate few_reads");
        QCOMPARE(outcome(result, 0, Virus), "detected none");
    }

    void aBlankThatHoldsAFindingCallsForCaution() {
        const RunResult result = filtered({{6, {{Unlisted, 40}}}, {7, {{Unlisted, 8000}}}, {12, {{Unlisted, 80}}}});
        QCOMPARE(outcome(result, 6, Unlisted), "indeterminate negative_control");
        QCOMPARE(verdict(result, 6), "indeterminate blank_holds_finding");
        DECANT_VERIFY_CONTAINS(qualityReasons(result, 6).join(' '), "this sample has 0.5");
        QCOMPARE(verdict(result, 7), "detected blank_holds_finding");
        QCOMPARE(verdict(result, 5), "not_detected");
    }

    void aNegativeNeedsEvidenceThatTheLibraryWorked() {
        io::Cohort run = reagents::run();
        run.libraries[0].detections.clear();
        run.libraries[1].detections = {{FirstTier, 500}};
        run.libraries[10].totalReads = 900'000;
        run.libraries[10].detections.resize(3);
        for (io::Detection& detection : run.libraries[10].detections) {
            detection.reads = 2;
        }
        run.libraries[3].reportReads = 5000;
        run.libraries[4].reportReads = 5'000'000;
        const RunResult result = background::filterRun(m_model, run);
        QCOMPARE(verdict(result, 0), "invalid lacks_background");
        QCOMPARE(verdict(result, 1), "detected lacks_background");
        QVERIFY(!result.samples[1].canBeNegative());
        QVERIFY(verdict(result, 10).startsWith("invalid few_reads"));
        QCOMPARE(verdict(result, 3), "invalid short_report");
        QCOMPARE(verdict(result, 4), "not_detected");
    }

    void reportsWithoutTheHostAreAllSmallAndNoneIsShort() {
        io::Cohort run = reagents::run();
        for (io::Library& library : run.libraries) {
            library.reportReads = 50'000;
        }
        run.libraries[3].reportReads = 100;
        const RunResult result = background::filterRun(m_model, run);
        QCOMPARE(verdict(result, 2), "not_detected");
        QCOMPARE(verdict(result, 3), "invalid short_report");
    }

    void aConcentrationThatTheBackgroundContradictsHidesNothing() {
        // At 360 pM the first contaminant has 111 reads, and at 36 pM 1,111.
        for (const double factor : {10.0, 1000.0}) {
            for (const int first : {0, 11}) {
                io::Cohort run = reagents::run({{11, {{0, 1500}}}});
                for (int i = first; i < 12; ++i) {
                    run.libraries[i].concentration = run.libraries[i].concentration.value() / factor;
                }
                const RunResult result = background::filterRun(m_model, run);
                QVERIFY(!isFolded(reagents::findingOf(result, 11, 0).section));
                DECANT_VERIFY_CONTAINS(checksSummary(result), "concentration, which was not believed");
            }
        }
    }

    void eachLibraryTakesTheModelOfItsLotAndProtocol() {
        const auto rna = reagents::modelOf(reagents::series([](bool, double concentration) {
                                               return reagents::Reads{{Unlisted, qint64(20'000 / concentration)}};
                                           }),
                                           {"A", "RNA"});
        io::Cohort run = reagents::run({{0, {{Unlisted, 600}}}, {1, {{Unlisted, 300}}}});
        for (io::Library& library : run.libraries) {
            library.lot = "A";
            library.protocol = "DNA";
        }
        run.libraries[0].protocol = "rna";
        run.libraries[2].lot = "B";
        run.libraries[3].protocol.clear();
        const RunResult result =
            background::filterRun(background::Models{reagents::modelOf(reagents::series(), {"A", "DNA"}), rna}, run);
        QCOMPARE(verdict(result, 0), "not_detected no_negative_control");
        QCOMPARE(verdict(result, 1), "detected");
        QCOMPARE(verdict(result, 2), "invalid no_model");
        QCOMPARE(verdict(result, 3), "invalid no_model");
    }

    void aModelOfBrackensCountsDoesNotFitKrakens() {
        io::Cohort run = reagents::run();
        run.classifier = "Kraken";
        const auto model = reagents::modelOf(reagents::series(), {.classifier = "Kraken 2 + Bracken"});
        DECANT_VERIFY_CONTAINS(refusal([&] { std::ignore = background::filterRun(model, run); }), "Classifier");
    }

    void noOtherPatientChangesACallOrHidesAWatchedOrganism() {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            numerics::Random random(seed);
            Extra extra = water();
            for (int i = 0; i < 60; ++i) {
                const auto taxon = static_cast<int>(reagents::contaminants - 3 + random.below(12));
                extra[static_cast<int>(random.below(12))][taxon] =
                    2 + qint64(std::exp(14 * std::pow(random.uniform(), 3)));
            }
            const RunResult together = filtered(extra);
            io::Cohort alone = reagents::run(extra);
            alone.libraries.erase(alone.libraries.begin() + 1, alone.libraries.begin() + 12);
            const RunResult apart = background::filterRun(m_model, alone);
            for (const background::Finding& finding : apart.samples[0].findings) {
                QCOMPARE(reagents::findingOf(together, 0, finding.taxon).call, finding.call);
            }
            for (const background::SampleResult& sample : together.samples) {
                for (const background::Finding& finding : sample.findings) {
                    QVERIFY(finding.tier == background::Tier::None || !isFolded(finding.section));
                }
            }
        }
    }

    void everyExplanationSurvivesSaving() {
        Extra extra = water();
        extra[0].insert({{Unlisted, 50'000}, {Sibling, 20}});
        extra[1].insert({{Unlisted, 8}, {Virus, 40}});
        extra[12].insert({Virus, 90});
        for (const background::Models& models : {background::Models{m_model}, background::Models()}) {
            const RunResult result = background::filterRun(models, reagents::run(extra));
            const RunResult reopened = background::runResultFromJson(toJson(result), {});
            for (std::size_t sample = 0; sample < result.samples.size(); ++sample) {
                QCOMPARE(reopened.samples[sample].result, result.samples[sample].result);
                for (std::size_t i = 0; i < result.samples[sample].findings.size(); ++i) {
                    const background::Finding& before = result.samples[sample].findings[i];
                    const background::Finding& after = reopened.samples[sample].findings.at(i);
                    QCOMPARE(after.z, before.z);
                    QCOMPARE(after.readsNeeded, before.readsNeeded);
                    QCOMPARE(reasonFor(after, reopened), reasonFor(before, result));
                }
            }
        }
    }
};

DECANT_TEST(ResultsTest)

} // namespace decant::tests

#include "results_test.moc"
