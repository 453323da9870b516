#include "core/example/example.h"

#include "core/example/simulated_genome.h"
#include "core/example/simulated_libraries.h"
#include "core/io/files/output_file.h"
#include "core/io/output/tsv_writer.h"

#include <QDir>

namespace decant::example {

ExampleFiles exampleFiles(const QString& folder) {
    const QDir dir(folder);
    return {dir.filePath("simulated-series-counts.tsv"), dir.filePath("simulated-series-samples.tsv"),
            dir.filePath("simulated-run-counts.tsv"),    dir.filePath("simulated-run-samples.tsv"),
            dir.filePath("simulated-clean.fasta"),       dir.filePath("simulated-contaminated.fasta")};
}

ExampleFiles writeExample(const QString& folder) {
    ExampleFiles files = exampleFiles(folder);
    const SimulatedTables series = simulatedSeries();
    io::writeTsv(files.seriesCounts, series.counts);
    io::writeTsv(files.seriesSamples, series.samples);
    const SimulatedTables run = simulatedRun();
    io::writeTsv(files.runCounts, run.counts);
    io::writeTsv(files.runSamples, run.samples);

    io::writeFile(files.cleanAssembly, simulatedAssembly({{"cell", 1, 0.45, 900'000}}));
    io::writeFile(files.contaminatedAssembly,
                  simulatedAssembly({{"cell", 2, 0.40, 900'000}, {"foreign", 3, 0.60, 150'000}}));
    return files;
}

} // namespace decant::example
