#include "core/plate/plate.h"

#include <algorithm>

namespace decant::plate {

QStringList namesOf(const Plate& plate) {
    QStringList names;
    for (const singlecell::Sample& sample : plate.samples) {
        names << sample.name;
    }
    return names;
}

std::vector<io::Problem> problemsOf(const Plate& plate) {
    std::vector<io::Problem> problems = singlecell::wells::sheetProblems(namesOf(plate), plate.settings.sheet);
    for (const singlecell::Sample& sample : plate.samples) {
        for (const auto& problem : {sample.screening->failure, sample.screening->labelProblem}) {
            if (problem && std::find(problems.begin(), problems.end(), *problem) == problems.end()) {
                problems.push_back(*problem);
            }
        }
    }
    return problems;
}

QStringList inputsOf(const Plate& plate) {
    QStringList paths = plate.settings.labelFiles;
    for (const singlecell::Sample& sample : plate.samples) {
        paths << sample.screening->source.path;
        if (sample.screening->labels) {
            paths << sample.screening->labels->source.path;
        }
    }
    paths << plate.settings.control << plate.settings.sheet.path;
    paths.removeAll(QString());
    paths.removeDuplicates();
    return paths;
}

} // namespace decant::plate
