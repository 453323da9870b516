// Fits the constants of the extended single-cell method. See docs/single-cell-method.md.

#include "core/io/sequences/fasta.h"
#include "core/plate/plate_folder.h"
#include "tests/fit/fitting.h"

#include <QCoreApplication>

#include <iostream>

namespace decant::fit {
namespace {

constexpr auto usage = R"(decant-fit fit GENOMES HUMAN.fna COUNT CONSTANTS
    Fits on COUNT (100 or more) assemblies simulated from GENOMES, and writes the folder CONSTANTS.
decant-fit screen CONSTANTS ASSEMBLIES RESULTS [SHEET]
    Does what decant-cli screen does, with those constants and a small plot.
)";

int run(const QStringList& arguments) {
    if (arguments.size() == 6 && arguments[1] == "fit" && arguments[4].toInt() >= 100) {
        writeConstants(arguments[5],
                       fitConstants(readGenomes(arguments[2]), io::readAssembly(arguments[3]), arguments[4].toInt()));
        return 0;
    }
    if ((arguments.size() == 5 || arguments.size() == 6) && arguments[1] == "screen") {
        const auto constants = singlecell::extended::readConstants(arguments[2]);
        singlecell::Settings settings{.published = {.points = 10, .folds = 1, .shortestContig = 20'000},
                                      .constants = &constants};
        if (arguments.size() == 6) {
            settings.sheet = singlecell::wells::readWellSheet(arguments[5]);
        }
        plate::screenIntoFolder({arguments[3]}, settings, arguments[4]);
        return 0;
    }
    std::cerr << usage;
    return 2;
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
