#pragma once

#include "core/background/model/model.h"
#include "core/io/output/table.h"

#include <memory>

namespace decant::background {

/// The cosine between (1, first) and (1, second): 1 where two slopes agree.
[[nodiscard]] double slopeCosine(double first, double second);

struct SlopePair {
    int taxon = 0; ///< Index into Model::taxa.
    double first = 0;
    double second = 0;
    double cosine = 0;
    double meanRpm = 0; ///< Over the fitted libraries.
};

/// The regressions of the common taxa, fitted to two parts of a series apart.
struct SlopeAgreement {
    QString first;  ///< The group's value in the column.
    QString second; ///< The other group's value; empty where it is all other groups together.
    std::vector<SlopePair> taxa;
    double medianCosine = 0;
};

/// One entry for two groups; with more, one for each group against the rest. None for a single group.
[[nodiscard]] std::vector<SlopeAgreement> slopeAgreement(const Model& model, const QString& column);

/// Which of two models finds a taxon common enough for a regression.
enum class HeldBy { Both, FirstOnly, SecondOnly };

struct ComparedTaxon {
    io::Taxon taxon;
    HeldBy sharing = HeldBy::Both;
    std::optional<int> first; ///< Index into the first model's taxa; absent where it never saw the taxon.
    std::optional<int> second;
    std::optional<double> cosine;
};

struct ModelComparison {
    std::shared_ptr<const Model> first;
    std::shared_ptr<const Model> second;
    std::vector<ComparedTaxon> taxa; ///< Common in either model; the shared first, then by occurrences.
};

/// Throws io::InputError if the models differ in covariate or unit, so that no one plot can hold both.
[[nodiscard]] ModelComparison compareModels(std::shared_ptr<const Model> first, std::shared_ptr<const Model> second);

/// Row i is ModelComparison::taxa[i]. Columns: taxid name sharing occurrences_1 occurrences_2 slope_1 slope_2 cosine.
[[nodiscard]] io::Table comparisonTable(const std::shared_ptr<const ModelComparison>& comparison);

} // namespace decant::background
