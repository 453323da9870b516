#pragma once

#include "core/history/alerts.h"

namespace decant::history {

/// What some libraries add up to. Patients' libraries count one by one.
struct LibraryTally {
    qint64 samples = 0;
    qint64 detected = 0;
    qint64 invalid = 0;
    qint64 unsignedSamples = 0;
    qint64 controls = 0;
    qint64 failedControls = 0;
};

[[nodiscard]] LibraryTally tallyOf(const History& history, const std::vector<int>& libraries);

/// The values that these libraries have for a field, each once however it was typed, in order of first use.
[[nodiscard]] QStringList statedBy(const History& history, const std::vector<int>& libraries,
                                   QString LibraryRecord::*field);

/// A library's lot and assay.
[[nodiscard]] QString seriesName(const PastLibrary& library);

/// Columns: date run lot samples detected invalid controls sign_off file.
[[nodiscard]] io::Table runsTable(const SharedHistory& history, const std::vector<int>& runs);

/// Columns: run date sample type patient_id taxid name reads rpm result decision, and for people answer
/// specimen_type lot.
[[nodiscard]] io::Table hitsTable(const SharedHistory& history, const std::vector<Sighting>& hits);

/// Columns: date run since subject change alert.
[[nodiscard]] io::Table alertsTable(const SharedHistory& history, const std::vector<HistoryAlert>& alerts);

/// Columns: name blanks rpm.
[[nodiscard]] io::Table regularsTable(const SharedHistory& history, const PeriodSurvey& survey);

} // namespace decant::history
