#include "core/singlecell/batch.h"
#include "core/singlecell/vocabulary.h"
#include "core/singlecell/wells/copies.h"
#include "tests/core/singlecell/extended/made_up_cell.h"
#include "tests/support/scratch.h"
#include "tests/support/sequences.h"
#include "tests/support/test.h"

namespace decant::tests {

class WellComparisonTest : public QObject {
    Q_OBJECT

    using Screenings = QMap<QString, singlecell::SharedScreening>;

    static QByteArray genome(int seed) {
        return QByteArray::fromStdString(madeUpGenome(seed, 0.3 + 0.04 * seed, 240'000));
    }

    static QByteArray contig(const QByteArray& name, const QByteArray& bases, int coverage) {
        return '>' + name + " cov=" + QByteArray::number(coverage) + '\n' + bases + '\n';
    }

    static QByteArray cell(const QByteArray& bases, int coverage = 100) {
        QByteArray fasta;
        for (int start = 0; start < bases.size(); start += 24'000) {
            fasta += contig("own" + QByteArray::number(start), bases.mid(start, 24'000), coverage);
        }
        return fasta;
    }

    static Screenings screen(const QMap<QString, QByteArray>& wells, const QByteArray& control = {}) {
        const Scratch scratch;
        QStringList paths;
        for (const QString& name : wells.keys()) {
            paths << scratch.write(name + ".fasta", wells[name]);
        }
        std::vector<singlecell::Sample> samples(paths.size());
        screenBatch(io::nameAssemblies(paths),
                    singlecell::Settings{.published = {.points = 30, .folds = 1},
                                         .control = control.isNull() ? QString() : scratch.write("ntc.fa", control)},
                    [&](int index, const singlecell::Sample& sample, const io::Assembly&) { samples[index] = sample; });
        Screenings screenings;
        for (const singlecell::Sample& sample : samples) {
            screenings[sample.name] = sample.screening;
        }
        return screenings;
    }

    /// The verdict, and each contig that is not kept.
    static QString outcome(const singlecell::SharedScreening& screening) {
        QString text = io::keyOf(screening->cleansing.verdict);
        for (int index = 0; index < screening->contigCount(); ++index) {
            if (const auto call = screening->cleansing.calls[index];
                call.decision != singlecell::ContigDecision::Keep) {
                text += ", " + io::keyOf(call.decision) + ' ' + screening->contigs[index].name + ' ' +
                        io::keyOf(call.reason);
            }
        }
        return text;
    }

    const QByteArray m_first = genome(1);
    const QByteArray m_second = genome(4);
    const QByteArray m_third = genome(6);
    const QByteArray m_reagent = genome(9).left(4000);

private Q_SLOTS:
    void aLeakIsRemovedAndTracedWhileItsSourceStays() {
        const QByteArray leak = mutated(reverseComplement(m_second.mid(30'000, 900)), 0.002, 1);
        const Screenings plate = screen({{"A01", cell(m_first) + contig("x", leak, 2)}, {"A02", cell(m_second)}});
        QCOMPARE(outcome(plate["A01"]), "contaminated, remove x leak");
        QCOMPARE(plate["A01"]->sharings.at(0).source + ' ' + plate["A01"]->sharings.at(0).sourceContig, "A02 own24000");
        QCOMPARE(outcome(plate["A02"]), "clean");
    }

    void assembliesThatFormNoPlateAreNotCompared() {
        const QByteArray leak = contig("x", m_second.mid(30'000, 900), 2);
        QVERIFY(screen({{"one", cell(m_first) + leak}, {"two", cell(m_second)}})["one"]->sharings.empty());
    }

    void clonesLoseNothingHoweverThinlyCovered() {
        QByteArray thin = cell(m_first.left(120'000), 5);
        for (int start = 120'000; start < 150'000; start += 2000) {
            thin += contig("piece", m_first.mid(start, 2000), 1);
        }
        const Screenings plate = screen({{"A01", thin}, {"A02", cell(m_first, 500)}, {"B01", cell(m_first)}});
        for (const singlecell::SharedScreening& well : plate) {
            QCOMPARE(outcome(well), "clean");
        }
    }

    void reagentDnaIsFoundInTheControlsOrInThreeOrganisms() {
        const QByteArray trace = contig("x", m_reagent.mid(500, 3000), 80);
        QMap<QString, QByteArray> wells{{"A01", cell(m_first) + trace},
                                        {"C05", cell(m_second) + trace},
                                        {"H11_NTC", ""},
                                        {"H12_NTC", contig("r", m_reagent, 50)}};
        const Screenings controlled = screen(wells);
        QCOMPARE(outcome(controlled["A01"]), "contaminated, remove x reagent");
        QCOMPARE(controlled["C05"]->sharings.at(0).source, "H12_NTC");
        QCOMPARE(outcome(controlled["H11_NTC"]), "control");
        wells.remove("H12_NTC");
        wells["E09"] = cell(m_third) + trace;
        QCOMPARE(outcome(screen(wells)["E09"]), "contaminated, remove x reagent");
    }

    void aPlasmidThatTwoSpeciesShareIsNotRemoved() {
        const QByteArray plasmid =
            contig("p", QByteArray::fromStdString(madeUpGenome(1, 0.34, 250'000)).right(6000), 300);
        const Screenings plate = screen({{"A01", cell(m_first) + plasmid}, {"A02", cell(genome(2)) + plasmid}});
        QVERIFY(!outcome(plate["A01"]).contains("remove"));
    }

    void whatSpillsIntoTheControlIsNotRemovedFromItsCell() {
        const QByteArray own = QByteArray::fromStdString(madeUpGenome(1, 0.34, 250'000)).right(3000);
        const Screenings plate =
            screen({{"A01", cell(m_first) + contig("x", own, 200)}, {"A02_NTC", contig("s", own, 2)}});
        QCOMPARE(outcome(plate["A01"]), "warning, review x control");
        QCOMPARE(outcome(plate["A02_NTC"]), "control, remove s leak");
    }

    void aControlHoldsForALoneAssembly() {
        const auto alone = screen({{"one", cell(m_first) + contig("x", reverseComplement(m_reagent), 30)}},
                                  contig("r", m_reagent, 30))["one"];
        QCOMPARE(outcome(alone), "contaminated, remove x reagent");
        QCOMPARE(alone->contigs.back().controlShare, 1.0F);
        QCOMPARE(outcome(screen({{"one", cell(m_first)}}, "")["one"]), "clean");
    }

    void aCopyIsMostlyTheSequence() {
        const std::string wanted = m_reagent.toStdString();
        const io::Assembly assembly{{},
                                    {{"inside", {}, (m_first.left(20'000) + m_reagent).toStdString()},
                                     {"piece", {}, reverseComplement(m_reagent.mid(1000, 900)).toStdString()}}};
        const auto copies = singlecell::wells::CopyFinder({wanted}).copiesIn(assembly);
        QCOMPARE(copies.size(), 1U);
        QCOMPARE(copies[0].contig, 1);
    }
};

DECANT_TEST(WellComparisonTest)

} // namespace decant::tests

#include "comparison_test.moc"
