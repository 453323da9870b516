#pragma once

#include "app/cli/command.h"
#include "core/io/cohort/cohort_request.h"

namespace decant::cli {

/// The INPUTS options, which every subcommand that reads counts shares.
class Inputs {
public:
    enum class SampleSheet { Required, Optional };

    /// These options, followed by the subcommand's own.
    [[nodiscard]] std::vector<Option> options(const std::vector<Option>& own = {},
                                              SampleSheet sheet = SampleSheet::Required);

    /// Reads the files, and writes notices, failures and each library's faults to standard error.
    /// Bare concentrations are in --unit, else `defaultUnit`. Throws UsageError or io::InputError.
    [[nodiscard]] io::Cohort read(io::ConcentrationUnit defaultUnit = io::ConcentrationUnit::Picomolar) const;

    /// For a result that needs no concentrations: a library that has none is not reported.
    void doWithoutConcentrations() { m_request.concentrationsNeeded = false; }
    void letBlanksSuffice() { m_request.blanksSuffice = true; }

    /// For a result that is the same for patients and controls: an unknown type is named, and stops nothing.
    void doWithoutTypes() { m_typesNeeded = false; }

private:
    [[nodiscard]] io::CohortRequest request() const;

    io::CohortRequest m_request;
    QStringList m_where;
    QStringList m_columns;
    QString m_decimalMark;
    QString m_taxonomy;
    QString m_taxaIn;
    QString m_dateOrder;
    QStringList m_types;
    bool m_typesNeeded = true;
};

/// How a subcommand that reached its result ends: UnusableFile if some count files had to be left out.
[[nodiscard]] ExitStatus statusAfter(const io::Cohort& cohort);

} // namespace decant::cli
