#include "core/plate/curated_export.h"
#include "core/plate/leakage.h"
#include "core/plate/plate_actions.h"
#include "core/plate/plate_document.h"
#include "core/plate/sequence_copies.h"
#include "core/plate/submission.h"
#include "tests/support/leaky_plate.h"
#include "tests/support/test.h"

#include <QDir>

#include <algorithm>

namespace decant::tests {

/// From a screened plate to its genomes.
class SubmissionTest : public QObject {
    Q_OBJECT

    enum { Ant, Bee, Cat, Dry };

    [[nodiscard]] const plate::SharedCuration& cell(int row) const { return m_document.curated().at(row); }

    [[nodiscard]] int contig(int row, const QString& name) const {
        const auto& contigs = cell(row)->screening->contigs;
        return static_cast<int>(std::ranges::find_if(contigs, [&](const auto& c) { return c.name.startsWith(name); }) -
                                contigs.begin());
    }

    QString write(const auto& files) {
        io::FolderDraft draft(files.plan(), m_document.inputs());
        QString said;
        for (const io::Problem& remark : files.write(draft)) {
            said += remark.text();
        }
        draft.commit();
        return said;
    }

    QString submit(plate::SubmissionOptions options = {}) {
        return write(plate::Submission(m_document.curated(), options, m_scratch.path("out")));
    }

    [[nodiscard]] QStringList filesIn(const QString& folder) const {
        return QDir(m_scratch.path(folder)).entryList({"*.fasta", "*.tsv"}, QDir::Files);
    }

    std::vector<io::Problem> addQuality(const QByteArray& table) {
        return m_document.addQuality(plate::readQualityTable(m_scratch.write("quality.tsv", table)));
    }

    Scratch m_scratch;
    LeakyPlate m_plate{m_scratch};
    plate::PlateDocument m_document;

private Q_SLOTS:
    void initTestCase() {
        m_document.setSettings({.published = {.points = 100, .folds = 2}});
        m_document.take(plate::sortPlateInputs({m_plate.folder, m_plate.sheet}));
        m_document.save(m_scratch.path("screened.decant"));
    }

    void init() {
        m_document.open(m_scratch.path("screened.decant"));
        m_document.setReviewer("A");
    }

    void theSheetGivesWellsAndControlsAndSoTheLeak() {
        QVERIFY(cell(Dry)->screening->isControl() && !cell(Dry)->needsAttention());
        const std::vector<plate::Leakage> leaks = plate::leakageOf(m_document.curated());
        QCOMPARE(leaks.size(), 1U);
        QCOMPARE(leaks[0].from + '>' + leaks[0].into, "ant>bee");
        QCOMPARE(leaks[0].contigs.bases, 1500);
    }

    void aSequenceLeavesEveryWellOnEitherStrand() {
        m_document.decide(plate::decideContigs(*cell(Bee), {contig(Bee, "stray")}, singlecell::ContigDecision::Keep),
                          {});
        m_document.decide(plate::decideContigs(*cell(Cat), {contig(Cat, "stray")}, singlecell::ContigDecision::Keep),
                          {});
        const auto copies = plate::findCopies(m_document.curated(), cell(Bee), {contig(Bee, "stray")});
        QCOMPARE(copies.size(), 2U);
        m_document.decide(plate::removeCopies(copies), {});
        QCOMPARE(cell(Bee)->calls[contig(Bee, "stray")].decision, singlecell::ContigDecision::Remove);
        QCOMPARE(cell(Cat)->calls[contig(Cat, "stray")].decision, singlecell::ContigDecision::Remove);
    }

    void theSourceOfALeakAndItsCloneKeepWhatLeaked() {
        const io::Assembly ant = plate::rereadAssembly(*cell(Ant)->screening);
        const QByteArray leaked = QByteArray::fromStdString(ant.contigs[contig(Ant, "donor")].sequence.substr(0, 2000));
        const QByteArray clone = example::simulatedAssembly({{"own", 1, 0.35, 250'000}}) + ">short_cov_900\n" + leaked;
        m_document.take({{m_scratch.write("clone.fasta", clone)}});
        QCOMPARE(cell(4)->calls.back().reason, singlecell::Reason::Cell);
        QVERIFY(plate::findCopies(m_document.curated(), cell(Bee), {contig(Bee, "leak")}).empty());
        QVERIFY(std::ranges::count(plate::findCopies(m_document.curated(), cell(Ant), {contig(Ant, "donor")}), cell(4),
                                   &plate::SequenceCopy::sample) == 1);
    }

    void onlyAcceptedCellsAreSubmittedAndARejectedOneLeaves() {
        DECANT_VERIFY_CONTAINS(refusal([&] { submit(); }), "No cell is accepted");
        m_document.decide(plate::judgeCells({cell(Bee), cell(Cat), cell(Dry)}, plate::Acceptance::Accepted, "=fine"),
                          {});
        DECANT_VERIFY_CONTAINS(submit(), "were left out: ant.");
        QCOMPARE(filesIn("out"), QStringList({"bee.fasta", "cat.fasta", "genomes.tsv"}));
        QVERIFY(!bytesOf(m_scratch.path("out/bee.fasta")).contains("leak"));
        m_document.decide(plate::judgeCells({cell(Ant), cell(Bee)}, plate::Acceptance::Rejected), {});
        QCOMPARE(submit(), "");
        QCOMPARE(filesIn("out"), QStringList({"cat.fasta", "genomes.tsv"}));
        QCOMPARE(cell(Bee)->note, "=fine");
    }

    void aGenomeIsTrimmedAndItsRowDescribesTheFile() {
        m_document.decide(plate::decideContigs(*cell(Cat), {contig(Cat, "tailed"), contig(Cat, "scrap")},
                                               singlecell::ContigDecision::Keep),
                          {});
        m_document.decide(plate::judgeCells({cell(Cat)}, plate::Acceptance::Accepted), {});
        submit();
        const QByteArrayList records = fastaRecords(bytesOf(m_scratch.path("out/cat.fasta")));
        QByteArray bases;
        for (const QByteArray& record : records) {
            bases += record.mid(record.indexOf('\n') + 1);
            QVERIFY(!record.contains("tailed") || record.endsWith("tailed_cov_900:1-4000\n" + m_plate.tailed));
        }
        QVERIFY(records.join().contains("tailed") && !records.join().contains("scrap"));
        const TsvRow row = tsvRows(bytesOf(m_scratch.path("out/genomes.tsv"))).at(0);
        QCOMPARE(row["contigs"].toInt(), records.size());
        QCOMPARE(row["total_bp"].toInt(), bases.size());
        DECANT_COMPARE_NEAR(row["gc"].toDouble(), double(bases.count('G') + bases.count('C')) / double(bases.size()),
                            1e-9);
        QCOMPARE(row["trimmed_bp"] + ' ' + row["left_out_bp"] + ' ' + row["well"], "34 150 B01");
        submit({.leastLength = 100});
        QVERIFY(bytesOf(m_scratch.path("out/cat.fasta")).contains("scrap"));
    }

    void contigsToReviewGoInOrOut() {
        m_document.decide(plate::decideContigs(*cell(Ant), {contig(Ant, "donor")}, singlecell::ContigDecision::Review),
                          {});
        m_document.decide(plate::judgeCells({cell(Ant)}, plate::Acceptance::Accepted), {});
        submit();
        QVERIFY(bytesOf(m_scratch.path("out/ant.fasta")).contains("donor"));
        submit({.withoutReview = true});
        QVERIFY(!bytesOf(m_scratch.path("out/ant.fasta")).contains("donor"));
    }

    void twoCellsAreNeverExportedAsClean() {
        m_document.take({{m_scratch.write(
            "pair.fasta", example::simulatedAssembly({{"a", 4, 0.35, 400'000}, {"b", 5, 0.65, 390'000}}))}});
        const auto exportClean = [&] {
            return write(plate::CuratedExport({cell(4)}, plate::PlateFiles::Clean, m_scratch.path("pairs")));
        };
        DECANT_VERIFY_CONTAINS(exportClean(), "still two cells: pair.");
        QCOMPARE(filesIn("pairs"), QStringList{"pair_doublet.fasta"});
        QVERIFY(!plate::namesOf(plate::settledCells(m_document.curated())).contains("pair"));
        m_document.decide(plate::judgeCells({cell(4)}, plate::Acceptance::Accepted), {});
        DECANT_VERIFY_CONTAINS(submit(), "still two cells: pair.");
        QCOMPARE(tsvRows(bytesOf(m_scratch.path("out/genomes.tsv"))).at(0)["doublet"], "yes");
        m_document.decide(plate::chooseCell(*cell(4), 0), {});
        QCOMPARE(exportClean(), "");
        QCOMPARE(filesIn("pairs"), QStringList{"pair_clean.fasta"});
    }

    void qualityIsSavedAndHoldsUntilTheGenomeChanges() {
        const auto remarks =
            addQuality("Name\tCompleteness\tContamination\nant_clean\t60\t1\nant\t61\t30\neel\t5\t0\n");
        DECANT_VERIFY_CONTAINS(remarks.at(0).text(), "eel");
        addQuality("user_genome\tclassification\nant.fasta\td__Bacteria;g__Bacillus;s__\n");
        QVERIFY(m_document.isModified());
        m_document.save(m_scratch.path("measured.decant"));
        m_document.open(m_scratch.path("measured.decant"));
        QCOMPARE(cell(Ant)->tier(), plate::MisagTier::Medium);
        QCOMPARE(cell(Ant)->quality.identity(), "Bacillus");
        m_document.decide(plate::decideContigs(*cell(Ant), {0}, singlecell::ContigDecision::Remove), {});
        QCOMPARE(cell(Ant)->tier(), plate::MisagTier::Outdated);
        DECANT_VERIFY_CONTAINS(refusal([&] { addQuality("Name\tCompleteness\tContamination\neel\t5\t0\n"); }),
                               "No genome");
    }

    void theFiguresOfARawAssemblyGiveNoTier() {
        const auto remarks = addQuality("Name\tCompleteness\tContamination\tGenome_Size\nbee\t60\t1\t" +
                                        QByteArray::number(cell(Bee)->all.bases));
        DECANT_VERIFY_CONTAINS(remarks.at(0).text(), "before they were cleaned: bee.");
        QCOMPARE(cell(Bee)->tier(), plate::MisagTier::Outdated);
    }
};

DECANT_TEST(SubmissionTest)

} // namespace decant::tests

#include "submission_test.moc"
