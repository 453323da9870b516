#include "core/background/results/explaining.h"

#include "core/io/taxonomy/kinship.h"

#include <QHash>

#include <algorithm>

namespace decant::background {
namespace {

/// The nearest taxon above its genus that has the ending of a family or subfamily, or itself where it is above genus.
QString familyOf(const io::Taxon& taxon) {
    if (taxon.rank == io::TaxonRank::AboveGenus) {
        return taxon.name;
    }
    const auto genus = std::find_if(taxon.ancestors.begin(), taxon.ancestors.end(),
                                    [&](const io::TaxonName& above) { return above.name == taxon.genus; });
    const bool placed = genus != taxon.ancestors.end() || taxon.rank == io::TaxonRank::Genus;
    const auto family = std::find_if(std::make_reverse_iterator(genus), taxon.ancestors.rend(),
                                     [](const io::TaxonName& above) { return above.name.endsWith("ae"); });
    return placed && family != taxon.ancestors.rend() ? family->name : QString();
}

} // namespace

void explain(Finding& finding, const Explanation& explanation, bool certain) {
    const bool folds = certain && finding.tier == Tier::None;
    if (finding.result == TestResult::Detected || (folds && finding.result == TestResult::Indeterminate)) {
        finding.result = folds ? TestResult::NotDetected : TestResult::Indeterminate;
        finding.explanation = explanation;
    }
}

bool isOpenToExplanation(const Finding& finding) {
    return finding.result == TestResult::Detected ||
           (finding.result == TestResult::Indeterminate && finding.tier == Tier::None);
}

const Finding* findingIn(const SampleResult& sample, int taxon) {
    const auto found = std::partition_point(sample.findings.begin(), sample.findings.end(),
                                            [taxon](const Finding& other) { return other.taxon < taxon; });
    return found != sample.findings.end() && found->taxon == taxon ? &*found : nullptr;
}

std::vector<Kin> kinOfTaxa(const io::Cohort& run) {
    QHash<QString, int> numbers{{QString(), -1}};
    const auto numberOf = [&](const QString& name) {
        const int number = numbers.value(name, static_cast<int>(numbers.size()));
        numbers.insert(name, number);
        return number;
    };
    std::vector<Kin> kin;
    kin.reserve(run.taxa.size());
    for (const io::Taxon& taxon : run.taxa) {
        kin.push_back({numberOf(io::kinOf(taxon)), numberOf(familyOf(taxon))});
    }
    return kin;
}

} // namespace decant::background
