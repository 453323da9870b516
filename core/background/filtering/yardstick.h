#pragma once

#include "core/background/filtering/run_result.h"
#include "core/background/training/count_model.h"

namespace decant::background {

/// Where a library stands on a model's scale.
struct LibraryPlace {
    Exposure stated;           ///< At its covariate, though no lower than training went.
    Exposure implied;          ///< At the covariate that its background suggests, where that is higher.
    Exposure strictest;        ///< At the highest that it allows, were it as dirty as any training library.
    int taxa = 0;              ///< Those of a series that it holds.
    double fewestExpected = 0; ///< How many it would hold, were it as clean as any training library.
    bool contradicted = false; ///< It holds so few that its covariate is not believed.
    bool barren = false;       ///< It lacks background that is certain.

    [[nodiscard]] const Exposure& believed() const { return contradicted ? implied : stated; }
};

/// Whether most of a run's libraries, and all of them together, hold too little background for their covariates.
[[nodiscard]] bool runIsContradicted(const std::vector<LibraryPlace>& places);

class Placer {
public:
    /// Keeps references to both. `fits` is for the taxa of the libraries' cohort.
    Placer(const Model& model, const std::vector<std::optional<int>>& fits);

    /// The library needs total reads and the model's covariate.
    [[nodiscard]] LibraryPlace place(const io::Library& library) const;

private:
    void placeInSeries(LibraryPlace& place, int richness) const;
    void placeAmongBlanks(LibraryPlace& place, const io::Library& library, int richness) const;

    const Model& m_model;
    const std::vector<std::optional<int>>& m_fits;
    std::vector<int> m_regulars;
};

/// One taxon's background in one library, by the fit that decides it.
class Yardstick {
public:
    /// Under the published method, the taxon needs a regression.
    Yardstick(const Model& model, int fit, const Exposure& library, Method method);
    Yardstick(const Model& model, int fit, const Exposure& library, Basis basis);

    [[nodiscard]] Basis basis() const { return m_basis; }
    [[nodiscard]] double expectedRpm() const;
    [[nodiscard]] double z(qint64 reads) const;
    [[nodiscard]] qint64 readsNeeded() const;

    /// Sets the finding's basis, expected RPM, Z and reads needed.
    void measure(Finding& finding) const;

private:
    Basis m_basis;
    Exposure m_library;
    RegressionFit m_regression;
    std::optional<numerics::NegativeBinomial> m_counts;
};

} // namespace decant::background
