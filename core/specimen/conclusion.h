#pragma once

#include "core/io/cohort/cohort.h"

namespace decant::specimen {

/// What a report says of an organism (the first three), or of a specimen or a part of it (all but NormalFlora).
enum class Answer { Detected, Indeterminate, NormalFlora, NotDetected, Invalid };

/// What a reviewer may say of a whole specimen.
enum class Mark {
    None,
    Invalid, ///< It has no result, whatever was found.
    Repeat,  ///< What was found stands, but it is not negative.
};

/// From the best to the worst.
enum class Quality {
    Passed,
    Caution,
    Failed,  ///< Its findings stand, but it cannot show a negative.
    Invalid, ///< An indeterminate finding in it is named, but is no result.
};

struct TestedLibrary {
    QString name;
    QString protocol; ///< Such as "DNA" or "RNA"; empty where the sheet does not say.
    Quality quality = Quality::Passed;
    std::optional<qint64> totalReads;
    QStringList concerns; ///< A few words each, which name no organism and no other library.
};

struct ReportedOrganism {
    io::Taxon taxon; ///< Its ancestors include the strains that were rolled up into it.
    QString name;    ///< The name that a physician knows it by.
    Answer answer = Answer::Detected;
    std::vector<qint64> reads; ///< One for each of Conclusion::libraries.
    QString doubt;             ///< Why it is indeterminate, in words that name no organism and no other library.

    [[nodiscard]] qint64 allReads() const;
};

/// The libraries of one protocol, of which any that passed is enough. A library that states no protocol is a part by
/// itself, since nothing shows that another repeats it.
struct SpecimenPart {
    QString name;
    Answer answer = Answer::Invalid;
    bool valid = false; ///< A part that failed can still hold a finding.
};

/// All that is said of a specimen, and that a signature covers.
struct Conclusion {
    std::vector<TestedLibrary> libraries;
    std::vector<ReportedOrganism> organisms; ///< In the order of the report. None where it is marked invalid.
    QString comment;
    Mark mark = Mark::None;

    [[nodiscard]] std::vector<SpecimenPart> parts() const;

    /// Whether the absence of an organism means something: every part is valid, and there is no mark.
    [[nodiscard]] bool isComplete() const;

    /// A finding stands. Without one, only a complete result is negative.
    [[nodiscard]] Answer answer() const;
};

/// Detected or Indeterminate if either is, and else `second`.
[[nodiscard]] Answer strongerOf(Answer first, Answer second);

[[nodiscard]] io::Word wordOf(Answer value);
[[nodiscard]] io::Word wordOf(Mark value);
[[nodiscard]] io::Word wordOf(Quality value);

} // namespace decant::specimen
