#pragma once

#include "core/background/filtering/run_result.h"
#include "core/io/output/table.h"

namespace decant::background {

/// What validation needs to know of a filtered sample.
struct CalledSample {
    QString name;
    bool invalid = false;
    std::vector<io::Taxon> surviving; ///< Above background or unmodelled, with their strains.
};

[[nodiscard]] std::vector<CalledSample> calledSamples(const RunResult& result);

/// From calls.tsv and samples.tsv in a folder that `filter` wrote. Throws io::InputError.
[[nodiscard]] std::vector<CalledSample> readCalledSamples(const QString& folder);

/// What is known of a sample by other means.
struct Diagnosis {
    QString sample;
    bool positive = false;
    std::vector<io::TaxonName> organisms; ///< A true positive needs each of them.
};

/// The diagnoses and the organisms that a laboratory would report.
struct Reference {
    std::vector<Diagnosis> diagnoses;
    Watchlist reportable;
};

/// Reads a table with the columns sample and diagnosis, and perhaps taxid or organism. A diagnosis is positive,
/// negative or a reportable organism; rows that are empty or pending are passed over. Throws io::InputError.
[[nodiscard]] std::vector<Diagnosis> readDiagnoses(const QString& path, const Watchlist& reportable);

enum class Agreement { TruePositive, FalsePositive, TrueNegative, FalseNegative, Excluded };

struct ValidatedSample {
    QString name;
    std::optional<int> sample; ///< Index into the called samples; absent where there is none of this name.
    Agreement agreement = Agreement::Excluded;
    std::vector<io::Taxon> confirmed;   ///< Reportable calls that the diagnosis bears out.
    std::vector<io::Taxon> unconfirmed; ///< The other reportable calls.
};

struct Validation {
    std::vector<ValidatedSample> samples; ///< One for each diagnosis. Invalid and missing samples are excluded.
    QStringList undiagnosed;              ///< Samples that are not counted at all.

    [[nodiscard]] int count(Agreement agreement) const;
};

/// A sample is positive when a reportable taxon survives in it. Throws io::InputError if no diagnosis has a sample.
[[nodiscard]] Validation validate(const std::vector<CalledSample>& samples, const Reference& reference);

/// One row. Columns: tp fp tn fn excluded accuracy precision sensitivity specificity, then the bounds of each
/// measure's exact 95% interval, such as accuracy_lower and accuracy_upper.
[[nodiscard]] io::Table validationTable(const Validation& validation);

/// A row for each measure. Columns: measure value lower upper.
[[nodiscard]] io::Table measuresTable(const Validation& validation);

/// The 2 × 2 table. Columns: decant diagnosis_positive diagnosis_negative.
[[nodiscard]] io::Table contingencyTable(const Validation& validation);

/// Row i is Validation::samples[i]. Columns: sample agreement confirmed unconfirmed.
[[nodiscard]] io::Table agreementTable(const Validation& validation);

} // namespace decant::background
