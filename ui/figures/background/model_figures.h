#pragma once

#include "core/background/comparison/agreement.h"
#include "core/background/comparison/ordination.h"
#include "core/background/training/coverage.h"
#include "ui/plots/figure.h"

/// The figures of one model, for the window and for reports. `taxon` is an index into Model::taxa.
namespace decant::ui {

using SharedModel = std::shared_ptr<const background::Model>;

/// A marker's id is its library's index in Model::series.
[[nodiscard]] Figure regressionFigure(const SharedModel& model, int taxon);

/// The histogram of a taxon's residuals under their normal curve.
[[nodiscard]] Figure residualFigure(const background::Model& model, int taxon);

/// The most frequent taxa against the threshold for a regression. A bar's id is its taxon.
[[nodiscard]] Figure occurrenceFigure(const SharedModel& model);

/// R² against the normality test, for the taxa that have a regression. A marker's id is its taxon.
[[nodiscard]] Figure fitQualityFigure(const SharedModel& model);

/// How well each taxon's slope agrees between groups of libraries. A marker's id is its taxon.
[[nodiscard]] Figure slopeAgreementFigure(const SharedModel& model,
                                          const std::vector<background::SlopeAgreement>& agreements);

[[nodiscard]] Figure coverageFigure(const background::Coverage& coverage);

/// The model's taxa, the most frequent first.
[[nodiscard]] std::vector<int> taxaByOccurrence(const background::Model& model);

/// A training library's reads of a taxon, in words.
[[nodiscard]] QString describeTrainingPoint(const background::Model& model, int taxon, int library);

} // namespace decant::ui
