#include "core/singlecell/extended/constants.h"

#include "core/io/files/input_file.h"
#include "core/io/files/output_file.h"

#include <QMap>

namespace decant::singlecell::extended {
namespace {

constexpr auto classifiersFile = "/classifiers.tsv";
constexpr auto housekeepingFile = "/housekeeping.txt";
constexpr auto constantsRow = "(constant)";
constexpr auto outputsRow = "(output)";

QMap<QByteArray, Classifier FittedConstants::*> classifiersByName() {
    return {{"human", &FittedConstants::human},
            {"homologues", &FittedConstants::homologues},
            {"cluster", &FittedConstants::cluster},
            {"contig", &FittedConstants::contig},
            {"assembly", &FittedConstants::assembly}};
}

QByteArrayList linesOf(const QString& path) {
    return io::openInput(path)->readAll().trimmed().split('\n');
}

} // namespace

FittedConstants readConstants(const QString& folder) {
    FittedConstants constants{HousekeepingPeptides(io::openInput(folder + housekeepingFile)->readAll())};
    for (const QByteArray& line : linesOf(folder + classifiersFile)) {
        const QByteArrayList cells = line.trimmed().split('\t');
        Classifier& classifier = constants.*classifiersByName().value(cells[0]);
        std::vector<float>& weights = cells[1] == constantsRow ? classifier.constants
                                      : cells[1] == outputsRow
                                          ? classifier.outputs
                                          : classifier.features.emplace_back(FeatureWeights{cells[1]}).weights;
        for (const QByteArray& cell : cells.mid(2)) {
            weights.push_back(cell.toFloat());
        }
    }
    return constants;
}

void writeConstants(const QString& folder, const FittedConstants& constants) {
    QByteArray text;
    for (const auto& [name, member] : classifiersByName().toStdMap()) {
        const Classifier& classifier = constants.*member;
        std::vector<FeatureWeights> rows = classifier.features;
        rows.push_back({constantsRow, classifier.constants});
        rows.push_back({outputsRow, classifier.outputs});
        for (const FeatureWeights& row : rows) {
            text += name + '\t' + row.name;
            for (const float weight : row.weights) {
                text += '\t' + QByteArray::number(weight, 'f', 5);
            }
            text += '\n';
        }
    }
    io::writeFile(folder + classifiersFile, text);
    io::writeFile(folder + housekeepingFile, constants.housekeeping.text());
}

const FittedConstants& builtInConstants() {
    static const FittedConstants constants = readConstants(":/screening");
    return constants;
}

} // namespace decant::singlecell::extended
