#pragma once

#include "core/io/sheet/control_columns.h"
#include "core/io/sheet/measurements.h"

#include <QSet>

namespace decant::io {

/// A library as its row describes it, before units and the denominator are settled.
struct SheetLibrary {
    Library library;
    Measurement concentration;
    Measurement totalReads;
    QString place;
};

/// Reads the cells of a sheet's rows by their roles. Throws InputError, which may be an OpenQuestion.
class SheetRows {
public:
    /// What is assumed or left out goes to `notices`.
    SheetRows(const SampleSheet& sheet, const CohortRequest& request, std::vector<Problem>& notices);

    [[nodiscard]] bool has(Role role) const { return m_columns[role] >= 0; }
    [[nodiscard]] QString text(Role role, int row) const;
    [[nodiscard]] SheetLibrary library(int row);

private:
    /// The text, or nothing for "NA" and the like.
    [[nodiscard]] QString stated(Role role, int row) const;
    [[nodiscard]] LibraryType type(int row);
    [[nodiscard]] std::optional<LibraryType> markedType(int row);
    [[nodiscard]] LibraryType typeNamed(int row, int column);
    [[nodiscard]] LibraryType typeAnswered(const QString& word, int row, int column,
                                           std::optional<LibraryType> known = {});
    [[nodiscard]] SpecimenDetails specimen(int row, LibraryType type);
    [[nodiscard]] QDate date(Role role, int row);
    [[nodiscard]] std::optional<qint64> spikeInReads(int row);
    [[nodiscard]] QString well(int row);
    void noteOnce(const QString& topic, int row, const QString& what);
    void noteUnread(Role role, int row);

    const SampleSheet& m_sheet;
    const Grid& m_grid;
    const CohortRequest& m_request;
    std::vector<Problem>& m_notices;
    Measurements m_measurements;
    QMap<Role, int> m_columns;
    std::vector<ControlColumn> m_controlColumns;
    QMap<Role, DateOrder> m_dateOrders;
    QSet<QString> m_noted;
};

} // namespace decant::io
