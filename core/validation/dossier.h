#pragma once

#include "core/validation/diagnoses.h"
#include "core/validation/recorded_run.h"

namespace decant::validation {

enum class ScoredResults { Automatic, Signed };

/// A diagnosis, and the run whose sample it names.
struct PlacedDiagnosis {
    Diagnosis diagnosis;
    QString runId;         ///< Empty while no run has such a sample.
    io::SourceFile source; ///< Its table.
};

/// The organisms that make a sample positive.
struct ReportableList {
    background::Watchlist organisms;
    io::SourceFile source;
};

/// A laboratory's runs and what is known of their samples. It needs none of the files that it was made from.
/// A function that throws io::InputError leaves it as it was.
struct Dossier {
    std::vector<RecordedRun> runs;
    std::vector<PlacedDiagnosis> diagnoses;
    std::optional<ReportableList> reportable; ///< Without one, every organism of a report counts.
    ScoredResults scored = ScoredResults::Automatic;

    /// A run replaces an earlier record of itself. Diagnoses that had no run are given to the new ones.
    void addRuns(const std::vector<RecordedRun>& added);

    /// Adds the runs of saved analyses, or of folders that `filter` wrote, and gives their ids.
    QStringList readRuns(const QStringList& paths);

    /// Takes its diagnoses out too.
    void removeRun(const QString& id);

    /// Reads a table, whose rows replace the diagnoses of the runs that they name, and those that have no run. A
    /// sample that is in several runs is taken to be that of `newest`, if one of those runs alone has it.
    void readDiagnoses(const QString& path, const QStringList& newest = {});

    void readReportable(const QString& path);

    [[nodiscard]] const RecordedRun* runOf(const QString& id) const;
    [[nodiscard]] bool hasDiagnosesOf(const QString& runId) const;

    /// The runs' files, the tables of diagnoses and the reportable list, each once.
    [[nodiscard]] std::vector<io::SourceFile> sources() const;
};

/// By its exact name, or else in any letter case if that is unique. Null if there is none.
[[nodiscard]] const RecordedSample* sampleNamed(const RecordedRun& run, const QString& name);

[[nodiscard]] io::Word wordOf(ScoredResults value);

} // namespace decant::validation
