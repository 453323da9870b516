#pragma once

#include "core/background/comparison/monitoring.h"
#include "core/background/filtering/compatibility.h"
#include "core/background/filtering/filter_options.h"

#include <QMap>
#include <QStringList>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace decant::background {

enum class Basis : std::uint8_t { Regression, Counts, Blanks, None };

/// A detection against the reagent background alone. It depends on no other patient.
enum class Call : std::uint8_t { Background, AboveBackground, Unmodelled, Unscored };

/// Why a detection has its call.
enum class Grounds : std::uint8_t {
    Scored,
    NeverSeen,
    NotInBlanks,
    NoBackground, ///< There is neither a model nor a blank.
    NeverBackground,
    NoRegression,
    ProteinOnly,
    InvalidSample,
};

/// A flag changes neither a call nor a result.
enum class Flag : std::uint8_t { LowReads, Watchlist, CrossTalk, InNegativeControl, Extrapolated, RunWide };

/// The result of a finding, or of a sample.
enum class TestResult : std::uint8_t {
    Detected,      ///< Nothing known explains it.
    Indeterminate, ///< It matters, but it is weak or something could explain it. Always listed.
    NotDetected,   ///< Explained, and folded.
    Invalid,       ///< A sample with no result, or a finding in one that could not be scored.
};

/// What explains a finding, or could. Each says what the members of its Explanation hold.
enum class Cause : std::uint8_t {
    None,
    Background,
    NearBackground,  ///< Above it, but by less than tenfold.
    DoubtfulInput,   ///< Background only at a concentration that is not believed. level: the reads expected otherwise.
    NegativeControl, ///< source: that library.
    Leak,            ///< source: the library that it may have come from.
    Relative,        ///< source: that taxon. count: its reads.
    Community,       ///< source: its closest companion, or itself. count: other patients that hold it. level: expected.
    FewReads,        ///< count: the threshold.
    Strays,          ///< count: the library's stray taxa.
    ControlOrganism,
    Unscored,
    Format1, ///< Read from an analysis that had only sections and flags.
};

struct Explanation {
    Cause cause = Cause::None;
    int source = -1;
    int count = 0;
    float level = 0;
};

/// Where a sample lists a finding, in this order.
enum class Section : std::uint8_t {
    Watchlist,
    Other,
    WatchlistInBackground,
    RunWide,
    Shadow,
    LowReads,
    Background,
    ControlOrganism,
};
inline constexpr int sectionCount = 8;

[[nodiscard]] constexpr bool isFolded(Section section) {
    return section != Section::Watchlist && section != Section::Other;
}

/// One detection of one sample, and what was made of it.
struct Finding {
    int detection = 0; ///< Index into its library's detections.
    int taxon = 0;     ///< Index into the run's taxa.
    qint64 reads = 0;
    std::optional<double> rpm;
    std::optional<int> fit; ///< Index into the taxa of its sample's model.
    std::optional<double> expectedRpm;
    std::optional<double> z;
    std::optional<qint64> readsNeeded; ///< The fewest that are not background in this sample.
    Basis basis = Basis::None;
    Call call = Call::Unscored;
    Grounds grounds = Grounds::InvalidSample;
    std::uint8_t flags = 0;
    TestResult result = TestResult::Detected;
    Section section = Section::Other;
    Tier tier = Tier::None;
    Explanation explanation;

    [[nodiscard]] bool has(Flag flag) const { return (flags >> static_cast<int>(flag) & 1) != 0; }
    void set(Flag flag, bool raised) { flags |= static_cast<std::uint8_t>(raised ? 1 << static_cast<int>(flag) : 0); }

    [[nodiscard]] bool isFirm() const { return result == TestResult::Detected; }

    /// A watchlist organism that is detected.
    [[nodiscard]] bool isGrave() const { return isFirm() && tier != Tier::None; }

    /// Its call is above background or unmodelled.
    [[nodiscard]] bool survives() const { return call == Call::AboveBackground || call == Call::Unmodelled; }

    /// The reads that the background alone would give; 0 where it has no level.
    [[nodiscard]] double expectedReads() const {
        return static_cast<double>(reads) * expectedRpm.value_or(0) / rpm.value_or(1);
    }
};

enum class SampleStatus { Ok, Caution, Invalid };

enum class Concern {
    NoCounts,
    NotInSheet,
    NoTotal,
    NoCovariate,
    NoModel,
    NoInternalControl,
    FewReads,
    ShortReport,
    LacksBackground,
    NoSpikeIn,
    BelowRange,
    AboveRange,
    DoubtfulInput,
    NoNegativeControl,
    FewBlanks,
    NoPositiveControl,
    PositiveControlFailed,
    DirtyBlank,
    BlankHoldsFinding,
    Drift,
};

/// What a concern does to a sample.
enum class Consequence {
    NotScored,  ///< It is invalid.
    NoNegative, ///< Its findings stand, and it is invalid without one.
    Caution,
};

[[nodiscard]] Consequence consequenceOf(Concern concern);

struct QualityReason {
    Concern concern = Concern::NoCounts;
    QString control;   ///< The control library that it is about, if any.
    QStringList taxa;  ///< The organisms that it is about, if any.
    double figure = 0; ///< The number in its sentence, if any.
};

struct SampleResult {
    SampleStatus status = SampleStatus::Ok;
    TestResult result = TestResult::NotDetected; ///< That of its strongest finding; Invalid where the status is.
    std::vector<QualityReason> reasons;
    std::optional<int> model;       ///< Index into RunResult::models. Absent where none fits, or it has no blank.
    std::optional<double> scoredAt; ///< log2 of the covariate at which its model scored it.
    std::optional<double> load;     ///< Its background, as a multiple of the usual. Absent where it played no part.
    std::vector<Finding> findings;  ///< Every detection but the host's, in the order in which to read them.

    /// By index into the watchlist, for each organism that needs more than one read to be reported. Where several
    /// taxa of the model belong to one organism, the most that any needs.
    QMap<int, qint64> readsNeeded;

    bool unproven = false; ///< Nothing but a finding can show that the library worked. Never so in format 1.

    /// Adds a reason, unless it has it, and gives the status that the reason calls for at the least.
    void add(const QualityReason& reason);
    [[nodiscard]] bool has(Concern concern) const;
    [[nodiscard]] bool has(Consequence consequence) const;

    /// False where nothing shows that the library worked. Dismissing its findings then leaves it invalid.
    [[nodiscard]] bool canBeNegative() const { return status != SampleStatus::Invalid && !unproven; }
};

/// A background as one run used it.
struct AppliedModel {
    std::shared_ptr<const Model> model;
    bool ownBlanks = false;    ///< Made for this run from its negative controls, and any earlier ones.
    std::vector<Check> checks; ///< Against the libraries that took it, or all if none did. Empty for own blanks.
    Drift drift;
    std::vector<std::optional<int>> fits; ///< For each taxon of the run, an index into Model::taxa.
};

/// A taxon that many patients of a run hold above the reagent background, or that comes with their community.
struct CommonTaxon {
    int taxon = 0;    ///< Index into the run's taxa.
    int patients = 0; ///< Those whose call is not background: the detected, the indeterminate and the explained.
    int detected = 0;
    int indeterminate = 0;
    int blanks = 0; ///< The negative controls that hold it.
    double medianReads = 0;
    qint64 mostReads = 0;

    /// False where it is detected in three patients, or in half of those that hold it, as in an outbreak.
    bool likeContamination = false;
};

/// A filtered run, with all that it was computed from.
struct RunResult {
    std::vector<AppliedModel> models; ///< Those given, in their order; with none given, those made from blanks.
    io::Cohort run;                   ///< Taxa that came without a name have a model's or the watchlist's.
    FilterOptions options;
    std::vector<SampleResult> samples;   ///< One for each library of `run`.
    std::vector<CommonTaxon> commonTaxa; ///< Those unlike contamination first, then the most widespread.

    /// Null where the sample has none.
    [[nodiscard]] const Model* modelOf(int sample) const;

    /// What to filter this run with again.
    [[nodiscard]] Models givenModels() const;

    /// What a sample is scaled by, or would be by a model.
    [[nodiscard]] Covariate covariateOf(int sample) const;

    /// The drift of the model that has drifted, else of one that was tested, else of the first.
    [[nodiscard]] const Drift& drift() const;
};

/// Those that a sample took.
[[nodiscard]] std::vector<const AppliedModel*> modelsInUse(const RunResult& result);

/// A taxon's ancestors, and the strains that were rolled up into it. A list that names one of them is met by the taxon.
[[nodiscard]] std::vector<io::TaxonName> relativesOf(const io::Taxon& taxon, const io::Detection& detection);

[[nodiscard]] inline bool isControl(const io::Library& library) {
    return library.type == io::LibraryType::NegativeControl || library.type == io::LibraryType::PositiveControl;
}

} // namespace decant::background
