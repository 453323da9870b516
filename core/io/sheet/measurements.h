#pragma once

#include "core/io/sheet/sample_sheet.h"
#include "core/io/sheet/units.h"

namespace decant::io {

/// A number that was measured for a library.
struct Measurement {
    QString text;                ///< As it was written.
    std::optional<double> value; ///< Positive, and not yet converted. Absent when the text is unusable.
    std::optional<Unit> unit;    ///< Absent for a bare number.
};

/// Reads the concentrations, totals and masses of a sheet, each with the unit that its cell, a "Units" column or its
/// header gives.
class Measurements {
public:
    /// Throws InputError, which may be an OpenQuestion.
    Measurements(const SampleSheet& sheet, const CohortRequest& request);

    /// Empty where the sheet has no column for the role. Throws OpenQuestion for an ambiguous number.
    [[nodiscard]] Measurement at(Role role, int row) const;

private:
    struct MeasuredColumn {
        int column = -1;
        int unitColumn = -1;
        std::optional<Unit> unit;
        DecimalMark mark = DecimalMark::Unknown;
        bool hasUngroupedThousands = false;
    };

    [[nodiscard]] MeasuredColumn describe(Role role, int column) const;
    [[nodiscard]] DecimalMark markFor(Role role, const MeasuredColumn& column, const QString& number,
                                      bool scaled) const;

    const SampleSheet& m_sheet;
    DecimalMark m_answer;
    DecimalMark m_sheetMark = DecimalMark::Unknown;
    bool m_conflicting = false;
    QMap<Role, MeasuredColumn> m_columns;
};

/// A value typed by hand, in which a point is always a decimal mark.
[[nodiscard]] Measurement typedMeasurement(Role role, const QString& text);

} // namespace decant::io
