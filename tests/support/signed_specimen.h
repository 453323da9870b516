#pragma once

#include "core/specimen/specimen_result.h"

namespace decant::tests {

inline specimen::ReportedOrganism organism(const QString& taxid, const QString& name, const std::vector<qint64>& reads,
                                           specimen::Answer answer = specimen::Answer::Detected) {
    return {{{taxid, name}}, name, answer, reads};
}

inline review::Stamp stampAt(const QString& who, int hour) {
    return {who, QDateTime(QDate(2025, 3, 5), QTime(hour, 30), Qt::OffsetFromUTC, 8 * 3600)};
}

/// A CSF with one library, in which Listeria is detected.
inline specimen::SpecimenResult signedSpecimen() {
    specimen::SpecimenResult result{"S-1"};
    result.content.details = {"P-1", "Test Patient", QDate(1961, 7, 4), "S-1", "CSF", QDate(2025, 3, 3), QTime(9, 5)};
    result.content.conclusion = {{{"lib1", "DNA", specimen::Quality::Passed, 20'000'000}},
                                 {organism("1639", "Listeria monocytogenes", {412})}};
    result.run = "Run 7";
    result.runId = "run-7";
    result.signatures.first = stampAt("Reviewer A", 14);
    return result;
}

/// Makes what `result` says now an earlier report, and signs again.
inline void amend(specimen::SpecimenResult& result, const QString& reason) {
    result.replaced.push_back({result.content, result.lastSignature().when, reason});
    result.signatures = {stampAt("Reviewer A", 16), {}, result.signatures.amendments + 1};
}

} // namespace decant::tests
