#pragma once

#include "core/io/cohort/cohort.h"
#include "core/io/taxonomy/kinship.h"

#include <QDateTime>
#include <QHash>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace decant::background {

/// Both methods call a detection above background when its Z exceeds this.
inline constexpr double zLimit = 3;

/// With fewer blanks than this, a background that rests on them calls for caution.
inline constexpr int fewestSoundBlanks = 3;

/// What contaminant reads fall with. The last two are for blanks only.
enum class Covariate {
    Concentration,
    InputMass,
    SpikeIn, ///< Total reads for each read of the spike-in, of which every library has the same amount.
    None,    ///< Nothing is known but the total reads. Its value is always 1.
};

/// What a model was learned from.
enum class ModelKind { Series, Blanks };

/// How libraries were made and classified. An empty field is not stated.
struct Workflow {
    QString lot;
    QString protocol; ///< Such as "DNA" or "RNA".
    QString classifier;
    QString database;
};

/// Whose model this is. Its unit, denominator, rank and input hashes are those of Model::series.
struct ModelIdentity {
    QString laboratory;
    Workflow workflow;
    QDateTime trained; ///< In UTC.
    QString id;        ///< A UUID. Training sets it.
};

struct LeftOutLibrary {
    QString name;
    QString reason; ///< In the person's own words.

    bool operator==(const LeftOutLibrary&) const = default;
};

struct TrainingOptions {
    Covariate covariate = Covariate::Concentration; ///< For blanks, training chooses it.
    double depth = 1e7;          ///< A regression's linear range ends where it expects one read in this many.
    int minimumOccurrences = 20; ///< A taxon in fewer libraries gets no regression.
    std::vector<LeftOutLibrary> leftOut;
    std::optional<ModelKind> kind; ///< If absent, a series where the libraries make one, and else blanks.
};

/// Whether the published regression models a taxon, or why not. The extended method has a count model for all four.
enum class TaxonStatus { Regression, NotNormal, NoTrend, Rare };

/// The published fit of y = log2 RPM on x = log2 covariate.
struct RegressionFit {
    double slope = 0;
    double intercept = 0;
    double r2 = 0;
    double pValue = 1;
    double sd = 0; ///< Of y, moved along the slope to `meanX`.
    double meanX = 0;
    double meanY = 0;
    double linearLimit = 0; ///< Points of greater x were not fitted.
    std::optional<double> normalityP;

    /// The y at which Z is 0. The band of Z = ±3 lies 3 `sd` to either side.
    [[nodiscard]] double centre(double x) const { return meanY + slope * (x - meanX); }
    [[nodiscard]] double z(double x, double y) const { return (y - centre(x)) / sd; }
};

/// The extended method's fit, which uses the libraries without reads too.
struct CountFit {
    double intercept = 0; ///< log2 of the mean RPM at x = 0, in a library of the usual load.
    double slope = 0;
    double dispersion = 1; ///< The squared coefficient of variation of the RPM, the fit's own uncertainty included.

    [[nodiscard]] double centre(double x) const { return intercept + slope * x; }
};

/// The taxa that occur in equally many training libraries.
struct PrevalenceClass {
    double rpm = 0; ///< The level at the mean x that explains their occurrences.
    int taxa = 0;
};

/// Turns the number of known background taxa in a library into its load: how much background it holds, as a multiple
/// of what is usual at its x.
struct LoadScale {
    double meanX = 0;
    double slope = -1;
    std::vector<PrevalenceClass> classes;
    double lowest = 1; ///< The range of loads in training, which no library's load leaves.
    double highest = 1;
};

/// How a taxon's reads in training show that they come from no reagent. The extended method does not learn them.
enum class CarryOverSign { None, IgnoresDilution, KeepsToOneRun };

struct TaxonModel {
    int taxon = 0; ///< Index into the taxa of Model::series.
    int occurrences = 0;
    TaxonStatus status = TaxonStatus::Rare;
    std::optional<RegressionFit> regression; ///< Present for Regression and NotNormal, and often for NoTrend.
    CountFit counts;
    CarryOverSign carryOver = CarryOverSign::None;

    /// Whether the extended method scores it by the regression.
    [[nodiscard]] bool usesRegression() const {
        return status == TaxonStatus::Regression && carryOver == CarryOverSign::None;
    }
};

/// How the extended method did on training libraries that it was not fitted to.
struct CrossValidation {
    int libraries = 0;
    int falseRows = 0; ///< Detections of three reads or more that were not called background.
    int planted = 0;
    int kept = 0;
};

/// The background of one laboratory and reagent lot, with the data that it was fitted to.
struct Model {
    ModelIdentity identity;
    TrainingOptions options;
    io::Cohort series;            ///< Every library given, by name, the unusable and the left out included.
    std::vector<int> libraries;   ///< Those that were fitted, as indices into `series`.
    std::vector<TaxonModel> taxa; ///< Every taxon that they hold, host aside, in the order of `series`.
    double lowest = 0;            ///< The range of the covariate over `libraries`.
    double highest = 0;
    LoadScale load;
    ModelKind kind = ModelKind::Series;
    std::optional<CrossValidation> crossValidation; ///< Absent for under three blanks, and in format 1.

    [[nodiscard]] const io::Taxon& taxonOf(const TaxonModel& fit) const { return series.taxa[fit.taxon]; }
};

using Models = std::vector<std::shared_ptr<const Model>>;

/// The same for every copy of a model, whatever a person has named it since.
[[nodiscard]] QString idOf(const Model& model);

[[nodiscard]] std::optional<double> covariateOf(const io::Library& library, Covariate covariate);

/// Reads per million of the library's total reads, which must be known.
[[nodiscard]] double rpmOf(qint64 reads, const io::Library& library);

/// Whether a library has counts and total reads, and so RPM.
[[nodiscard]] bool hasProfile(const io::Library& library);

/// A library's reads of one taxon of its cohort; 0 where it has none.
[[nodiscard]] qint64 readsOf(const io::Library& library, int taxon);

/// Whether a detection is part of a profile: not the host, and not found by protein alone.
[[nodiscard]] bool isMicrobial(const io::Detection& detection, const io::Cohort& cohort);

/// The different values that the fitted libraries state, in any letter case.
[[nodiscard]] QStringList statedInSeries(const Model& model, const std::function<QString(const io::Library&)>& field);

/// Where the model's lots are those that its libraries state, drops any that is left out and adds any that is put back.
void followFittedLots(Model& model);

/// Whether a library of Model::series was fitted.
[[nodiscard]] bool isFitted(const Model& model, int library);

/// Whether every fitted library has an input mass.
[[nodiscard]] bool statesEveryMass(const Model& model);

/// The series with only the libraries that were fitted.
[[nodiscard]] io::Cohort fittedSeries(const Model& model);

/// Finds a model's fit for a taxon of another file.
class TaxonLookup {
public:
    explicit TaxonLookup(const Model& model);

    /// An index into Model::taxa.
    [[nodiscard]] std::optional<int> find(const io::TaxonName& taxon) const { return m_fits.find(taxon); }

private:
    io::TaxonIndex m_fits;
};

} // namespace decant::background
