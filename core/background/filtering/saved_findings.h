#pragma once

#include "core/background/filtering/run_result.h"
#include "core/numerics/progress.h"

#include <QJsonArray>
#include <QJsonObject>

/// A run has millions of findings, of few kinds. Each kind is saved once, and each finding as the number of its kind.
/// Its RPM, expected RPM, Z and reads needed follow from the saved counts, model and exposure.
namespace decant::background {

[[nodiscard]] QJsonObject findingsJson(const RunResult& result);

/// Fills in the findings of a result that has all else. Throws io::InputError, naming `path`, if they do not fit it.
void loadFindings(RunResult& result, const QJsonObject& json, const QString& path, const numerics::Progress& progress);

/// The same from the samples of format 1, which had no results. A firm finding that was listed is detected, and any
/// other that was listed is indeterminate.
void loadFormat1Findings(RunResult& result, const QJsonArray& samples, const QString& path,
                         const numerics::Progress& progress);

} // namespace decant::background
