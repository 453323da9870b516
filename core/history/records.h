#pragma once

#include "core/review/analysis_file.h"
#include "core/run/run_review.h"

#include <QDate>

#include <vector>

/// What the history keeps of a model or an analysis. The file stays the only record.
namespace decant::history {

struct LibraryRecord {
    QString name;
    QString run;        ///< Empty where the sheet names none.
    QDate date;         ///< Of its run; else of the run's last specimen; else of the analysis.
    bool dated = false; ///< Whether the date is the sheet's.
    io::LibraryType type = io::LibraryType::Sample; ///< Never Unstated.
    QString lot;
    QString assay; ///< See assayOf.
    QString patient;
    QString specimen;
    QString specimenType;
    qint64 totalReads = 0; ///< 0 where it has no counts or no total.
    qint64 microbialReads = 0;
    background::TestResult result = background::TestResult::Invalid; ///< After decisions.
    bool isSigned = false;
    bool failed = false;    ///< A control that is dirty, invalid or lacks its organisms.
    qint64 fingerprint = 0; ///< See fingerprintOf.

    [[nodiscard]] bool isPatient() const { return type == io::LibraryType::Sample; }
    [[nodiscard]] bool isBlank() const { return type == io::LibraryType::NegativeControl; }
    [[nodiscard]] double millions() const { return static_cast<double>(totalReads) / 1e6; }
};

/// The reads of one taxon in one library, and what was made of them.
struct Sighting {
    int library = 0;
    int taxon = 0;
    qint64 reads = 0;
    background::TestResult result = background::TestResult::NotDetected; ///< Before decisions.
    run::Standing decision = run::Standing::Folded;
    specimen::Answer answer = specimen::Answer::NotDetected; ///< After decisions.

    /// Whether it was put before a person, or a person took it up.
    [[nodiscard]] bool wasListed() const { return decision != run::Standing::Folded; }

    /// The answer as a result, in which normal flora is not detected.
    [[nodiscard]] background::TestResult finalResult() const;
};

/// Which sightings to read. The index keeps the last two apart, so they are quick to read for all taxa.
enum class SightingScope { All, Listed, Blanks };

/// A taxon with the words that a search finds it by, each in folded case and between line breaks.
struct TaxonRecord : io::TaxonName {
    QString names;   ///< Its present and former names.
    QString lineage; ///< Its taxid, and the names and taxids of its ancestors.
};

struct FileRecord {
    qint64 key = 0; ///< Changes whenever the file does.
    QString path;   ///< Within the laboratory's folder.
    QString id;     ///< Of an analysis.
    QDateTime created;
    qint64 trail = 0;                     ///< The length of its audit trail.
    QString modelLots;                    ///< Of a model, between commas.
    std::vector<LibraryRecord> libraries; ///< None for a model or a plate.
};

/// A file with its sightings, whose indices are into `file.libraries` and `taxa`.
struct FileContent {
    FileRecord file;
    std::vector<io::Taxon> taxa;
    std::vector<Sighting> sightings;
};

[[nodiscard]] bool isWithin(SightingScope scope, const Sighting& sighting, const FileRecord& file);

/// A positive number that is the same for the same bytes on every computer.
[[nodiscard]] qint64 keyOfBytes(const QByteArray& bytes);

/// The same for a library in every analysis of its counts, whatever the sheet says of it beyond its name.
[[nodiscard]] qint64 fingerprintOf(const io::Library& library);

/// How a library was made: its protocol, and its kit where the sheet has a column such as "extraction kit". Each kit
/// has its own background.
[[nodiscard]] QString assayOf(const io::Library& library, const QString& statedProtocol = {});

/// The date of each library, as LibraryRecord::date. `analysed` serves where the sheet has none.
[[nodiscard]] std::vector<QDate> datesOf(const io::Cohort& run, QDate analysed);

[[nodiscard]] TaxonRecord taxonRecordOf(const io::Taxon& taxon);

[[nodiscard]] FileContent contentOf(const run::ReviewedRun& run, const review::AnalysisFile& analysis);

/// Reads a model or an analysis. Throws io::InputError if it is damaged or newer.
[[nodiscard]] FileContent readContent(const QString& path);

} // namespace decant::history
