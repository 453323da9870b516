#pragma once

#include "core/io/cohort/cohort.h"
#include "core/io/output/table.h"
#include "core/numerics/progress.h"

#include <QStringList>

#include <cstdint>

namespace decant::background {

inline constexpr int mostOrdinatedLibraries = 5000;

struct OrdinationPoint {
    QString library;
    QString group;
    double pc1 = 0;
    double pc2 = 0;
    std::optional<double> concentration;
    std::optional<double> inputMass;
};

/// PCoA of the Bray-Curtis distances between RPM profiles, with PERMANOVA between the groups.
struct Ordination {
    std::vector<OrdinationPoint> points;
    double explained1 = 0; ///< A share of the positive eigenvalues.
    double explained2 = 0;
    std::optional<double> pseudoF; ///< Absent with one group, or with as many groups as libraries.
    std::optional<double> pValue;
};

/// A library to ordinate, which has counts and total reads. It is permuted only within its stratum.
struct GroupedLibrary {
    const io::Cohort* cohort = nullptr;
    const io::Library* library = nullptr;
    QString group;
    int stratum = 0;
    std::vector<double> amounts; ///< If given, what each detection counts for in place of its RPM.
};

/// Throws io::InputError for fewer than three libraries or more than `mostOrdinatedLibraries`.
[[nodiscard]] Ordination ordinate(const std::vector<GroupedLibrary>& libraries, std::uint64_t seed = 0,
                                  const numerics::Progress& progress = {});

/// Ordinates the libraries that have counts, total reads and a value in `column` of the sample sheet. With no column
/// they form one group. Throws io::InputError if the sheet has no such column.
[[nodiscard]] Ordination compareLibraries(const io::Cohort& cohort, const QString& column, std::uint64_t seed = 0,
                                          const numerics::Progress& progress = {});

/// The sheet's columns that split the libraries into groups worth comparing, the run's column first.
[[nodiscard]] QStringList groupingColumns(const io::Cohort& cohort);

/// Columns: sample group pc1 pc2.
[[nodiscard]] io::Table pcoaTable(const Ordination& ordination);

/// One row. Columns: n pseudo_f p_value explained_1 explained_2.
[[nodiscard]] io::Table permanovaTable(const Ordination& ordination);

} // namespace decant::background
