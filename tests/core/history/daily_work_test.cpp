#include "core/background/model/model_file.h"
#include "core/history/open_run.h"
#include "core/history/past_background.h"
#include "core/history/simulated_history.h"
#include "tests/core/history/past_runs.h"
#include "tests/support/test.h"

#include <QFile>

namespace decant::tests {

class DailyWorkTest : public QObject {
    Q_OBJECT

    static void filterWith(run::RunDocument& document, const PastRuns& lab, const io::Cohort& cohort) {
        run::RunRequest request{.run = std::make_shared<const io::Cohort>(cohort)};
        request.consultHistory = [&lab](run::RunRequest& asked, const numerics::Progress&) {
            return history::supplyBackground(*lab.read(), asked);
        };
        document.filter(request);
    }

    static history::History withOpen(const PastRuns& lab, const io::Cohort& cohort) {
        run::RunDocument document;
        document.filter({.run = std::make_shared<const io::Cohort>(cohort)});
        return lab.read()->with(history::contentOf(document.requireRun(), document.withoutResult()));
    }

    static QStringList earlierRunsOf(const run::RunDocument& document) {
        QStringList names;
        for (const io::Cohort& run : document.requireRun().result().options.earlierRuns) {
            names << run.libraries.front().run;
        }
        return names;
    }

private Q_SLOTS:
    void aDoublingContaminantRaisesTheOnlyAlertsByItsFourthRun() {
        const PastRuns lab;
        const example::SimulatedMonths months{.runs = 16, .patients = 2, .taxa = 100, .risingFrom = 12};
        history::writeSimulatedHistory(lab.folder(), months);
        const history::SharedHistory past = lab.read();
        const history::PeriodSurvey survey = history::surveyOf(*past, {});
        QVERIFY(!survey.alerts.empty());
        for (const history::HistoryAlert& alert : survey.alerts) {
            DECANT_VERIFY_CONTAINS(history::sentenceOf(*past, alert), "Klebsiella pneumoniae");
        }
        QCOMPARE(survey.blanks, 48);
        const std::vector<history::HistoryAlert> spells = history::latestOfEachSpell(survey.alerts);
        QCOMPARE(std::ssize(spells), 1);
        QCOMPARE(spells[0].since, survey.alerts.back().point.reading.date);
        const QStringList banner = history::alertsOnOpenRun(withOpen(lab, example::simulatedPastRun(months, 15)));
        DECANT_VERIFY_CONTAINS(banner.join(' '), "Klebsiella pneumoniae has been rising in the blanks");
        QCOMPARE(history::alertsOnOpenRun(withOpen(lab, example::simulatedPastRun(months, 11))), QStringList());
    }

    void aNewcomerInTheBlanksAlertsSoonerIfThePatientsHoldItToo() {
        const PastRuns lab;
        const auto withNewcomer = [](int day, qint64 inPatient) {
            io::Cohort run = PastRuns::run(day, QString::number(day), inPatient);
            for (io::Library& library : run.libraries) {
                if (library.name.startsWith("NTC")) {
                    library.detections.insert(library.detections.end() - 1, {laboratory::Newcomer, 5000});
                }
            }
            return run;
        };
        for (int day = 0; day < 16; ++day) {
            lab.save(PastRuns::run(day, QString::number(day)));
        }
        lab.save(withNewcomer(16, 0));
        const auto banner = [&](qint64 inPatient) {
            return history::alertsOnOpenRun(withOpen(lab, withNewcomer(17, inPatient))).join(' ');
        };
        QVERIFY(!banner(0).contains("Xanthomonas"));
        DECANT_VERIFY_CONTAINS(banner(4000), "Xanthomonas campestris has been rising in the blanks");
    }

    void aClusterCountsPatientsAndNotTheirRepeats() {
        const PastRuns lab;
        for (int day = 0; day < 100; day += 25) {
            io::Cohort run = PastRuns::run(day, "first");
            for (int patient = 0; patient < 30; ++patient) {
                run.libraries.push_back(run.libraries.front());
                run.libraries.back().name = run.libraries.back().specimen.patientId =
                    QString("%1-%2").arg(day).arg(patient);
            }
            lab.save(run);
        }
        lab.save(PastRuns::run(120, "P1", 500));
        lab.save(PastRuns::run(125, "P2", 600));
        QCOMPARE(history::alertsOnOpenRun(withOpen(lab, PastRuns::run(130, "P2", 700))), QStringList());
        DECANT_VERIFY_CONTAINS(history::alertsOnOpenRun(withOpen(lab, PastRuns::run(130, "P3", 700))).join(' '),
                               "Xanthomonas campestris was detected in 3 patients");
    }

    void aFindingHasItsHistoryAndNamesNoOtherPatient() {
        const PastRuns lab;
        lab.save(PastRuns::run(0, "Ours", 500));
        lab.save(PastRuns::run(1, "Other", 600));
        lab.save(PastRuns::run(2, "Third"));
        lab.save(PastRuns::run(3, "Ours", 700));
        const QStringList notes =
            history::notesOnFinding(withOpen(lab, PastRuns::run(3, "Ours", 700)), 0, {"339", "Xanthomonas campestris"});
        QCOMPARE(notes.size(), 2);
        DECANT_VERIFY_CONTAINS(notes[0], "0 of 9 blanks and 2 of 3 patients");
        DECANT_VERIFY_CONTAINS(notes[1], "Detected (Xanthomonas campestris). Reads of this organism: 500.");
        QVERIFY(!notes.join(' ').contains("Other"));
    }

    void aRunTakesOnlyRecentSoundBlanksOfItsLotAndKeepsThem() {
        const PastRuns lab;
        lab.save(PastRuns::run(0, "tooOld"));
        lab.save(PastRuns::run(100, "otherLot", 0, "B"));
        lab.save(PastRuns::run(101, "P", 0, "lot 7"));
        lab.save(PastRuns::run(130, "later", 0, "Lot7"));
        const io::Cohort today = PastRuns::run(120, "P", 500, "LOT7");
        lab.save(today);
        run::RunDocument document;
        filterWith(document, lab, today);
        QCOMPARE(earlierRunsOf(document), {"run101"});
        QCOMPARE(std::ssize(document.requireRun().result().modelOf(0)->libraries), 6);

        document.save(lab.path("today.decant"));
        QFile::remove(lab.path("run101.decant"));
        document.open(lab.path("today.decant"));
        QCOMPARE(earlierRunsOf(document), {"run101"});

        lab.save(PastRuns::run(110, "P", 0, {}));
        run::RunDocument unstated;
        filterWith(unstated, lab, PastRuns::run(121, "P", 0, {}));
        QCOMPARE(earlierRunsOf(unstated), QStringList());
    }

    void aRunWithNoBlankFindsTheModelOfItsLot() {
        const PastRuns lab;
        background::saveModel(lab.path("a.decant-model"), *laboratory::model({"A"}));
        background::saveModel(lab.path("b.decant-model"), *laboratory::model({"B"}));
        for (const char* lot : {"B", "C"}) {
            io::Cohort run = PastRuns::run(0, "P", 0, lot);
            run.libraries.resize(1);
            run::RunDocument document;
            filterWith(document, lab, run);
            QCOMPARE(document.obstacle().has_value(), QString(lot) == "C");
            QVERIFY(document.obstacle() || document.requireRun().result().modelOf(0)->identity.workflow.lot == "B");
        }
    }

    void eachKitHasItsOwnTrendHoweverItWasTyped() {
        const PastRuns lab;
        for (int day = 0; day < 2; ++day) {
            io::Cohort run = PastRuns::run(day, "P");
            for (io::Library& library : run.libraries) {
                library.columns["extraction_kit"] = library.name == "NTC3" ? "Soil"
                                                    : day == 0             ? "Blood & Tissue"
                                                                           : "Blood_Tissue";
            }
            lab.save(run);
        }
        const history::SharedHistory past = lab.read();
        QCOMPARE(std::ssize(history::trendsOf(*past, {"562"}).front().points), 4);
        QCOMPARE(std::ssize(history::trendsOf(*past, {.organism = "562", .assay = "Blood & Tissue"}).front().points),
                 2);
        QCOMPARE(std::ssize(history::blanksOfLot(*past, "A", "Blood_Tissue").libraries), 4);
    }

    void theBlanksOfALotMakeAModel() {
        const PastRuns lab;
        for (int day = 0; day < 5; ++day) {
            lab.save(PastRuns::run(day, "P", 500, day == 2 ? "B" : "A"));
        }
        const background::Model model = background::train(history::blanksOfLot(*lab.read(), "A", {}));
        QCOMPARE(std::ssize(model.libraries), 12);
        QCOMPARE(model.identity.workflow.lot, "A");
        QVERIFY(!background::TaxonLookup(model).find({"339"}));
    }
};

DECANT_TEST(DailyWorkTest)

} // namespace decant::tests

#include "daily_work_test.moc"
