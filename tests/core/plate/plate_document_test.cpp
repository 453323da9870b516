#include "core/example/simulated_genome.h"
#include "core/io/version.h"
#include "core/plate/curated_export.h"
#include "core/plate/leakage.h"
#include "core/plate/plate_actions.h"
#include "core/plate/plate_document.h"
#include "core/plate/plate_folder.h"
#include "tests/core/review/deferred_work.h"
#include "tests/support/leaky_plate.h"
#include "tests/support/scratch.h"
#include "tests/support/sequences.h"
#include "tests/support/test.h"

#include <QCoreApplication>
#include <QDir>

namespace decant::tests {

class PlateDocumentTest : public QObject {
    Q_OBJECT

    static singlecell::Settings quick() { return {.published = {.points = 300, .folds = 3}}; }

    [[nodiscard]] const plate::CuratedSample& mixed() const { return *m_document->curated().at(0); }
    [[nodiscard]] QString file() const { return m_scratch->path("plate.decant"); }

    void sign(const QStringList& samples) {
        m_document->sign(m_document->offerToSign(samples), "A", file());
        m_work->finish();
    }

    std::vector<io::Problem> exportTo(const QString& folder, plate::PlateFiles files) {
        const plate::CuratedExport all(m_document->curated(), files, m_scratch->path(folder));
        io::FolderDraft draft(all.plan(), m_document->inputs());
        const std::vector<io::Problem> remarks = all.write(draft);
        draft.commit();
        return remarks;
    }

    /// Screens LeakyPlate without "ant", which leaked into "bee", and returns the path of that well.
    QString openAllButTheDonor() {
        const LeakyPlate wells(*m_scratch);
        const auto path = [&](const char* name) { return wells.folder + '/' + name + ".fasta"; };
        m_document->clear();
        m_document->setSettings(quick());
        m_document->take({{path("bee"), path("cat"), path("dry")}, {}, singlecell::wells::readWellSheet(wells.sheet)});
        m_work->finish();
        return path("ant");
    }

    QByteArray m_fasta = example::simulatedAssembly({{"own", 1, 0.35, 700'000}, {"foreign", 2, 0.65, 150'000}});
    QString m_mixed;
    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<plate::PlateDocument> m_document;
    std::unique_ptr<DeferredWork> m_work;

private Q_SLOTS:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_document = std::make_unique<plate::PlateDocument>();
        m_work = std::make_unique<DeferredWork>(*m_document);
        m_document->setReviewer("A");
        m_document->setSettings(quick());
        m_mixed = m_scratch->write("in/mixed.fasta", m_fasta);
        m_document->take({{m_mixed}});
        m_work->finish();
    }

    void aWholePlateIsScreenedCuratedSignedReopenedAndExported() {
        m_document->take({{m_scratch->write("in/b.fasta", ">a\nACGTACGT\n")}});
        m_document->take({{m_scratch->write("in/a.fasta", ">a\nACGTACGA\n")}});
        m_work->finish();
        QCOMPARE(m_document->samples(), QStringList({"mixed", "b", "a"}));
        m_document->decide(plate::chooseCell(mixed(), 1), {});
        sign(m_document->samples());
        m_document->clear();
        m_document->open(file());
        exportTo("out", plate::PlateFiles::Everything);
        const QByteArray clean = bytesOf(m_scratch->path("out/mixed/clean.fasta"));
        QVERIFY(clean.contains("foreign") && !clean.contains("own"));
        QCOMPARE(fastaRecords(clean + bytesOf(m_scratch->path("out/mixed/removed.fasta"))), fastaRecords(m_fasta));
        QCOMPARE(tsvRows(bytesOf(m_scratch->path("out/summary.tsv"))).at(2)["sign_off"], "signed");
    }

    void aLateWellIsComparedWithThoseThatAreOpen() {
        const QString donor = openAllButTheDonor();
        QVERIFY(plate::leakageOf(m_document->curated()).empty());
        m_document->decide(plate::judgeCells(m_document->curated(), plate::Acceptance::Accepted), {});
        m_document->take({{donor}});
        m_work->finish();
        QCOMPARE(m_document->samples(), QStringList({"bee", "cat", "dry", "ant"}));
        const std::vector<plate::Leakage> leaks = plate::leakageOf(m_document->curated());
        QCOMPARE(leaks.size(), 1U);
        QCOMPARE(leaks[0].from + '>' + leaks[0].into, "ant>bee");
        QCOMPARE(m_document->curated().at(0)->acceptance, plate::Acceptance::Undecided);
        QCOMPARE(m_document->curated().at(1)->acceptance, plate::Acceptance::Accepted);
    }

    void aLateWellLeavesASignedOneAsItWasAndSaysSo() {
        const QString donor = openAllButTheDonor();
        sign({"bee"});
        const singlecell::SharedScreening before = m_document->curated().at(0)->screening;
        m_document->take({{donor}});
        m_work->finish();
        QVERIFY(m_document->curated().at(0)->screening == before && m_document->curated().at(0)->signatures.locked());
        QCoreApplication::processEvents(); // The notice may come from another thread.
        DECANT_VERIFY_CONTAINS(m_work->notices, "change the result of bee, which is signed");
    }

    void screeningTheRestNeverReplacesWhatIsSigned() {
        m_document->take({{m_scratch->write("in/late.fasta", ">a\nACGTACGT\n")}});
        m_work->cancel();
        QVERIFY(m_document->plate().samples.at(1).screening->failure);
        m_document->screenTheRest();
        DECANT_VERIFY_CONTAINS(refusal([&] { sign({"late"}); }), "being computed");
        m_work->cancel();
        sign({"late"});
        m_document->screenTheRest();
        m_work->finish();
        DECANT_VERIFY_CONTAINS(m_work->notices, "late is signed");
        QVERIFY(m_document->plate().samples.at(1).screening->failure);
    }

    void aNewControlKeepsTheCurationThatItDoesNotContradict() {
        const std::vector<int> own = mixed().keptContigs();
        const int foreign = mixed().removedContigs().front();
        m_document->decide(plate::decideContigs(mixed(), {own.front()}, singlecell::ContigDecision::Remove), {});
        m_document->decide(plate::decideContigs(mixed(), {foreign}, singlecell::ContigDecision::Keep), {});
        m_document->decide(plate::judgeCells(m_document->curated(), plate::Acceptance::Accepted), {});
        sign({"mixed"});
        const io::Assembly assembly = plate::rereadAssembly(*mixed().screening);
        singlecell::Settings settings = quick();
        settings.control =
            m_scratch->write("ntc.fasta", QByteArray::fromStdString(">n\n" + assembly.contigs[own.back()].sequence));
        m_document->setSettings(settings);
        m_work->finish();
        QCOMPARE(mixed().calls[own.front()].decision, singlecell::ContigDecision::Remove);
        QCOMPARE(mixed().calls[foreign].decision, singlecell::ContigDecision::Keep);
        DECANT_VERIFY_CONTAINS(m_work->notices, "withdrawn: Acceptance (mixed).");
        DECANT_VERIFY_CONTAINS(m_work->notices, "have lapsed: mixed.");
    }

    void theChosenCellSurvivesNewOptions() {
        m_document->decide(plate::chooseCell(mixed(), 1), {});
        const std::vector<int> kept = mixed().keptContigs();
        singlecell::Settings settings = quick();
        settings.labelFiles = {m_scratch->write("mixed.tsv", mixed().screening->contigs[kept.front()].name.toUtf8() +
                                                                 "\tBacillus subtilis\n")};
        m_document->setSettings(settings);
        m_work->finish();
        QVERIFY(mixed().screening->labels);
        QCOMPARE(mixed().keptContigs(), kept);
    }

    void anotherAssemblyInTheSamePlaceKeepsNoDecision() {
        m_document->decide(plate::decideContigs(mixed(), {0}, singlecell::ContigDecision::Remove), {});
        m_scratch->write("in/mixed.fasta", m_fasta + ">more\nACGT\n");
        m_document->take({{m_mixed}});
        m_work->finish();
        QVERIFY(m_document->review().decisions().empty());
        DECANT_VERIFY_CONTAINS(m_work->notices, "were withdrawn");
    }

    void screeningAgainWithoutTheAssemblyKeepsTheResults() {
        sign({"mixed"});
        const singlecell::SharedScreening before = mixed().screening;
        QFile::remove(m_mixed);
        m_document->setSettings({});
        m_work->finish();
        DECANT_VERIFY_CONTAINS(m_work->notices, "keeps its earlier results");
        QVERIFY(mixed().screening == before && mixed().signatures.locked() && m_document->plate().settings == quick());
    }

    void anAmendedSampleIsNotReviewed() {
        m_document->decide(plate::judgeCells(m_document->curated(), plate::Acceptance::Accepted), {});
        sign({"mixed"});
        m_document->decide(plate::decideContigs(mixed(), {0}, singlecell::ContigDecision::Remove),
                           "seen in another well");
        QVERIFY(!mixed().reviewed && mixed().needsAttention());
    }

    void resultsKeepTheVersionThatMadeThem() {
        review::AnalysisFile analysis = m_document->snapshot()();
        analysis.program = "0.0.9";
        const QString old = file();
        review::saveAnalysis(old, analysis);
        plate::mergeIntoFolder({old}, m_scratch->path("merged"));
        QCOMPARE(review::readAnalysis(m_scratch->path("merged/plate.decant")).program, "0.0.9");
        m_document->open(old);
        m_document->take({{m_scratch->write("in/late.fasta", ">a\nACGTACGT\n")}});
        m_work->finish();
        QCOMPARE(m_document->withoutResult().program, "0.0.9, " + io::programVersion());
    }

    void screeningAgainReusesNothingOfAnotherVersion() {
        plate::Plate marked = m_document->plate();
        singlecell::Screening screening = *marked.samples[0].screening;
        screening.published.dipConfidence = 0.123;
        marked.samples[0].screening = std::make_shared<const singlecell::Screening>(screening);
        review::AnalysisFile analysis = review::newAnalysis(review::AnalysisKind::Plate, plate::plateToJson(marked));
        analysis.program = "0.0.9";
        review::saveAnalysis(file(), analysis);
        m_document->open(file());
        m_document->setSettings(quick());
        m_work->finish();
        QVERIFY(mixed().screening->published.dipConfidence != 0.123);
        QCOMPARE(m_document->withoutResult().program, io::programVersion());
    }

    void aFailedSampleLosesItsOldFastaAndOtherPlatesKeepTheirs() {
        exportTo("genomes", plate::PlateFiles::Clean);
        m_scratch->write("genomes/other_clean.fasta", ">a\nACGT\n");
        m_scratch->write("in/mixed.fasta", "");
        DECANT_VERIFY_CONTAINS(refusal([&] { exportTo("genomes", plate::PlateFiles::Clean); }), "mixed.fasta");
        QVERIFY(QFileInfo::exists(m_scratch->path("genomes/mixed_clean.fasta")));
        m_document->take({{m_mixed}});
        m_work->finish();
        exportTo("genomes", plate::PlateFiles::Clean);
        QCOMPARE(QDir(m_scratch->path("genomes")).entryList(QDir::Files | QDir::Hidden),
                 QStringList{"other_clean.fasta"});
    }
};

DECANT_TEST(PlateDocumentTest)

} // namespace decant::tests

#include "plate_document_test.moc"
