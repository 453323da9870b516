#pragma once

#include "core/io/input_error.h"

#include <QStringList>

#include <optional>
#include <vector>

/// Samples that were prepared together, and what they show about each other.
namespace decant::singlecell::wells {

struct WellPosition {
    int row = 0; ///< From 0, as is the column.
    int column = 0;

    /// Whether the largest plate, of 1,536 wells, has it.
    [[nodiscard]] bool exists() const { return row >= 0 && row < 32 && column >= 0 && column < 48; }

    /// Such as "B07".
    [[nodiscard]] QString name() const;

    /// Whether the two lie side by side, or corner to corner.
    [[nodiscard]] bool adjoins(const WellPosition& other) const;

    // NOLINTNEXTLINE(modernize-use-nullptr): the 0 that it sees is in the comparison that the compiler writes.
    auto operator<=>(const WellPosition&) const = default;
};

/// From "B7", "b07" or "B:7", up to the "AF48" of 1,536 wells.
[[nodiscard]] std::optional<WellPosition> parseWell(const QString& text);

/// A sample's place. The samples of one plate are compared with each other.
struct PlateWell {
    QString plate; ///< May be empty.
    std::optional<WellPosition> position;
    bool isControl = false; ///< A no-template control.
    QString targetTaxon;

    bool operator==(const PlateWell&) const = default;
};

struct WellSheetRow {
    QString sample; ///< Empty for the sample that has this well in its name.
    PlateWell well;
    bool isCell = false; ///< The row says so, which overrules a name such as "gram_neg_B07".

    bool operator==(const WellSheetRow&) const = default;
};

struct WellSheet {
    QString path; ///< Absolute. Empty for no sheet.
    std::vector<WellSheetRow> rows;

    bool operator==(const WellSheet&) const = default;
};

/// Reads CSV, TSV or xlsx with `sample` or `well`, and any of `plate`, `type` and `target_taxon`. Throws
/// io::InputError for any other file, a well that is none, or a sample that is listed twice.
[[nodiscard]] WellSheet readWellSheet(const QString& path);

/// Whether a file is a table of samples with their wells, types or targets, as opposed to labels for contigs.
[[nodiscard]] bool looksLikeWellSheet(const QString& path);

/// Each sample's place, from the sheet or else from its name. Nothing for a sample that is on no plate.
[[nodiscard]] std::vector<std::optional<PlateWell>> layOut(const QStringList& samples, const WellSheet& sheet = {});

/// Says which samples the sheet does not list, and which of its rows have no sample.
[[nodiscard]] std::vector<io::Problem> sheetProblems(const QStringList& samples, const WellSheet& sheet);

} // namespace decant::singlecell::wells
