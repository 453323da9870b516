#pragma once

#include "core/background/filtering/run_result.h"

#include <QHash>

#include <vector>

namespace decant::background {

/// For each of the libraries, a number from 0 upwards that the libraries of one patient share.
[[nodiscard]] std::vector<int> patientNumbersOf(const io::Cohort& run, const std::vector<int>& libraries);

/// Compares a finding with the same taxon in the other patients of a group. A patient with several libraries counts
/// once. Reagent contamination is in all of them, at like levels once each library's share of background is allowed
/// for.
class OtherPatients {
public:
    /// Keeps a reference to `result`. `samples` are scored patients' libraries of one lot and protocol, ascending.
    OtherPatients(const RunResult& result, std::vector<int> samples);

    /// How many patients each finding is compared with.
    [[nodiscard]] int count() const { return static_cast<int>(m_reach.size()) - 1; }

    /// How many of them have a read of the taxon.
    [[nodiscard]] int holders(int sample, int taxon);

    /// The reads that `share` of them have at the least, scaled to this sample. A patient whose library is too shallow
    /// to show one read at the finding's level is passed over. Absent where that leaves none.
    [[nodiscard]] std::optional<double> readsReachedBy(double share, int sample, const Finding& finding);

private:
    [[nodiscard]] int patientOf(int sample) const;
    [[nodiscard]] const std::vector<double>& levelsOf(int taxon);

    const RunResult& m_result;
    std::vector<int> m_samples;
    std::vector<int> m_patients;              ///< For each of the samples.
    std::vector<double> m_sampleReach;        ///< For each of the samples.
    std::vector<double> m_reach;              ///< For each patient, the greatest.
    QHash<int, std::vector<double>> m_levels; ///< By taxon, then by patient: reads over reach.
};

/// How many reads a scored sample has of any reagent contaminant, on a scale that the samples of one model share.
[[nodiscard]] double reachOf(const RunResult& result, int sample);

} // namespace decant::background
