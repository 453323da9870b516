#pragma once

#include "core/background/comparison/monitoring.h"
#include "core/background/filtering/compatibility.h"
#include "core/background/filtering/filter_options.h"

#include <bitset>
#include <memory>

namespace decant::background {

/// A detection of fewer reads is flagged.
inline constexpr qint64 fewestFirmReads = 3;

enum class Basis { Regression, Counts, None };
enum class Call { Background, AboveBackground, Unmodelled, Unscored };

/// Why a detection has a Z, or none.
enum class Grounds { Scored, NeverSeen, NeverBackground, NoRegression, ProteinOnly, InvalidSample };

/// A flag never changes a call.
enum class Flag { LowReads, Watchlist, CrossTalk, InNegativeControl, Extrapolated, RunWide };
inline constexpr int flagCount = 6;

/// Where a sample lists a finding, in this order. All but the first two are folded.
enum class Section { Watchlist, Other, WatchlistInBackground, RunWide, LowReads, Background, ControlOrganism };
inline constexpr int sectionCount = 7;

[[nodiscard]] constexpr bool isFolded(Section section) {
    return section > Section::Other;
}

/// One detection of one sample, and what was made of it.
struct Finding {
    int detection = 0; ///< Index into its library's detections.
    int taxon = 0;     ///< Index into the run's taxa.
    qint64 reads = 0;
    std::optional<double> rpm;
    std::optional<int> fit; ///< Index into Model::taxa.
    std::optional<double> expectedRpm;
    std::optional<double> z;
    std::optional<qint64> readsNeeded; ///< The fewest that are not background in this sample.
    Basis basis = Basis::None;
    Call call = Call::Unscored;
    Grounds grounds = Grounds::InvalidSample;
    Tier tier = Tier::None;
    std::bitset<flagCount> flags;
    bool standsOut = false; ///< Run-wide, but far above the rest of the run.
    Section section = Section::Other;

    [[nodiscard]] bool has(Flag flag) const { return flags[static_cast<std::size_t>(flag)]; }
    void set(Flag flag, bool raised) { flags[static_cast<std::size_t>(flag)] = raised; }

    /// Neither of few reads, nor explained by the rest of the run.
    [[nodiscard]] bool isFirm() const {
        return !has(Flag::LowReads) && (tier == Tier::NeverBackground || standsOut || !has(Flag::RunWide));
    }

    /// A firm finding of a watchlist organism.
    [[nodiscard]] bool isGrave() const { return isFirm() && tier != Tier::None; }

    /// Above background or unmodelled.
    [[nodiscard]] bool survives() const { return call == Call::AboveBackground || call == Call::Unmodelled; }
};

enum class SampleStatus { Ok, Caution, Invalid };

/// The first five make a sample invalid, and the rest call for caution.
enum class Concern {
    NoCounts,
    NotInSheet,
    NoTotal,
    NoCovariate,
    NoInternalControl,
    BelowRange,
    AboveRange,
    FewReads,
    NoNegativeControl,
    NoPositiveControl,
    PositiveControlFailed,
    DirtyBlank,
    Drift,
};

struct QualityReason {
    Concern concern = Concern::NoCounts;
    QString control;  ///< The control library that it is about, if any.
    QStringList taxa; ///< The organisms that it is about, if any.
};

struct SampleResult {
    SampleStatus status = SampleStatus::Ok;
    std::vector<QualityReason> reasons;
    std::optional<double> load;    ///< Its background, as a multiple of the usual. Absent where it played no part.
    std::vector<Finding> findings; ///< Every detection but the host's, in the order in which to read them.

    /// By index into the watchlist, for each organism that needs more than one read to be reported. Where several
    /// taxa of the model belong to one organism, the most that any needs.
    QMap<int, qint64> readsNeeded;
};

/// A filtered run, with all that it was computed from.
struct RunResult {
    std::shared_ptr<const Model> model;
    io::Cohort run; ///< Taxa that came without a name have the model's or the watchlist's.
    FilterOptions options;
    std::vector<Check> checks;
    Drift drift;
    std::vector<SampleResult> samples; ///< One for each library of `run`.
};

/// A taxon's ancestors, and the strains that were rolled up into it. A list that names one of them is met by the taxon.
[[nodiscard]] inline std::vector<io::TaxonName> relativesOf(const io::Taxon& taxon, const io::Detection& detection) {
    std::vector<io::TaxonName> relatives = taxon.ancestors;
    for (const io::StrainReads& row : detection.strains) {
        relatives.push_back(row.strain);
    }
    return relatives;
}

[[nodiscard]] inline bool isControl(const io::Library& library) {
    return library.type == io::LibraryType::NegativeControl || library.type == io::LibraryType::PositiveControl;
}

} // namespace decant::background
