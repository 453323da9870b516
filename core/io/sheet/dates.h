#pragma once

#include "core/io/cohort/cohort_request.h"

namespace decant::io {

/// What a date as people write it may mean: 2025-03-04, 4.3.25, 4 Mar 2025, March 4th, 2025 or 2025年3月4日.
struct WrittenDate {
    QDate dayFirst; ///< Its value if the day stands before the month; null if it cannot.
    QDate monthFirst;
    QTime time; ///< Null where none follows.

    /// Whether it is like 03/04/2025, which has two meanings.
    [[nodiscard]] bool ambiguous() const {
        return dayFirst.isValid() && monthFirst.isValid() && dayFirst != monthFirst;
    }

    /// Its only meaning, or the one under `order`. Null if it is no date, or ambiguous and `order` does not decide.
    [[nodiscard]] QDate value(DateOrder order) const;
};

/// A year of two digits is the latest that does not put the date after `today`.
[[nodiscard]] WrittenDate parseDate(const QString& text, QDate today = QDate::currentDate());

/// The order that a header such as "DOB (dd/mm/yyyy)" states, or else that the dates of its column agree on.
[[nodiscard]] DateOrder dateOrderShownBy(const QString& header, const QStringList& cells);

} // namespace decant::io
