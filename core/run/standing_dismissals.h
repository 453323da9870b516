#pragma once

#include "core/io/output/table.h"
#include "core/run/review_rules.h"

/// The laboratory's file of standing dismissals. It is also their log: one that ends stays, with who ended it and when.
/// Each function that takes a path throws io::InputError.
namespace decant::run {

/// Those in force and those that have ended.
[[nodiscard]] std::vector<StandingDismissal> readStandingDismissals(const QString& path);

/// As their file has them. Columns: taxid name specimen_type usual_rpm reason made_by made_on ended_by ended_on.
[[nodiscard]] io::Table standingDismissalsTable(const std::vector<StandingDismissal>& dismissals);

/// Adds to the file, or starts it. Each ends any that is in force for the same organism and specimen type.
void addStandingDismissals(const QString& path, const std::vector<StandingDismissal>& added);

/// Ends those in force for the organisms and specimen types of `chosen`.
void endStandingDismissals(const QString& path, const std::vector<StandingDismissal>& chosen,
                           const review::Stamp& ended);

} // namespace decant::run
