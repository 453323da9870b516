#pragma once

#include "core/io/cohort/cohort.h"

namespace decant::specimen {

/// The libraries that are reviewed, signed and reported as one.
struct Specimen {
    QString name;                ///< Its specimen id, or else its library's name. No other specimen of the run has it.
    std::vector<int> libraries;  ///< Indices into the cohort's, in their order.
    io::SpecimenDetails details; ///< Each from the first library that states it.
    bool isPatient = true;       ///< A control stands alone, and gets no report.
    bool idInDoubt = false;      ///< The sheet gives its specimen id to another patient too.
};

/// Puts every library in one specimen, in the order of their first libraries. Patients' libraries are joined by their
/// specimen id, in any letter case, unless the rows with that id disagree on who the patient is.
[[nodiscard]] std::vector<Specimen> specimensOf(const io::Cohort& cohort);

/// The names under which a review knows a specimen's libraries.
[[nodiscard]] QStringList libraryNames(const Specimen& specimen, const io::Cohort& cohort);

/// One for each specimen id that is in doubt.
[[nodiscard]] std::vector<io::Problem> identityProblems(const io::Cohort& cohort);

} // namespace decant::specimen
