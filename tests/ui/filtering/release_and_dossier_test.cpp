#include "core/validation/dossier_file.h"
#include "tests/support/program.h"
#include "tests/support/test.h"
#include "tests/ui/filtering/filtering_fixture.h"
#include "tests/ui/support/user.h"
#include "ui/filtering/validation_page.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDir>
#include <QMessageBox>
#include <QPointer>
#include <QTabWidget>

namespace decant::tests {

class ReleaseAndDossierTest : public FilteringFixture {
    Q_OBJECT

    [[nodiscard]] ui::Headline& verdict() const { return headline("validationAnswer"); }

    void dropDiagnoses() const {
        drop(*m_window, {m_scratch->write("truth.csv", "sample,diagnosis\nsimulated-03,1639\n")});
    }

    static void answerUnsavedDossier(QMessageBox::StandardButton choice) {
        auto& box = dynamic_cast<QMessageBox&>(openDialog());
        DECANT_VERIFY_CONTAINS(box.text(), "dossier");
        box.button(choice)->click();
    }

    void signShownSample(const QString& name) const {
        click(tab(), "signOff");
        signAs({}, m_scratch->path(name));
        settle(*m_window);
    }

private Q_SLOTS:

    void theWindowAndTheCommandReleaseTheSameSignedResult() {
        dropRun();
        signShownSample("one.decant");
        QDir().mkpath(m_scratch->path("lis"));
        answerWithFile("releaseRun", "lis");
        const std::vector<TsvRow> rows = tsvRows(bytesOf(m_scratch->path("lis/release.tsv")));
        QCOMPARE(rows.at(0)["organism"], "Listeria monocytogenes");
        for (const TsvRow& row : rows) {
            QCOMPARE(row["specimen_id"] + ' ' + row["signer"], "simulated-03 Reviewer A");
        }
        const Outcome outcome = runCli({"release", m_scratch->path("one.decant"), "--out", m_scratch->path("cli")});
        QCOMPARE(outcome.status, 0);
        DECANT_VERIFY_CONTAINS(outcome.errors, "want of a signature");
        QCOMPARE(bytesOf(m_scratch->path("cli/release.tsv")), bytesOf(m_scratch->path("lis/release.tsv")));

        answerWithFile("specimenReport", "report.pdf");
        QVERIFY(bytesOf(m_scratch->path("report.pdf")).startsWith("%PDF"));
    }

    void anUnsavedDossierIsAskedAboutBeforeANewRunAndOnClosing() {
        dropRun();
        signShownSample("one.decant");
        dropDiagnoses();
        dropRun();
        answerUnsavedDossier(QMessageBox::Cancel);
        QCOMPARE(tab().savedPath(), m_scratch->path("one.decant"));
        QVERIFY(!m_window->close());
        answerUnsavedDossier(QMessageBox::Save);
        answerFileDialog(m_scratch->path("lab"));
        waitUntil("the window to close", [this] { return !m_window->isVisible(); });
        QCOMPARE(validation::loadDossier(m_scratch->path("lab.decant-validation")).diagnoses.size(), 1U);
    }

    void aDossierInItsOwnWindowIsAskedAboutOnClosing() {
        dropRun();
        dropDiagnoses();
        answerWithFile("saveDossierButton", "lab.decant-validation");
        tab().clear();
        restart();
        drop(*m_window, {m_scratch->path("lab.decant-validation")});
        const QPointer<QWidget> dialog = &openDialog();
        QTest::keyClick(&find<QComboBox>(*dialog, "scoredResults"), Qt::Key_Down);
        settle(*m_window);
        QVERIFY(!dialog->close());
        answerUnsavedDossier(QMessageBox::Discard);
        QVERIFY(dialog.isNull() || !dialog->isVisible());
    }

    void anUnsavedDossierSurvivesAnEndWithoutClosing() {
        dropRun();
        signShownSample("one.decant");
        dropDiagnoses();
        restart();
        m_window->recoverAbandonedWork();
        settle(*m_window);
        QCOMPARE(verdict().sentence(), "Agreement with the diagnosis in 1 of 1 samples");
        DECANT_VERIFY_CONTAINS(verdict().detail(), "recovered");
        answerWithFile("saveDossierButton", "lab.decant-validation");
        restart();
        QVERIFY(ui::Recovery::abandoned(validation::dossierSuffix).isEmpty());
    }

    void aDossierFollowsSignaturesPoolsRunsAndReopensAlone() {
        const QString truth =
            m_scratch->write("truth.csv", "sample,diagnosis\nsimulated-03,1639\nsimulated-06,negative\n");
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
        QVERIFY(bytesOf(m_scratch->path("dossier.pdf")).startsWith("%PDF"));

        restart();
        drop(*m_window, {m_scratch->path("lab.decant-validation")});
        QCOMPARE(verdict().sentence(), "Agreement with the diagnosis in 1 of 1 samples");
        find<QTabWidget>(tab(), "dossierPages").setCurrentIndex(3);
        QCOMPARE(shownColumn(find<ui::TableView>(tab(), "pooledRuns"), "signed"), QStringList({"1", "0"}));
    }
};

DECANT_TEST(ReleaseAndDossierTest)

} // namespace decant::tests

#include "release_and_dossier_test.moc"
