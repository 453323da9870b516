#include "core/background/results/reasons.h"

#include "core/background/model/model_wording.h"
#include "core/background/results/explaining.h"
#include "core/io/output/table.h"
#include "core/io/tr.h"

#include <QLocale>

#include <algorithm>

namespace decant::background {
namespace {

QString readsText(qint64 reads) {
    return reads == 1 ? Tr::tr("1 read") : Tr::tr("%1 reads").arg(io::displayText(reads));
}

/// To two significant digits, as far as a background is known.
QString roughly(double value) {
    if (value < 0.1) {
        return Tr::tr("under %1").arg(QLocale().toString(0.1));
    }
    return value < 10 ? QLocale().toString(value, 'f', 1) : io::displayText(qRound64(std::min(value, 1e15)));
}

QString againstBackground(const Finding& finding) {
    const QString reads = readsText(finding.reads);
    const QString expected = roughly(finding.expectedReads());
    return finding.basis == Basis::Blanks ? Tr::tr("%1, where the blanks predict %2.").arg(reads, expected)
                                          : Tr::tr("%1, where the dilution series predicts %2.").arg(reads, expected);
}

QString withinBackground(const Finding& finding) {
    if (finding.call != Call::Background) {
        return againstBackground(finding) + ' ' +
               Tr::tr("That is within background, but this organism is always shown.");
    }
    const QString needed = io::displayText(io::cellOf(finding.readsNeeded));
    return finding.basis == Basis::Blanks
               ? Tr::tr("Within the background of the blanks; it would take %1 reads to be above it.").arg(needed)
               : Tr::tr("Within the background of the series; it would take %1 reads to be above it.").arg(needed);
}

QString unexplained(const Finding& finding) {
    if (finding.expectedRpm) {
        return againstBackground(finding);
    }
    const QString reads = readsText(finding.reads);
    switch (finding.grounds) {
    case Grounds::NeverSeen:
        return Tr::tr("%1, and none in the dilution series.").arg(reads);
    case Grounds::NotInBlanks:
        return Tr::tr("%1, and none in the blanks.").arg(reads);
    case Grounds::NeverBackground:
        return Tr::tr("%1 of an organism that is never background.").arg(reads);
    case Grounds::NoRegression:
        return Tr::tr("%1; the published method has no regression for it.").arg(reads);
    case Grounds::ProteinOnly:
        return Tr::tr("%1, found by protein alignment only, which the background does not cover.").arg(reads);
    case Grounds::InvalidSample:
        return Tr::tr("Not scored, because the sample is invalid.");
    case Grounds::NoBackground:
    case Grounds::Scored:
        break;
    }
    return Tr::tr("%1, with no model or blank to compare them with.").arg(reads);
}

/// Format 1 gave no explanation but its flags.
QString byFlags(const Finding& finding) {
    QString reason = finding.call == Call::Background ? withinBackground(finding) : unexplained(finding);
    const auto addIf = [&](Flag flag, const QString& sentence) {
        if (finding.has(flag) && finding.call != Call::Background) {
            reason += ' ' + sentence;
        }
    };
    addIf(Flag::CrossTalk,
          Tr::tr("Another library of the run has a thousand times these reads, and may be their source."));
    addIf(Flag::InNegativeControl, Tr::tr("A negative control has more than a tenth of this level."));
    addIf(Flag::RunWide, Tr::tr("It is found in much of the run."));
    addIf(Flag::LowReads, Tr::tr("So few reads are weak evidence."));
    return reason;
}

QString inBlank(const Finding& finding, const io::Library& blank) {
    const qint64 held = readsOf(blank, finding.taxon);
    const double ratio =
        finding.rpm.value_or(0) / (1e6 * static_cast<double>(held)) * static_cast<double>(blank.totalReads.value_or(0));
    return Tr::tr("%1, at %2 times the RPM of the negative control %3, which has %4.")
        .arg(readsText(finding.reads), io::displayText(ratio), blank.name, io::displayText(held));
}

QString leakedFrom(const Finding& finding, const io::Library& source) {
    const QString reads = readsText(finding.reads);
    const QString theirs = io::displayText(readsOf(source, finding.taxon));
    // It names no other patient, since it may stand in this one's report.
    return source.well.isEmpty()
               ? Tr::tr("%1, which may have leaked from another library of the run that has %2.").arg(reads, theirs)
               : Tr::tr("%1, which may have leaked from the library in well %2, which has %3.")
                     .arg(reads, source.well, theirs);
}

QString explained(const Finding& finding, const RunResult& result) {
    const auto& [cause, source, count, level] = finding.explanation;
    switch (cause) {
    case Cause::None:
    case Cause::Unscored:
        break;
    case Cause::Background:
        return withinBackground(finding);
    case Cause::NearBackground:
        return againstBackground(finding) + ' ' + Tr::tr("That is above background, but by less than tenfold.");
    case Cause::DoubtfulInput:
        return Tr::
            tr("%1: background at the stated concentration, but the library’s own background may predict as few as %2.")
                .arg(readsText(finding.reads), roughly(level));
    case Cause::NegativeControl:
        return inBlank(finding, result.run.libraries[source]);
    case Cause::Leak:
        return leakedFrom(finding, result.run.libraries[source]);
    case Cause::Relative:
        return Tr::tr("%1 beside %2 of its close relative %3, from which they may be misassigned.")
            .arg(readsText(finding.reads), io::displayText(qint64(count)), displayName(result.run.taxa[source]));
    case Cause::Community:
        if (source == finding.taxon) {
            return Tr::tr("%1; %2 other patients have it too, at a level that predicts %3 here, and the blanks do not "
                          "rule out a contaminant.")
                .arg(readsText(finding.reads), QString::number(count), roughly(level));
        }
        if (finding.result == TestResult::NotDetected && static_cast<double>(finding.reads) > clearExcess * level) {
            // It was folded for its level in other patients, and not for the prediction.
            return Tr::tr("%1; in %2 other patients it comes with %3 and others, and two or more have as much of it.")
                .arg(readsText(finding.reads), QString::number(count), displayName(result.run.taxa[source]));
        }
        return Tr::tr("%1; in %2 other patients it comes with %3 and others, whose reads here predict %4.")
            .arg(readsText(finding.reads), QString::number(count), displayName(result.run.taxa[source]),
                 roughly(level));
    case Cause::FewReads:
        return Tr::tr("%1, under the threshold of %2.").arg(readsText(finding.reads), io::displayText(qint64(count)));
    case Cause::Strays:
        return Tr::tr("%1, which can be chance in a library that has %2 stray taxa of one or two reads.")
            .arg(readsText(finding.reads), io::displayText(qint64(count)));
    case Cause::ControlOrganism:
        return Tr::tr("%1 of the internal control.").arg(readsText(finding.reads));
    case Cause::Format1:
        return byFlags(finding);
    }
    return unexplained(finding);
}

} // namespace

QString reasonFor(const Finding& finding, const RunResult& result) {
    const QString reason = explained(finding, result);
    return result.run.taxa[finding.taxon].unresolved && !isFolded(finding.section)
               ? reason + ' ' + Tr::tr("The reads fit several species.")
               : reason;
}

} // namespace decant::background
