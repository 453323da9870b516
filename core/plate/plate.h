#pragma once

#include "core/plate/genome_quality.h"
#include "core/singlecell/batch.h"

#include <QJsonObject>

namespace decant::plate {

/// The results of screening some assemblies in one way.
struct Plate {
    singlecell::Settings settings;
    std::vector<singlecell::Sample> samples;
    std::vector<GenomeQuality> qualities; ///< Of the assemblies that other tools have measured.
};

[[nodiscard]] QStringList namesOf(const Plate& plate);

/// Every file that the results came from.
[[nodiscard]] QStringList inputsOf(const Plate& plate);

/// Failures, and problems with the sheet and the labels, each once.
[[nodiscard]] std::vector<io::Problem> problemsOf(const Plate& plate);

/// The result of an analysis file, as docs/plate-format.md describes. Nothing is rounded.
[[nodiscard]] QJsonObject plateToJson(Plate plate);

/// Throws io::InputError, naming `path`, if the content does not hold together.
[[nodiscard]] Plate plateFromJson(const QJsonObject& json, const QString& path);

} // namespace decant::plate
