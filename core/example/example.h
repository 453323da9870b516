#pragma once

#include <QStringList>

/// The built-in example. Every number and base in it is simulated, and its files and samples are named to say so.
namespace decant::example {

struct ExampleFiles {
    QString seriesCounts; ///< A dilution series of 48 libraries in two runs.
    QString seriesSamples;
    QString runCounts; ///< Eight samples and three negative controls.
    QString runSamples;
    QString cleanAssembly;
    QString contaminatedAssembly; ///< Its foreign contigs have "foreign" in their descriptions.

    [[nodiscard]] QStringList assemblies() const { return {cleanAssembly, contaminatedAssembly}; }
};

/// Where writeExample puts the files.
[[nodiscard]] ExampleFiles exampleFiles(const QString& folder);

/// Writes the example's inputs, the same each time. Sample simulated-03 holds Listeria monocytogenes, which the series
/// lacks, and simulated-06 holds Pseudomonas aeruginosa far above its background in the series.
ExampleFiles writeExample(const QString& folder);

} // namespace decant::example
