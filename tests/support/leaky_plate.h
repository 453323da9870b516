#pragma once

#include "core/example/simulated_genome.h"
#include "tests/support/scratch.h"
#include "tests/support/sequences.h"

namespace decant::tests {

/// Three cells and a control in the folder "wells", with their sheet beside it. Nothing in a file's name says its well.
/// "ant" (A01) leaked the start of its contig "donor" into "bee" (A02), as "leak". "bee" and "cat" (B01) share "stray",
/// "cat" on the other strand. "cat" also has a contig "tailed", which is `tailed` and an adapter, and a scrap.
struct LeakyPlate {
    explicit LeakyPlate(const Scratch& scratch) : folder(scratch.path("wells")) {
        const auto cell = [](std::uint64_t seed, double gc) {
            return example::simulatedAssembly({{"own", seed, gc, 250'000}});
        };
        // A cell's contigs of these lengths, in its own codon usage.
        const auto ownBases = [](std::uint64_t seed, double gc, int from, int length) {
            const QByteArray more = example::simulatedAssembly({{"own", seed, gc, 500'000}});
            QByteArray bases;
            for (const QByteArray& record : fastaRecords(more)) {
                bases += record.mid(record.indexOf('\n') + 1);
            }
            return mutated(bases.mid(from, length), 0.15, 1);
        };
        const QByteArray donor = ownBases(1, 0.35, 0, 30'000);
        const QByteArray stray = ownBases(2, 0.5, 0, 3000);
        tailed = ownBases(3, 0.52, 0, 4000);
        scratch.write("wells/ant.fasta", cell(1, 0.35) + ">donor_cov_900\n" + donor + '\n');
        scratch.write("wells/bee.fasta",
                      cell(2, 0.5) + ">leak_cov_0.5\n" + donor.left(1500) + "\n>stray_cov_900\n" + stray + '\n');
        scratch.write("wells/cat.fasta",
                      cell(3, 0.52) + ">stray_cov_900\n" + reverseComplement(stray) + "\n>tailed_cov_900\n" + tailed +
                          "AGATCGGAAGAGCACACGTCTGAACTCCAGTCAC\n>scrap_cov_900\n" + randomBases(150, 7) + '\n');
        scratch.write("wells/dry.fasta", ">nothing_cov_1\n" + randomBases(700, 8) + '\n');
        sheet = scratch.write("sheet.csv", "sample,well,type\nant,A1,cell\nbee,A2,cell\ncat,B1,cell\ndry,B2,NTC\n");
    }

    QString folder;
    QString sheet;
    QByteArray tailed;
};

} // namespace decant::tests
