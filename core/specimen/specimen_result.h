#pragma once

#include "core/review/review.h"
#include "core/specimen/conclusion.h"

#include <QJsonObject>

namespace decant::specimen {

/// Whose result it is, and what it says.
struct ReportContent {
    io::SpecimenDetails details;
    Conclusion conclusion;

    /// The sheet's specimen id, or else the name of its library.
    [[nodiscard]] QString specimenId() const;
};

/// A report that was signed, and later amended.
struct ReplacedReport {
    ReportContent content;
    QDateTime signedAt;
    QString reason; ///< Why it was amended.
};

enum class ReportStatus { Preliminary, Final, Corrected };

/// A patient's specimen as a physician or an information system gets it. It holds nothing that was dismissed, other
/// than in `replaced`, and nothing of another specimen.
struct SpecimenResult {
    QString name;
    ReportContent content;
    bool idInDoubt = false;

    QString run;
    QString runId;
    QDateTime analysed;
    QString program;    ///< The version of Decant that computed it.
    QString laboratory; ///< As its model has it; may be empty.
    QString comparison; ///< What its reads were compared with, in a sentence.

    review::Signatures signatures;
    bool needsSecondSignature = false;
    std::vector<ReplacedReport> replaced; ///< The oldest first.

    [[nodiscard]] const io::SpecimenDetails& details() const { return content.details; }
    [[nodiscard]] const Conclusion& conclusion() const { return content.conclusion; }

    /// Preliminary until it has every signature that it needs.
    [[nodiscard]] ReportStatus status() const;

    /// The second signature, or else the first. Empty if it has none.
    [[nodiscard]] review::Stamp lastSignature() const {
        return signatures.second.value_or(signatures.first.value_or(review::Stamp()));
    }

    /// Such as "3F9A12C4E0". It stays through amendments, unless they correct whose result it is.
    [[nodiscard]] QString orderNumber() const;

    /// The order number and the version, such as "3F9A12C4E0-2".
    [[nodiscard]] QString reportNumber() const;

    /// The number of the last of `replaced`; empty if there is none.
    [[nodiscard]] QString replacedNumber() const;

    /// The organisms of the replaced reports that this one lacks, each once.
    [[nodiscard]] std::vector<ReportedOrganism> withdrawn() const;
};

[[nodiscard]] io::Word wordOf(ReportStatus value);

/// As a signature keeps it: without the words that depend on the language.
[[nodiscard]] QJsonObject toJson(const ReportContent& content);

/// Throws io::InputError, naming `path`, if it is damaged.
[[nodiscard]] ReportContent reportContentFromJson(const QJsonObject& json, const QString& path);

} // namespace decant::specimen
