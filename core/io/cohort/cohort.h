#pragma once

#include "core/io/files/source_file.h"
#include "core/io/input_error.h"
#include "core/io/taxonomy/taxon.h"

#include <QDateTime>
#include <QMap>
#include <QString>

#include <optional>
#include <vector>

namespace decant::io {

struct StrainReads {
    TaxonName strain;
    qint64 reads = 0;

    bool operator==(const StrainReads&) const = default;
};

struct Detection {
    int taxon = 0;                      ///< Index into Cohort::taxa.
    qint64 reads = 0;                   ///< One or more, strains included.
    std::vector<StrainReads> strains;   ///< The rows that were rolled up into `reads`.
    qint64 distinctMinimizers : 48 = 0; ///< 0 where the report has none. A deep run has millions of detections.
    bool proteinOnly = false;           ///< Found by protein alignment alone or nearly so, so no model applies.

    bool operator==(const Detection&) const = default;
};

enum class LibraryType { Unstated, Sample, NegativeControl, PositiveControl };

/// Molar concentrations are held in pM and mass concentrations in ng/µL. The two never convert.
enum class ConcentrationUnit { Picomolar, NanogramPerMicrolitre };

/// Where the total reads came from.
enum class Denominator { SampleSheet, Report };

/// What the sample sheet says of the specimen that a library was made from. Any part may be empty or null.
struct SpecimenDetails {
    QString patientId;
    QString patientName;
    QDate birthDate;
    QString id;
    QString type; ///< As it was written, such as "CSF".
    QDate collectionDate;
    QTime collectionTime;
    QString requester;

    bool operator==(const SpecimenDetails&) const = default;
};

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
    QMap<QString, QString> columns;     ///< Every cell of its row, by header.
    std::vector<Detection> detections;  ///< In order of taxon.
    std::vector<Problem> faults;        ///< Why its counts, row, total or concentration is absent.
    QString countsName;                 ///< What the count file calls it, where that is not `name`.
    std::optional<qint64> spikeInReads; ///< From the sheet. May be 0.
    QString plate;
    QString well; ///< A row and a column, such as "B7"; empty where the sheet names none.
    QDate runDate;
    SpecimenDetails specimen;

    /// All the reads that its classifier looked at. Absent where the format does not tell, as a plain table does not.
    std::optional<qint64> reportReads;
    /// Each read of its counts is in a detection, the host's included, or in one of these two.
    qint64 unclassifiedReads = 0; ///< Of no organism: unclassified, or at the root of the taxonomy.
    qint64 explainedReads = 0;    ///< Stop above genus, and are explained by the taxa below.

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
    QString taxonomy; ///< What completed the taxa, for people; empty in format 1.

    bool operator==(const Cohort&) const = default;
};

/// "pM" or "ng/µL".
[[nodiscard]] QString unitSymbol(ConcentrationUnit unit);

/// The reads of the library's detections that are the host.
[[nodiscard]] qint64 hostReadsOf(const Library& library, const Cohort& cohort);

/// The cohort with its libraries in order of name, so that nothing depends on the order of the sheet's rows.
[[nodiscard]] Cohort sortedByName(Cohort cohort);

/// The header in `Library::columns` that `name` means, whatever its case and punctuation; empty if there is none.
[[nodiscard]] QString findColumn(const Cohort& cohort, const QString& name);

[[nodiscard]] Word wordOf(LibraryType value);
[[nodiscard]] Word wordOf(ConcentrationUnit value);
[[nodiscard]] Word wordOf(Denominator value);

} // namespace decant::io
