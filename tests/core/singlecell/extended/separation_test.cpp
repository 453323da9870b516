#include "core/io/sequences/fasta.h"
#include "core/singlecell/batch.h"
#include "tests/core/singlecell/extended/made_up_cell.h"
#include "tests/support/test.h"

#include <QDir>

#include <algorithm>

namespace decant::tests {

class SeparationTest : public QObject {
    Q_OBJECT

    using ContigDecision = singlecell::ContigDecision;
    using Screening = singlecell::Screening;
    using Verdict = singlecell::Verdict;

    const std::string m_own = madeUpGenome(1, 0.40, 900'000);
    const std::string m_foreign = madeUpGenome(2, 0.58, 1'800'000);

    [[nodiscard]] MadeUpCell cleanCell() const { return MadeUpCell().add("cell", m_own, 6000); }
    [[nodiscard]] MadeUpCell cellWith(std::size_t foreignBases) const {
        return cleanCell().add("foreign", m_foreign.substr(0, foreignBases), 6000);
    }

    static Screening screen(const MadeUpCell& cell) { return cell.screen(); }
    static Screening screen(const io::Assembly& assembly) {
        return singlecell::screenAlone(assembly, {.published = {.points = 100, .folds = 1}});
    }
    static singlecell::extended::Separation separationOf(const Screening& found) {
        return found.separation.value_or(singlecell::extended::Separation());
    }
    static std::vector<singlecell::ContigCall> callsOf(const Screening& found, std::optional<int> cell = {}) {
        return cell ? cleanse(found, {}, cell).calls : found.cleansing.calls;
    }

    static void verifyCleanAndWhole(const MadeUpCell& cell) {
        const Screening found = screen(cell);
        QCOMPARE(found.cleansing.verdict, Verdict::Clean);
        QCOMPARE(cell.share("cell", callsOf(found), ContigDecision::Keep), 1.0);
    }

    static void verifyOnlyForeignGoes(const MadeUpCell& cell, double leastRemoved = 1) {
        const Screening found = screen(cell);
        QCOMPARE(found.cleansing.verdict, Verdict::Contaminated);
        QCOMPARE_GE(cell.share("foreign", callsOf(found), ContigDecision::Remove), leastRemoved);
        QCOMPARE_LE(cell.share("cell", callsOf(found), ContigDecision::Remove), (1 - leastRemoved) / 10);
    }

private Q_SLOTS:
    void oneOrganismIsClean() { verifyCleanAndWhole(cleanCell()); }
    void aClosedGenomeIsClean() { verifyCleanAndWhole(MadeUpCell().add("cell", m_own)); }
    void fiveContigsAreClean() { verifyCleanAndWhole(MadeUpCell().add("cell", m_own, 180'000)); }

    void tinyContigsAloneAreNeitherClearedNorRemoved() {
        const MadeUpCell cell = MadeUpCell().add("cell", m_own, 200);
        const Screening found = screen(cell);
        QVERIFY(found.cleansing.verdict == Verdict::TooSmall || found.cleansing.verdict == Verdict::Warning);
        QCOMPARE(cell.share("cell", callsOf(found), ContigDecision::Remove), 0.0);
    }

    void tinyContigsBesideLongOnesAreNoGroup() {
        verifyCleanAndWhole(
            MadeUpCell().add("cell", m_own.substr(0, 500'000), 50'000).add("cell", m_own.substr(500'000), 200));
    }

    void aContaminantIsRemovedAndExplained() {
        const MadeUpCell cell = cellWith(60'000);
        verifyOnlyForeignGoes(cell);
        const Screening found = screen(cell);
        QCOMPARE(separationOf(found).groups.size(), 2U);
        QCOMPARE(separationOf(found).groups[0].bases, 900'000);
        QCOMPARE(separationOf(found).groups[1].bases, 60'000);
        QCOMPARE(separationOf(found).groups[1].contigs, 10);
        QCOMPARE(found.cleansing.cellChoice, singlecell::CellChoice::Largest);
        QCOMPARE_GE(separationOf(found).confidence, 0.9);
        DECANT_VERIFY_CONTAINS(reasonFor(separationOf(found).groups[1], separationOf(found).groups[0]),
                               "probably another organism");
    }

    void twoContaminantsAreTwoGroups() {
        const MadeUpCell cell = cellWith(120'000).add("foreign", madeUpGenome(3, 0.42, 90'000), 6000);
        verifyOnlyForeignGoes(cell);
        const Screening found = screen(cell);
        QCOMPARE(separationOf(found).groups.size(), 3U);
        QCOMPARE(separationOf(found).groups[2].bases, 90'000);
    }

    void oneForeignContigAmongFiveIsRemoved() {
        verifyOnlyForeignGoes(MadeUpCell().add("cell", m_own, 225'000).add("foreign", m_foreign.substr(0, 100'000)));
    }

    void aContaminantsTinyContigsGoWithItsLongOnes() {
        const MadeUpCell cell = MadeUpCell()
                                    .add("cell", m_own.substr(0, 700'000), 10'000)
                                    .add("cell", m_own.substr(700'000), 200)
                                    .add("foreign", m_foreign.substr(0, 60'000), 3000)
                                    .add("foreign", m_foreign.substr(60'000, 100'000), 200);
        verifyOnlyForeignGoes(cell, 0.7);
    }

    void aContaminantOfOnlyTinyContigsIsNotPassedInSilence() {
        const MadeUpCell cell = cleanCell().add("foreign", m_foreign.substr(0, 150'000), 200);
        const Screening found = screen(cell);
        QVERIFY(found.cleansing.verdict == Verdict::Contaminated || found.cleansing.verdict == Verdict::Warning);
        QCOMPARE_LE(cell.share("foreign", callsOf(found), ContigDecision::Keep), 0.1);
        QCOMPARE(cell.share("cell", callsOf(found), ContigDecision::Keep), 1.0);
    }

    void aHeapOfScrapsHidesNoContaminant() {
        const MadeUpCell cell = cellWith(120'000).add("scrap", madeUpGenome(1, 0.40, 3'300'000).substr(900'000), 200);
        const auto calls = callsOf(screen(cell));
        QCOMPARE(cell.share("foreign", calls, ContigDecision::Keep), 0.0);
        QCOMPARE(cell.share("cell", calls, ContigDecision::Keep), 1.0);
        QCOMPARE_GE(cell.share("scrap", calls, ContigDecision::Keep), 0.99);
    }

    void aSmallForeignGenomeIsNotPassedInSilence() {
        const MadeUpCell cell = cleanCell().add("phage", m_foreign.substr(0, 5386));
        const auto calls = callsOf(screen(cell));
        QCOMPARE(cell.share("phage", calls, ContigDecision::Keep), 0.0);
        QCOMPARE(cell.share("cell", calls, ContigDecision::Keep), 1.0);
    }

    void aPlasmidLikeTheCellsIslandsStays() {
        MadeUpCell cell;
        for (std::size_t index = 0; index < 30; ++index) {
            std::string contig = m_own.substr(index * 30'000, 30'000);
            cell.add("cell", index % 3 == 0 ? contig.insert(12'000, m_foreign.substr(index * 6000, 6000)) : contig);
        }
        cell.add("plasmid", m_foreign.substr(500'000, 24'000), 8000);
        const Screening found = screen(cell);
        QCOMPARE(found.cleansing.verdict, Verdict::Clean);
        QCOMPARE(cell.share("plasmid", callsOf(found), ContigDecision::Remove), 0.0);
    }

    void ribosomalOperonsStay() {
        const std::string operon = madeUpBases(4, 0.53, 5000);
        std::string genome = m_own;
        genome.insert(100'000, operon.substr(0, 1500)).insert(400'000, operon.substr(3000));
        const MadeUpCell cell =
            MadeUpCell().add("cell", genome, 20'000).add("operon", operon).add("operon", operon, 2500);
        const Screening found = screen(cell);
        QCOMPARE(found.cleansing.verdict, Verdict::Clean);
        QCOMPARE(cell.share("operon", callsOf(found), ContigDecision::Remove), 0.0);
    }

    void runsOfUnknownBasesAreNoSignature() {
        std::string scaffolds = m_own;
        for (std::size_t start = 1000; start < 200'000; start += 6000) {
            scaffolds.replace(start, 4000, 4000, 'N');
        }
        const MadeUpCell cell = MadeUpCell().add("cell", scaffolds, 6000).add("gap", std::string(9000, 'N'));
        verifyCleanAndWhole(cell);
        QVERIFY(separationOf(screen(cell)).contigs.back().flags.tooShort);
    }

    void repeatsAreFlaggedAndAreNoOrganism() {
        MadeUpCell cell = cleanCell();
        for (const int period : {1, 2, 3, 6, 31, 150}) {
            std::string junk = madeUpBases(period, 0.6, period);
            while (junk.size() < 6000) {
                junk += junk;
            }
            cell.add("junk", junk, junk.size() / 2);
        }
        verifyCleanAndWhole(cell);
        const Screening found = screen(cell);
        QCOMPARE(cell.share("junk", callsOf(found), ContigDecision::Review), 1.0);
        QVERIFY(separationOf(found).contigs.back().flags.lowComplexity);
        QVERIFY(!separationOf(found).contigs.front().flags.lowComplexity);
    }

    void aScrapIsReviewedOnlyInAContaminatedCell() {
        const MadeUpCell clean = cleanCell().add("scrap", m_foreign.substr(900'000, 80));
        const MadeUpCell dirty = cellWith(60'000).add("scrap", m_foreign.substr(900'000, 80));
        QCOMPARE(callsOf(screen(clean)).back().decision, ContigDecision::Keep);
        QCOMPARE(callsOf(screen(dirty)).back().decision, ContigDecision::Review);
        QCOMPARE(callsOf(screen(dirty), 1).back().decision, ContigDecision::Review);
    }

    void aChimeraIsFlaggedAndNeverRemoved() {
        const MadeUpCell cell = MadeUpCell()
                                    .add("cell", m_own.substr(0, 840'000), 6000)
                                    .add("foreign", m_foreign.substr(0, 120'000), 6000)
                                    .add("chimera", m_own.substr(840'000, 4000) + m_foreign.substr(200'000, 12'000))
                                    .add("chimera", m_foreign.substr(300'000, 4000) + m_own.substr(860'000, 20'000));
        verifyOnlyForeignGoes(cell);
        const Screening found = screen(cell);
        QCOMPARE(cell.share("chimera", callsOf(found), ContigDecision::Review), 1.0);
        const auto flagged = [](const auto& contig) { return contig.flags.possibleChimera; };
        QCOMPARE(std::ranges::count_if(separationOf(found).contigs, flagged), 2);
    }

    void betweenRivalsNothingIsGuessed() {
        const MadeUpCell cell = cellWith(600'000);
        const Screening found = screen(cell);
        QCOMPARE(found.cleansing.verdict, Verdict::Contaminated);
        QCOMPARE(found.cleansing.cellChoice, singlecell::CellChoice::Ambiguous);
        QCOMPARE(cell.share("cell", callsOf(found), ContigDecision::Review), 1.0);
        QCOMPARE(cell.share("foreign", callsOf(found), ContigDecision::Review), 1.0);
        QCOMPARE(cell.share("foreign", callsOf(found, 0), ContigDecision::Remove), 1.0);
        QCOMPARE(screen(cellWith(594'000)).cleansing.cellChoice, singlecell::CellChoice::Largest);
    }

    void aCellSmallerThanItsContaminantCanBeNamed() {
        const MadeUpCell cell = cellWith(1'800'000);
        const Screening found = screen(cell);
        QCOMPARE(separationOf(found).groups.at(1).bases, 900'000);
        QCOMPARE(cell.share("cell", callsOf(found, 1), ContigDecision::Keep), 1.0);
        QCOMPARE(cell.share("foreign", callsOf(found, 1), ContigDecision::Remove), 1.0);
    }

    void tooLittleSequenceIsNeverClean() {
        for (const MadeUpCell& cell :
             {MadeUpCell(), MadeUpCell().add("cell", ""), MadeUpCell().add("cell", m_own.substr(0, 40'000), 5000),
              MadeUpCell().add("cell", m_own, 100), MadeUpCell().add("cell", std::string(500'000, 'A'))}) {
            const Screening found = screen(cell);
            QCOMPARE(found.cleansing.verdict, Verdict::TooSmall);
            QCOMPARE(separationOf(found).groups.size(), 1U);
            QCOMPARE(callsOf(found).size(), cell.assembly().contigs.size());
        }
    }

    void copiesOfOneContigAreClean() {
        MadeUpCell cell;
        for (int copy = 0; copy < 300; ++copy) {
            cell.add("cell", m_own.substr(0, 900));
        }
        verifyCleanAndWhole(cell);
    }

    void orderNamesAndLetterCaseChangeNothing() {
        const io::Assembly original = cellWith(18'000).assembly();
        io::Assembly changed;
        for (const io::Contig& contig : original.contigs) {
            changed.contigs.push_back(
                {"x", {}, QByteArray::fromStdString(contig.sequence).toLower().toStdString(), 9.0});
        }
        std::reverse(changed.contigs.begin(), changed.contigs.end());
        const auto first = separationOf(screen(original));
        const auto second = separationOf(screen(changed));
        QVERIFY(first.contamination == second.contamination);
        QVERIFY(std::equal(
            first.contigs.begin(), first.contigs.end(), second.contigs.rbegin(),
            [](const auto& a, const auto& b) { return a.group == b.group && a.membership == b.membership; }));
    }

    void itCanBeCancelled() {
        const numerics::Progress cancelled([](double) { return false; });
        QVERIFY_THROWS_EXCEPTION(numerics::Cancelled,
                                 (void)singlecell::screenAlone(cleanCell().assembly(), {}, cancelled));
    }

    void releasedSingleCellsAreNotCalledContaminated() {
        DECANT_NEEDS_SHARED_DATA();
        const QFileInfoList files = QDir(sharedPath("data/assemblies")).entryInfoList({"GORG_*"});
        QCOMPARE(files.size(), 7);
        int warnings = 0;
        for (const QFileInfo& file : files) {
            const Verdict verdict = screen(io::readAssembly(file.filePath())).cleansing.verdict;
            QVERIFY2(verdict == Verdict::Clean || verdict == Verdict::Warning, qPrintable(file.fileName()));
            warnings += verdict == Verdict::Warning ? 1 : 0;
        }
        QCOMPARE_LE(warnings, 1);
    }

    void shatteredMixturesAreContaminated() {
        DECANT_NEEDS_SHARED_DATA();
        for (const char* file : {"data/mixtures/mix1000.fa.gz", "data/mixtures/mix1500.fa.gz"}) {
            QCOMPARE(screen(io::readAssembly(sharedPath(file))).cleansing.verdict, Verdict::Contaminated);
        }
    }

    void twoShatteredContaminantsAreNoRivalOfTheCell() {
        DECANT_NEEDS_SHARED_DATA();
        const io::Assembly assembly = io::readAssembly(sharedPath("data/mixtures/mix1000.fa.gz"));
        MadeUpCell cell;
        for (const io::Contig& contig : assembly.contigs) {
            cell.add(contig.name.startsWith("cell") ? "cell" : "foreign", contig.sequence);
        }
        verifyOnlyForeignGoes(cell, 0.75);
    }

    void aPartialCellKeepsItsPlasmids() {
        DECANT_NEEDS_SHARED_DATA();
        MadeUpCell cell;
        for (const io::Contig& replicon :
             io::readAssembly(sharedPath("data/genomes/Bacillus_anthracis_Ames_Ancestor.fna.gz")).contigs) {
            cell.add(replicon.sequence.size() > 1'000'000 ? "cell" : "plasmid", replicon.sequence.substr(0, 1'000'000),
                     9000);
        }
        QCOMPARE(cell.share("plasmid", callsOf(screen(cell)), ContigDecision::Remove), 0.0);
    }

    void aHeapOfScrapsGetsASmallPlot() {
        const Screening found = screen(cleanCell().add("scrap", m_foreign.substr(0, 600'000), 120).assembly());
        QCOMPARE(found.contigCount(), 5150);
        QCOMPARE_LE(found.published.windows.size(), 300U);
    }

    void prodegesExampleLosesItsForeignContigs() {
        DECANT_NEEDS_SHARED_DATA();
        const io::Assembly assembly =
            io::readAssembly(sharedPath("data/assemblies/ProDeGe_ex1_Bradyrhizobium_JGI_001005-E20.fna.gz"));
        const auto calls = callsOf(screen(assembly));
        const auto removedShare = [&](const QString& label) {
            double all = 0;
            double removed = 0;
            for (std::size_t index = 0; index < calls.size(); ++index) {
                const io::Contig& contig = assembly.contigs[index];
                const double bases = contig.name.contains(label) ? static_cast<double>(contig.sequence.size()) : 0;
                all += bases;
                removed += calls[index].decision == ContigDecision::Remove ? bases : 0;
            }
            return removed / all;
        };
        QCOMPARE_GE(removedShare("_contaminated_"), 0.8);
        QCOMPARE_LE(removedShare("_clean_"), 0.02);
    }
};

DECANT_TEST(SeparationTest)

} // namespace decant::tests

#include "separation_test.moc"
