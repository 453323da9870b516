#pragma once

#include "core/io/files/source_file.h"
#include "core/io/input_error.h"
#include "core/io/vocabulary.h"

#include <QMap>
#include <QString>

#include <optional>
#include <vector>

namespace decant::io {

/// A taxon by taxid, name or both.
struct TaxonName {
    QString taxid;
    QString name;

    /// What identifies the taxon between files: its taxid where it has one, else its name in any letter case.
    [[nodiscard]] QString key() const { return taxid.isEmpty() ? name.simplified().toCaseFolded() : taxid; }

    /// Its name, or "taxid 562" where it has none.
    [[nodiscard]] QString label() const;

    bool operator==(const TaxonName&) const = default;
};

struct Taxon : TaxonName {
    std::vector<TaxonName> ancestors; ///< From the root down, as far as the files tell.
    bool unresolved = false;          ///< Reads that stop at a genus or a species complex.
    bool host = false;                ///< Counts in the total, and is no finding.

    bool operator==(const Taxon&) const = default;
};

struct StrainReads {
    TaxonName strain;
    qint64 reads = 0;

    bool operator==(const StrainReads&) const = default;
};

struct Detection {
    int taxon = 0;                    ///< Index into Cohort::taxa.
    qint64 reads = 0;                 ///< One or more, strains included.
    std::vector<StrainReads> strains; ///< The rows that were rolled up into `reads`.
    std::optional<qint64> distinctMinimizers;
    bool proteinOnly = false; ///< Found by protein alignment alone, so no model applies.

    bool operator==(const Detection&) const = default;
};

enum class LibraryType { Unstated, Sample, NegativeControl, PositiveControl };

/// Molar concentrations are held in pM and mass concentrations in ng/µL. The two never convert.
enum class ConcentrationUnit { Picomolar, NanogramPerMicrolitre };

/// Where the total reads came from.
enum class Denominator { SampleSheet, Report };

/// One sequenced library: its row of the sample sheet joined to its counts.
struct Library {
    QString name;
    bool hasCounts = false; ///< True for a report with no detections too.
    bool inSheet = false;
    std::optional<qint64> totalReads;    ///< Positive. Absent when unknown or unusable.
    std::optional<double> concentration; ///< Positive, in Cohort::unit. Absent when unknown or unusable.
    std::optional<double> inputMass;     ///< Positive, in ng.
    LibraryType type = LibraryType::Unstated;
    QString run;
    QString lot;
    QString protocol;
    QMap<QString, QString> columns;    ///< Every cell of its row, by header.
    std::vector<Detection> detections; ///< In order of taxon.
    std::vector<Problem> faults;       ///< Why its counts, row, total or concentration is absent.
    QString countsName;                ///< What the count file calls it, where that is not `name`.

    bool operator==(const Library&) const = default;
};

/// The libraries of a dilution series or a run, with their counts.
struct Cohort {
    std::vector<Taxon> taxa;        ///< In an order that does not depend on the order of rows or files.
    std::vector<Library> libraries; ///< In the sheet's order, then the counts that have no row.
    ConcentrationUnit unit = ConcentrationUnit::Picomolar;
    bool unitStated = false; ///< False when bare numbers were taken to be in the default unit.
    Denominator denominator = Denominator::SampleSheet;
    QString rank;       ///< Such as "species" or "genus"; empty when the files do not say.
    QString classifier; ///< Empty when the files do not say.
    QString database;   ///< Empty when the files do not say.
    std::vector<SourceFile> sources;
    std::vector<Problem> notices; ///< What was assumed, matched loosely or passed over.
    /// Count files that could not be used while others could. A command that goes on without them exits with 1.
    std::vector<Problem> failures;

    bool operator==(const Cohort&) const = default;
};

/// "pM" or "ng/µL".
[[nodiscard]] QString unitSymbol(ConcentrationUnit unit);

/// The cohort with its libraries in order of name, so that nothing depends on the order of the sheet's rows.
[[nodiscard]] Cohort sortedByName(Cohort cohort);

/// The header in `Library::columns` that `name` means, whatever its case and punctuation; empty if there is none.
[[nodiscard]] QString findColumn(const Cohort& cohort, const QString& name);

[[nodiscard]] Word wordOf(LibraryType value);

} // namespace decant::io
