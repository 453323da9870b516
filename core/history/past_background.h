#pragma once

#include "core/history/history.h"
#include "core/run/run_document.h"

/// Models and blanks from the history. They are read from their files, and an analysis stores those that it used.
namespace decant::history {

inline constexpr int recentBlankDays = 90;
inline constexpr int enoughRecentBlanks = 12;
inline constexpr int enoughTrainingBlanks = 100;

/// Gives a request the recent sound blanks of its lots, and unless a person chose its models, the models of its lots. A
/// library that states no lot gets neither. Returns what it took and what it could not read, for the user.
std::vector<io::Problem> supplyBackground(const History& history, run::RunRequest& request,
                                          const numerics::Progress& progress = {});

/// The latest sound blanks of a lot and assay, as one cohort to train on. Throws io::InputError if there are none.
[[nodiscard]] io::Cohort blanksOfLot(const History& history, const QString& lot, const QString& assay,
                                     const numerics::Progress& progress = {});

} // namespace decant::history
