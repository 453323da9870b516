#include "core/example/simulated_genome.h"
#include "core/plate/plate_actions.h"
#include "core/plate/plate_export.h"
#include "core/plate/plate_folder.h"
#include "core/plate/plate_inputs.h"
#include "core/plate/plate_tables.h"
#include "core/plate/plate_words.h"
#include "core/review/analysis_file.h"
#include "tests/support/scratch.h"
#include "tests/support/sequences.h"
#include "tests/support/test.h"

#include <QJsonDocument>

namespace decant::tests {

class PlateTest : public QObject {
    Q_OBJECT

    plate::SharedCuration curated() const { return plate::curate(m_plate.samples[1], m_review); }

    plate::SharedCuration after(const std::vector<review::Decision>& decisions) {
        m_review.decide(decisions, {}, {"Reviewer", QDateTime::currentDateTimeUtc()});
        return curated();
    }

    Scratch m_scratch;
    plate::Plate m_plate;
    review::Review m_review;
    std::vector<int> m_own;
    std::vector<int> m_foreign;

private Q_SLOTS:
    void initTestCase() {
        const QByteArray fasta = with16sGene(
            example::simulatedAssembly({{"own", 1, 0.35, 700'000}, {"foreign", 2, 0.65, 150'000}}), "operon own");
        m_scratch.write("in/mixed.fasta", fasta);
        m_scratch.write("in/broken.fasta", "");
        const singlecell::Settings settings{.published = {.points = 300, .folds = 3, .seed = 18446744073709551615U},
                                            .labelFiles = {m_scratch.write("mixed.tsv", "operon\tBacillus subtilis\n")},
                                            .control = m_scratch.write("ntc.fasta", ">n\n" + consensus16s("bacteria"))};
        m_plate = plate::screenIntoFolder({m_scratch.path("in")}, settings, m_scratch.path("out"));
        const io::Assembly assembly = plate::rereadAssembly(*m_plate.samples[1].screening);
        for (int contig = 0; contig < std::ssize(assembly.contigs); ++contig) {
            (assembly.contigs[contig].header.contains("foreign") ? m_foreign : m_own).push_back(contig);
        }
    }

    void init() { m_review = {}; }

    void reopensWithNothingRounded() {
        const plate::Plate read =
            plate::plateFromJson(review::readAnalysis(m_scratch.path("out/plate.decant")).result, {});
        const singlecell::Screening& before = *m_plate.samples[1].screening;
        const singlecell::Screening& now = *read.samples[1].screening;
        QVERIFY(read.settings == m_plate.settings);
        QVERIFY(now.source == before.source && now.published == before.published && now.cleansing == before.cleansing);
        QVERIFY(now.genes.size() == 1 && now.genes == before.genes && now.labels && now.labels == before.labels);
        QVERIFY(now.contigs.back().controlShare > 0 &&
                now.contigs.back().controlShare == before.contigs.back().controlShare);
        QVERIFY(cleanse(now) == before.cleansing);
        QVERIFY(read.samples[0].screening->failure == m_plate.samples[0].screening->failure);
        QCOMPARE(plate::plateToJson(read), plate::plateToJson(m_plate));
    }

    void removingTheCellMakesWhatIsLeftTheCell() {
        after(plate::decideContigs(*curated(), m_foreign, singlecell::ContigDecision::Keep));
        const auto swapped = after(plate::decideContigs(*curated(), m_own, singlecell::ContigDecision::Remove));
        QCOMPARE(swapped->cell, swapped->clusters.ofContig[m_foreign.front()]);
    }

    void theSettingsGiveTheFoldsThatWereRun() {
        const auto foldsOf = [](const singlecell::Settings& settings) {
            const io::Table table = plate::plateSettingsTable(settings);
            int row = 0;
            while (io::exactText(table.columns[0].cell(row)) != "folds") {
                ++row;
            }
            return io::exactText(table.columns[1].cell(row));
        };
        QCOMPARE(foldsOf({}), "2");
        QCOMPARE(foldsOf({.method = singlecell::ScreenMethod::Published}), "10");
        QCOMPARE(foldsOf({.published = {.folds = 10}}), "10");
    }

    void aResultThatDoesNotHoldTogetherIsRefused() {
        for (const auto& [from, to] : {std::pair("\"window_contig\":[0", "\"window_contig\":[9999"),
                                       {"\"length\":[", "\"length\":[1,"},
                                       {"\"keep\"", "\"perhaps\""},
                                       {"\"cell\":0", "\"cell\":77"}}) {
            const QByteArray text =
                QJsonDocument(plate::plateToJson(m_plate)).toJson(QJsonDocument::Compact).replace(from, to);
            const auto read = [&] {
                std::ignore = plate::plateFromJson(QJsonDocument::fromJson(text).object(), "file");
            };
            DECANT_VERIFY_CONTAINS(refusal(read), "does not hold a plate");
        }
    }

    void decisionsLieOverTheResult() {
        QCOMPARE(curated()->removedContigs(), m_foreign);
        QVERIFY(after(plate::decideContigs(*curated(), m_foreign, singlecell::ContigDecision::Keep))
                    ->removedContigs()
                    .empty());
        QCOMPARE(after(plate::resetContigs(*curated(), m_foreign))->removedContigs(), m_foreign);
        QCOMPARE(after(plate::switchClustering(*curated(), plate::ClusteringChoice::Ward1))->clusters.size(), 1);
        QCOMPARE(curated()->removedContigs(), m_foreign);
    }

    void aCleanedCellNeedsNoAttention() {
        QVERIFY(curated()->isSettled() && !curated()->needsAttention());
        QCOMPARE(plate::plateAnswer({curated()}).sentence, "The sample is cleaned");
        QVERIFY(after(plate::decideContigs(*curated(), m_foreign, singlecell::ContigDecision::Keep))->needsAttention());
        QVERIFY(!after(plate::judgeCells({curated()}, plate::Acceptance::Accepted))->needsAttention());
    }

    void choosingTheCellRemovesTheOthersButSparesThe16sContig() {
        const plate::SharedCuration sample = after(plate::chooseCell(*curated(), 1));
        QCOMPARE(sample->cell, 1);
        QCOMPARE(sample->removedContigs(), std::vector<int>(m_own.begin(), m_own.end() - 1));
        QCOMPARE(sample->calls.back().reason, singlecell::Reason::RrnaGene);
        QCOMPARE(after(plate::chooseCell(*sample, 0))->removedContigs(), m_foreign);
    }

    void aClusterCanBeMadeAndChosen() {
        const std::vector<int> contigs{m_own[0], m_own[1]};
        const plate::SharedCuration sample = after(plate::makeCluster(*curated(), contigs, m_review));
        QCOMPARE(sample->clusters.contigsOf(2), contigs);
        QCOMPARE(after(plate::chooseCell(*sample, 2))->keptContigs(),
                 (std::vector<int>{m_own[0], m_own[1], m_own.back()}));
    }

    void aChangedAssemblyIsNotExportedAndAMovedOneIsFound() {
        singlecell::Screening screening = *m_plate.samples[1].screening;
        screening.source.path =
            m_scratch.write("changed.fasta", bytesOf(screening.source.path).replace("ACGT", "ACGA"));
        DECANT_VERIFY_CONTAINS(refusal([&] { std::ignore = plate::rereadAssembly(screening); }), "has changed");
        const plate::AssemblyPlaces moved = plate::locateAssemblies(m_plate, m_scratch.path());
        QCOMPARE(plate::rereadAssembly(screening, moved).source.path, m_scratch.path("in/mixed.fasta"));
    }

    void addingAssembliesLeavesSignedSamplesAlone() {
        m_review.signOff({"mixed"}, {"Reviewer", QDateTime::currentDateTimeUtc()});
        const plate::PlateAddition addition = plate::planAddition(
            m_plate, m_review,
            {m_scratch.path("in/mixed.fasta"), m_scratch.path("in/broken.fasta"), m_scratch.path("B2/mixed.fasta")});
        QCOMPARE(addition.files.size(), 2);
        QCOMPARE(QStringList({addition.files[0].sample, addition.files[1].sample}), QStringList({"B2", "broken"}));
        QCOMPARE(addition.refusals.size(), 1);
    }
};

DECANT_TEST(PlateTest)

} // namespace decant::tests

#include "plate_test.moc"
