#pragma once

#include "core/background/filtering/run_result.h"
#include "core/numerics/progress.h"

#include <tuple>

namespace decant::background {

/// Whether a negative control is of a library's lot and protocol. Where the run has several, it must state them.
class BlankMatch {
public:
    explicit BlankMatch(const io::Cohort& run);

    [[nodiscard]] bool serves(const io::Library& blank, const io::Library& library) const;

private:
    bool m_severalLots;
    bool m_severalProtocols;
};

/// Tells a control that is given twice, as by pooling a run with itself, from another of the same name and total reads,
/// as subsampled runs have.
using BlankKey = std::tuple<QString, qint64, std::size_t, qint64>;
[[nodiscard]] BlankKey blankKeyOf(const io::Library& blank);

/// A cohort with nothing but its negative controls and their taxa.
[[nodiscard]] io::Cohort blanksOf(const io::Cohort& run);

/// The same of several runs, in the unit of the first.
[[nodiscard]] io::Cohort blanksOf(const std::vector<io::Cohort>& runs);

/// Fits models to the negative controls of the run and of the earlier runs, and gives each sample the one that serves
/// it, if any does.
void modelOwnBlanks(RunResult& result, const numerics::Progress& progress);

} // namespace decant::background
