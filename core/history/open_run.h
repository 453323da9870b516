#pragma once

#include "core/history/alerts.h"

/// What the history says of a run that is under review. None of it is saved or reported.
namespace decant::history {

/// The alerts that the open run of History::with raises: a sentence for each rule.
[[nodiscard]] QStringList alertsOnOpenRun(const History& history, const numerics::Progress& progress = {});

/// How often other runs hold a taxon of the open run, what was decided, and the other results of the patient of the
/// run's library `sample`. It names no patient. Empty where there is no other run.
[[nodiscard]] QStringList notesOnFinding(const History& history, int sample, const io::TaxonName& taxon);

} // namespace decant::history
