#pragma once

#include "core/io/taxonomy/taxon.h"
#include "core/review/review.h"

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace decant::run {

/// The organisms that normally live where these specimens are taken.
struct FloraList {
    QStringList specimenTypes;
    std::vector<io::TaxonName> organisms;
};

/// A standing dismissal covers a finding up to this many times its usual level.
inline constexpr int standingDismissalReach = 5;

/// An organism that the laboratory dismisses in every run.
struct StandingDismissal {
    io::TaxonName organism;
    QString specimenType; ///< Empty for all.
    double usualRpm = 0;
    QString reason;
    review::Stamp made;
    review::Stamp ended; ///< Who ended it, and when. Empty while it is in force.

    [[nodiscard]] bool isInForce() const { return ended.who.isEmpty() && !ended.when.isValid(); }
};

/// How a laboratory reviews its runs. An analysis keeps the rules that it was made with.
struct ReviewRules {
    std::vector<FloraList> flora;
    std::vector<StandingDismissal> dismissals; ///< Those in force.
    bool needsSecondSignature = false;
};

/// Whatever their case, spacing and punctuation.
[[nodiscard]] bool isSameSpecimenType(const QString& first, const QString& second);

/// The rules in two files. Without the first it takes the default flora lists, which are model-labelled, and without
/// the second no standing dismissal. Throws io::InputError.
[[nodiscard]] ReviewRules readReviewRules(const QString& floraPath = {}, const QString& dismissalsPath = {});

/// The default flora lists as a file, for a laboratory to edit.
[[nodiscard]] QByteArray defaultFloraFile();

/// A saved result with the rules among its members.
[[nodiscard]] QJsonObject withRules(QJsonObject result, const ReviewRules& rules);

/// Format 1 has none. Throws io::InputError, naming `path`, if they are damaged.
[[nodiscard]] ReviewRules rulesIn(const QJsonObject& result, const QString& path);

} // namespace decant::run
