#pragma once

#include "core/background/filtering/heatmap.h"
#include "core/numerics/probit.h"
#include "core/validation/dossier.h"

namespace decant::validation {

enum class Agreement { TruePositive, FalsePositive, TrueNegative, FalseNegative, Excluded };
enum class Exclusion { Missing, Unsigned, Invalid };

/// A diagnosis beside the report of its sample.
struct JudgedSample {
    Diagnosis diagnosis;
    QString runId;
    QString run;
    std::vector<int> libraries;                ///< Indices into its run's.
    Agreement agreement = Agreement::Excluded; ///< Only what is detected counts as positive.
    std::optional<Exclusion> exclusion;
    bool indeterminate = false;         ///< A negative that would be positive if indeterminate organisms counted.
    std::vector<io::Taxon> confirmed;   ///< Detected, and borne out by the diagnosis.
    std::vector<io::Taxon> unconfirmed; ///< The other detected organisms that are reportable.
};

/// The chance of detection that defines the limit.
inline constexpr double limitChance = 0.95;

struct SpikeLevel {
    double level = 0;
    int valid = 0;
    int detected = 0;
    int indeterminate = 0;
    int excluded = 0;
};

/// The samples that were spiked with one organism.
struct SpikedSeries {
    QString organism;
    QString unit;
    std::vector<SpikeLevel> levels;         ///< From the lowest.
    std::optional<numerics::ProbitFit> fit; ///< On log10 of the level. Absent where it gives no limit.

    [[nodiscard]] std::optional<double> limit() const;
    [[nodiscard]] std::optional<numerics::Interval> limitInterval() const;

    /// The lowest level at and above which every valid sample was detected.
    [[nodiscard]] std::optional<double> lowestAlwaysDetected() const;
};

struct PairCount {
    int pairs = 0;
    int agreeing = 0;
};

/// Two replicates agree when the same reportable organisms are detected in both.
struct ReplicateGroup {
    QString name;
    int valid = 0;
    int excluded = 0;
    PairCount withinRuns;
    PairCount betweenRuns;
    QStringList differences; ///< Each organism that is detected in some of them only, with their number.

    [[nodiscard]] bool isCompared() const { return valid > 1; }
    [[nodiscard]] bool agrees() const { return isCompared() && differences.isEmpty(); }
};

/// What a dossier shows.
struct Assessment {
    std::vector<JudgedSample> samples; ///< One for each diagnosis, but for those of dilution series.
    QStringList undiagnosed;           ///< Patients' specimens that no row names.
    std::vector<SpikedSeries> series;
    std::vector<ReplicateGroup> replicates;

    [[nodiscard]] int count(Agreement agreement) const;
    [[nodiscard]] int countIndeterminate(Agreement agreement) const;
};

[[nodiscard]] Assessment assess(const Dossier& dossier);

/// For the heatmap of one of its runs.
[[nodiscard]] std::vector<background::DiagnosedCall> diagnosedCallsIn(const Assessment& assessment,
                                                                      const QString& runId);

[[nodiscard]] io::Word wordOf(Agreement value);
[[nodiscard]] io::Word wordOf(Exclusion value);

} // namespace decant::validation
