// Fits the constants of the extended single-cell method. See docs/single-cell-method.md.

#include "core/io/files/output_file.h"
#include "core/io/sequences/fasta.h"
#include "core/singlecell/extended/separation.h"
#include "tests/fit/fitting.h"

#include <QCoreApplication>
#include <QDir>

#include <iostream>

namespace decant::fit {
namespace {

using namespace singlecell::extended;

constexpr auto usage = R"(decant-fit GENOMES COUNT SOURCE.cpp
    Fits on COUNT assemblies simulated from GENOMES, and writes the constants.
decant-fit GENOMES COUNT ASSEMBLIES RESULTS
    Fits likewise, then screens ASSEMBLIES with those constants and writes the verdicts and decisions.
)";

QByteArray listOf(const std::vector<float>& values) {
    QByteArray text = "        {";
    for (std::size_t index = 0; index < values.size(); ++index) {
        text += index == 0 ? "" : index % 8 == 0 ? ",\n         " : ", ";
        text += QByteArray::number(values[index], 'f', 5) + 'F';
    }
    return text + "},\n";
}

QByteArray sourceOf(const Classifiers& classifiers) {
    QByteArray text = R"(// Written by decant-fit (tests/fit). Do not edit.
// clang-format off
#include "core/singlecell/extended/classifier.h"

namespace decant::singlecell::extended {

const Classifiers& fittedClassifiers() {
)";
    for (const auto& [name, classifier] : {std::pair("homologues", &classifiers.homologues),
                                           {"cluster", &classifiers.cluster},
                                           {"contig", &classifiers.contig},
                                           {"assembly", &classifiers.assembly}}) {
        text += QByteArray("    static const Classifier ") + name + "{\n" + listOf(classifier->weights) +
                listOf(classifier->outputs) + "    };\n";
    }
    return text + R"(    static const Classifiers all{homologues, cluster, contig, assembly};
    return all;
}

} // namespace decant::singlecell::extended
)";
}

/// Writes the columns of `decant-cli screen` that scoring needs.
void screen(const QDir& assemblies, const Classifiers& classifiers, const QDir& results) {
    const QByteArrayList verdicts{"clean", "warning", "contaminated", "too_small"};
    const QByteArrayList decisions{"keep", "review", "remove"};
    QByteArray summary = "sample\tverdict\tconfidence\n";
    for (const QFileInfo& file : assemblies.entryInfoList({"*.fasta"}, QDir::Files, QDir::Name)) {
        const io::Assembly assembly = io::readAssembly(file.filePath());
        const Separation separation = separate(assembly, classifiers);
        summary += file.baseName().toUtf8() + '\t' + verdicts[static_cast<int>(separation.verdict)] + '\t' +
                   QByteArray::number(separation.confidence) + '\n';
        QByteArray table = "contig\tdecision\tforeign\n";
        auto contig = assembly.contigs.begin();
        for (const ContigCall& call : decide(separation)) {
            table += (contig++)->name.toUtf8() + '\t' + decisions[static_cast<int>(call.decision)] + '\t' +
                     QByteArray::number(call.foreign) + '\n';
        }
        io::writeFile(results.filePath(file.baseName() + "/contigs.tsv"), table);
    }
    io::writeFile(results.filePath("summary.tsv"), summary);
}

int run(const QStringList& arguments) {
    const int count = arguments.value(2).toInt();
    if (count < 100 || (arguments.size() != 4 && arguments.size() != 5)) {
        std::cerr << usage << "COUNT is 100 or more.\n";
        return 2;
    }
    const Classifiers classifiers = fitClassifiers(readGenomes(arguments[1]), count);
    if (arguments.size() == 4) {
        io::writeFile(arguments[3], sourceOf(classifiers));
    } else {
        screen(arguments[3], classifiers, arguments[4]);
    }
    return 0;
}

} // namespace
} // namespace decant::fit

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        return decant::fit::run(QCoreApplication::arguments());
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
