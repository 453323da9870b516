#include "core/specimen/specimen_wording.h"

#include "core/io/output/table.h"
#include "core/io/tr.h"

#include <algorithm>

namespace decant::specimen {
namespace {

/// Its protocol, where that tells it from the specimen's other libraries.
QString shortNameOf(const TestedLibrary& library, const Conclusion& conclusion) {
    const auto alike =
        std::count_if(conclusion.libraries.begin(), conclusion.libraries.end(), [&](const TestedLibrary& other) {
            return other.protocol.compare(library.protocol, Qt::CaseInsensitive) == 0;
        });
    return alike == 1 && !library.protocol.isEmpty() ? library.protocol : library.name;
}

const ReportedOrganism* sameOrganismIn(const Conclusion& conclusion, const ReportedOrganism& organism) {
    const auto found =
        std::find_if(conclusion.organisms.begin(), conclusion.organisms.end(),
                     [&](const ReportedOrganism& other) { return other.taxon.key() == organism.taxon.key(); });
    return found == conclusion.organisms.end() ? nullptr : &*found;
}

QStringList organismChanges(const Conclusion& before, const Conclusion& after) {
    QStringList changes;
    for (const ReportedOrganism& organism : after.organisms) {
        const QString answer = io::termOf(organism.answer).label;
        const ReportedOrganism* earlier = sameOrganismIn(before, organism);
        if (earlier == nullptr) {
            changes << Tr::tr("%1 is added, as “%2”.").arg(organism.name, answer);
        } else if (earlier->answer != organism.answer) {
            changes << Tr::tr("%1 was “%2”, and is now “%3”.")
                           .arg(organism.name, io::termOf(earlier->answer).label, answer);
        } else if (earlier->allReads() != organism.allReads()) {
            changes << Tr::tr("The reads of %1 have changed.").arg(organism.name);
        }
    }
    for (const ReportedOrganism& organism : before.organisms) {
        if (sameOrganismIn(after, organism) == nullptr) {
            changes << Tr::tr("%1 was “%2”, and is withdrawn.").arg(organism.name, io::termOf(organism.answer).label);
        }
    }
    return changes;
}

QStringList changesBetween(const ReportContent& earlier, const ReportContent& later) {
    const Conclusion& before = earlier.conclusion;
    const Conclusion& after = later.conclusion;
    QStringList changes;
    // The earlier details may be another patient's, so they are not repeated.
    if (earlier.details != later.details) {
        changes << Tr::tr("The details of the patient or the specimen have changed.");
    }
    if (headlineOf(before) != headlineOf(after)) {
        changes << Tr::tr("The result was “%1”, and is now “%2”.").arg(headlineOf(before), headlineOf(after));
    }
    changes << organismChanges(before, after);
    if ((before.mark == Mark::Repeat) != (after.mark == Mark::Repeat)) {
        changes << (after.mark == Mark::Repeat ? Tr::tr("The test is now to be repeated.")
                                               : Tr::tr("The test is no longer to be repeated."));
    }
    if (!std::equal(before.libraries.begin(), before.libraries.end(), after.libraries.begin(), after.libraries.end(),
                    [](const TestedLibrary& a, const TestedLibrary& b) { return a.quality == b.quality; })) {
        changes << Tr::tr("The quality control has changed.");
    }
    if (before.comment != after.comment) {
        changes << Tr::tr("The comment has changed.");
    }
    return changes;
}

} // namespace

QString headlineOf(const Conclusion& conclusion) {
    const std::vector<SpecimenPart> parts = conclusion.parts();
    const Answer answer = conclusion.answer();
    if (answer != Answer::Invalid ||
        std::all_of(parts.begin(), parts.end(), [&](const SpecimenPart& part) { return part.answer == answer; })) {
        return io::termOf(answer).label;
    }
    QStringList answers;
    for (const SpecimenPart& part : parts) {
        answers << Tr::tr("%1: %2").arg(part.name, io::termOf(part.answer).label);
    }
    return answers.join(" · ");
}

QStringList explanationOf(const Conclusion& conclusion) {
    if (conclusion.mark == Mark::Invalid) {
        return {Tr::tr("The laboratory has declared this test invalid. It is not a negative result.")};
    }
    const std::vector<SpecimenPart> parts = conclusion.parts();
    QStringList failed;
    for (const SpecimenPart& part : parts) {
        if (!part.valid) {
            failed << part.name;
        }
    }
    const Answer answer = conclusion.answer();
    QStringList sentences;
    if (answer == Answer::NotDetected) {
        sentences << (conclusion.organisms.empty() ? Tr::tr("No organism is reported in this specimen.")
                                                   : Tr::tr("Only normal flora is reported in this specimen."));
    } else if (answer == Answer::Indeterminate) {
        sentences << Tr::tr("The evidence neither confirms nor excludes the organisms listed as indeterminate.");
    }
    if (failed.size() == std::ssize(parts)) {
        sentences << (answer == Answer::Invalid
                          ? Tr::tr("The test failed quality control. It is not a negative result.")
                          : Tr::tr("The test failed quality control, so other organisms may have been missed."));
    } else if (!failed.isEmpty()) {
        sentences << Tr::tr("Part of the test is invalid: %1 failed quality control. Organisms that only this part "
                            "can show may have been missed.")
                         .arg(failed.join(", "));
    }
    if (conclusion.mark == Mark::Repeat) {
        sentences << (answer == Answer::Invalid && failed.size() < std::ssize(parts)
                          ? Tr::tr("The test is to be repeated. This is not a negative result.")
                          : Tr::tr("The test is to be repeated."));
    }
    return sentences;
}

QString qualityLine(const Conclusion& conclusion) {
    QStringList libraries;
    for (const TestedLibrary& library : conclusion.libraries) {
        QString text = io::termOf(library.quality).label;
        if (!library.concerns.isEmpty()) {
            text = Tr::tr("%1 (%2)").arg(text, library.concerns.join("; "));
        }
        if (library.totalReads) {
            text = Tr::tr("%1, %2 reads").arg(text, io::displayText(*library.totalReads));
        }
        const bool named = conclusion.libraries.size() > 1 || !library.protocol.isEmpty();
        libraries << (named ? Tr::tr("%1: %2").arg(shortNameOf(library, conclusion), text) : text);
    }
    return libraries.join(" · ");
}

QString readsText(const ReportedOrganism& organism, const Conclusion& conclusion) {
    if (conclusion.libraries.size() == 1) {
        return io::displayText(organism.allReads());
    }
    QStringList counts;
    for (std::size_t library = 0; library < organism.reads.size(); ++library) {
        if (organism.reads[library] > 0) {
            counts << Tr::tr("%1 (%2)").arg(io::displayText(organism.reads[library]),
                                            shortNameOf(conclusion.libraries[library], conclusion));
        }
    }
    return counts.join(" + ");
}

QStringList amendmentOf(const SpecimenResult& result) {
    if (result.replaced.empty()) {
        return {};
    }
    const ReplacedReport& last = result.replaced.back();
    const QString replaces = result.status() == ReportStatus::Preliminary
                                 ? Tr::tr("Once signed, this report will replace report %1 of %2.")
                                 : Tr::tr("This report replaces report %1 of %2.");
    const QStringList changes = changesBetween(last.content, result.content);
    QStringList sentences{replaces.arg(result.replacedNumber(), localTimeText(last.signedAt))};
    sentences << (changes.isEmpty() ? QStringList{Tr::tr("The result is unchanged.")} : changes);
    if (!last.reason.isEmpty()) {
        sentences << Tr::tr("Reason: %1").arg(last.reason);
    }
    return sentences;
}

QString localTimeText(const QDateTime& moment) {
    return moment.isValid() ? io::displayText(moment.toLocalTime()) : QString();
}

} // namespace decant::specimen
