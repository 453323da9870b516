#include "core/background/comparison/agreement.h"

#include "core/background/model/model_wording.h"
#include "core/background/model/sheet_columns.h"
#include "core/background/model/taxon_profile.h"
#include "core/background/training/published_fit.h"
#include "core/io/tr.h"
#include "core/numerics/descriptive.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace decant::background {
namespace {

/// Absent where either side has too few libraries with the taxon.
std::optional<SlopePair> slopesApart(const Model& model, int taxon, const QString& column, const QString& group) {
    constexpr std::size_t fewestPoints = 5;
    std::array<std::vector<double>, 2> x;
    std::array<std::vector<double>, 2> y;
    double meanRpm = 0;
    for (const ProfilePoint& point : profileOf(model, taxon, BandChoice::Regression).points) {
        const QString value = cellIn(model.series.libraries[point.library], column);
        meanRpm += std::exp2(point.y) / static_cast<double>(model.libraries.size());
        if (!value.isEmpty()) {
            const int side = value.compare(group, Qt::CaseInsensitive) == 0 ? 0 : 1;
            x[side].push_back(point.x);
            y[side].push_back(point.y);
        }
    }
    const auto first = fitRegression(x[0], y[0], model.options.depth);
    const auto second = fitRegression(x[1], y[1], model.options.depth);
    if (!first || !second || std::min(x[0].size(), x[1].size()) < fewestPoints) {
        return std::nullopt;
    }
    return SlopePair{taxon, first->slope, second->slope, slopeCosine(first->slope, second->slope), meanRpm};
}

SlopeAgreement agreementOf(const Model& model, const QString& column, const QString& group, const QString& other) {
    SlopeAgreement agreement{group, other};
    std::vector<double> cosines;
    for (int taxon = 0; taxon < std::ssize(model.taxa); ++taxon) {
        if (const auto pair = model.taxa[taxon].regression ? slopesApart(model, taxon, column, group) : std::nullopt) {
            agreement.taxa.push_back(*pair);
            cosines.push_back(pair->cosine);
        }
    }
    agreement.medianCosine = cosines.empty() ? 0 : numerics::median(cosines);
    return agreement;
}

const TaxonModel* fitAt(const Model& model, const std::optional<int>& taxon) {
    return taxon ? &model.taxa[*taxon] : nullptr;
}

bool isCommon(const TaxonModel* fit) {
    return fit != nullptr && fit->status != TaxonStatus::Rare;
}

int occurrencesOf(const TaxonModel* fit) {
    return fit != nullptr ? fit->occurrences : 0;
}

std::optional<double> slopeOf(const TaxonModel* fit) {
    return fit != nullptr && fit->regression ? std::optional(fit->regression->slope) : std::nullopt;
}

ComparedTaxon comparedTaxon(const ModelComparison& models, std::optional<int> first, std::optional<int> second) {
    const TaxonModel* a = fitAt(*models.first, first);
    const TaxonModel* b = fitAt(*models.second, second);
    ComparedTaxon compared{a != nullptr ? models.first->taxonOf(*a) : models.second->taxonOf(*b), HeldBy::Both, first,
                           second};
    if (compared.taxon.name.isEmpty() && b != nullptr) {
        compared.taxon.name = models.second->taxonOf(*b).name;
    }
    if (!isCommon(a) || !isCommon(b)) {
        compared.sharing = isCommon(a) ? HeldBy::FirstOnly : HeldBy::SecondOnly;
    }
    if (slopeOf(a) && slopeOf(b)) {
        compared.cosine = slopeCosine(*slopeOf(a), *slopeOf(b));
    }
    return compared;
}

io::Term sharingTerm(HeldBy sharing) {
    if (sharing == HeldBy::Both) {
        return {"both", Tr::tr("Both models")};
    }
    return sharing == HeldBy::FirstOnly ? io::Term{"first", Tr::tr("First model only")}
                                        : io::Term{"second", Tr::tr("Second model only")};
}

} // namespace

double slopeCosine(double first, double second) {
    return (1 + first * second) / (std::hypot(1, first) * std::hypot(1, second));
}

std::vector<SlopeAgreement> slopeAgreement(const Model& model, const QString& column) {
    const QString header = io::findColumn(model.series, column);
    QStringList groups = statedInSeries(model, [&](const io::Library& library) { return cellIn(library, header); });
    groups.sort();
    if (groups.size() == 2) {
        return {agreementOf(model, header, groups[0], groups[1])};
    }
    std::vector<SlopeAgreement> agreements;
    for (int i = 0; groups.size() > 2 && i < groups.size(); ++i) {
        agreements.push_back(agreementOf(model, header, groups[i], {}));
    }
    return agreements;
}

ModelComparison compareModels(std::shared_ptr<const Model> first, std::shared_ptr<const Model> second) {
    if (covariateTitle(*first) != covariateTitle(*second)) {
        throw io::InputError({{},
                              {},
                              Tr::tr("One model is fitted to “%1” and the other to “%2”, so they cannot be compared.")
                                  .arg(covariateTitle(*first), covariateTitle(*second)),
                              Tr::tr("Choose two models of the same quantity.")});
    }
    ModelComparison comparison{std::move(first), std::move(second)};
    const Model& a = *comparison.first;
    const Model& b = *comparison.second;
    const TaxonLookup inSecond(b);
    std::vector<bool> paired(b.taxa.size());
    for (int i = 0; i < std::ssize(a.taxa); ++i) {
        const std::optional<int> other = inSecond.find(a.taxonOf(a.taxa[i]));
        if (other) {
            paired[*other] = true;
        }
        if (isCommon(&a.taxa[i]) || isCommon(fitAt(b, other))) {
            comparison.taxa.push_back(comparedTaxon(comparison, i, other));
        }
    }
    for (int i = 0; i < std::ssize(b.taxa); ++i) {
        if (!paired[i] && isCommon(&b.taxa[i])) {
            comparison.taxa.push_back(comparedTaxon(comparison, std::nullopt, i));
        }
    }
    const auto rank = [&](const ComparedTaxon& taxon) {
        return std::pair(taxon.sharing, -occurrencesOf(fitAt(a, taxon.first)) - occurrencesOf(fitAt(b, taxon.second)));
    };
    std::stable_sort(comparison.taxa.begin(), comparison.taxa.end(),
                     [&](const ComparedTaxon& x, const ComparedTaxon& y) { return rank(x) < rank(y); });
    return comparison;
}

io::Table comparisonTable(const std::shared_ptr<const ModelComparison>& comparison) {
    using io::Cell;
    const auto at = [comparison](int row) -> const ComparedTaxon& { return comparison->taxa[row]; };
    const auto first = [=](int row) { return fitAt(*comparison->first, at(row).first); };
    const auto second = [=](int row) { return fitAt(*comparison->second, at(row).second); };
    return {
        static_cast<int>(comparison->taxa.size()),
        {{"taxid", Tr::tr("Taxid"), [at](int row) { return Cell(at(row).taxon.taxid); }},
         {"name", Tr::tr("Taxon"), [at](int row) { return Cell(displayName(at(row).taxon)); }, io::Look::Species},
         {"sharing", Tr::tr("Common in"), [at](int row) { return Cell(sharingTerm(at(row).sharing)); }},
         {"occurrences_1", Tr::tr("Occurrences 1"), [=](int row) { return Cell(qint64(occurrencesOf(first(row)))); }},
         {"occurrences_2", Tr::tr("Occurrences 2"), [=](int row) { return Cell(qint64(occurrencesOf(second(row)))); }},
         {"slope_1", Tr::tr("Slope 1"), [first](int row) { return io::cellOf(slopeOf(first(row))); }},
         {"slope_2", Tr::tr("Slope 2"), [second](int row) { return io::cellOf(slopeOf(second(row))); }},
         {"cosine", Tr::tr("Cosine"), [at](int row) { return io::cellOf(at(row).cosine); }}}};
}

} // namespace decant::background
