#include "core/background/model/model_file.h"
#include "core/background/training/training.h"
#include "core/example/example.h"
#include "core/io/cohort/cohort_reader.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/ui/support/user.h"
#include "ui/common/frame/headline.h"
#include "ui/filtering/filtering_tab.h"
#include "ui/window/main_window.h"

#include <QComboBox>
#include <QDir>
#include <QSettings>
#include <QTabWidget>

namespace decant::tests {

class ReleaseAndDossierTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    example::ExampleFiles m_files;
    std::unique_ptr<ui::MainWindow> m_window;

    [[nodiscard]] QString model() const { return m_scratch.path("simulated.decant-model"); }
    [[nodiscard]] ui::FilteringTab& tab() const { return find<ui::FilteringTab>(*m_window, "filtering"); }
    [[nodiscard]] ui::Headline& verdict() const { return find<ui::Headline>(tab(), "validationAnswer"); }

    void dropRun() const { drop(*m_window, {model(), m_files.runCounts, m_files.runSamples}); }

    void answerWithFile(const QString& button, const QString& name) const {
        click(tab(), button);
        answerFileDialog(m_scratch.path(name));
        settle(*m_window);
    }

    void signShownSample(const QString& name) const {
        click(tab(), "signOff");
        signAs({}, m_scratch.path(name));
        settle(*m_window);
    }

private Q_SLOTS:
    void initTestCase() {
        m_files = example::writeExample(m_scratch.path());
        background::saveModel(model(),
                              background::train(io::readCohort({{{m_files.seriesCounts}, m_files.seriesSamples}})));
    }

    void init() {
        QSettings().clear();
        QSettings().setValue("reviewer", "Reviewer A");
        m_window = std::make_unique<ui::MainWindow>();
        showWindow(*m_window);
        m_window->showTab(tab());
    }

    void cleanup() { m_window.reset(); }

    void theWindowAndTheCommandReleaseTheSameSignedResult() {
        dropRun();
        signShownSample("one.decant");
        QDir().mkpath(m_scratch.path("lis"));
        answerWithFile("releaseRun", "lis");
        const std::vector<TsvRow> rows = tsvRows(bytesOf(m_scratch.path("lis/release.tsv")));
        QCOMPARE(rows.at(0)["organism"], "Listeria monocytogenes");
        for (const TsvRow& row : rows) {
            QCOMPARE(row["specimen_id"] + ' ' + row["signer"], "simulated-03 Reviewer A");
        }
        const Outcome outcome = runCli({"release", m_scratch.path("one.decant"), "--out", m_scratch.path("cli")});
        QCOMPARE(outcome.status, 0);
        DECANT_VERIFY_CONTAINS(outcome.errors, "want of a signature");
        QCOMPARE(bytesOf(m_scratch.path("cli/release.tsv")), bytesOf(m_scratch.path("lis/release.tsv")));

        answerWithFile("specimenReport", "report.pdf");
        QVERIFY(bytesOf(m_scratch.path("report.pdf")).startsWith("%PDF"));
    }

    void aDossierFollowsSignaturesPoolsRunsAndReopensAlone() {
        const QString truth =
            m_scratch.write("truth.csv", "sample,diagnosis\nsimulated-03,1639\nsimulated-06,negative\n");
        dropRun();
        signShownSample("first.decant");
        drop(*m_window, {truth});
        QCOMPARE(verdict().sentence(), "Agreement with the diagnosis in 1 of 2 samples");
        answerWithFile("saveDossierButton", "lab.decant-validation");
        DECANT_VERIFY_CONTAINS(verdict().detail(), "saved as lab.decant-validation");

        dropRun();
        drop(*m_window, {truth});
        QCOMPARE(verdict().sentence(), "Agreement with the diagnosis in 2 of 4 samples");
        QTest::keyClick(&find<QComboBox>(tab(), "scoredResults"), Qt::Key_Down);
        settle(*m_window);
        QCOMPARE(verdict().sentence(), "Agreement with the diagnosis in 1 of 1 samples");
        click(tab(), "saveDossierButton");
        settle(*m_window);
        answerWithFile("dossierPdfButton", "dossier.pdf");
        QVERIFY(bytesOf(m_scratch.path("dossier.pdf")).startsWith("%PDF"));

        cleanup();
        init();
        drop(*m_window, {m_scratch.path("lab.decant-validation")});
        QCOMPARE(verdict().sentence(), "Agreement with the diagnosis in 1 of 1 samples");
        find<QTabWidget>(tab(), "dossierPages").setCurrentIndex(3);
        QCOMPARE(shownColumn(find<ui::TableView>(tab(), "pooledRuns"), "signed"), QStringList({"1", "0"}));
    }
};

DECANT_TEST(ReleaseAndDossierTest)

} // namespace decant::tests

#include "release_and_dossier_test.moc"
