#include "core/specimen/conclusion.h"

#include <algorithm>
#include <numeric>

namespace decant::specimen {
namespace {

Answer answerOfLibraries(const Conclusion& conclusion, const std::vector<std::size_t>& group, bool complete) {
    Answer answer = complete ? Answer::NotDetected : Answer::Invalid;
    for (const ReportedOrganism& organism : conclusion.organisms) {
        for (const std::size_t library : group) {
            const bool counts =
                organism.answer == Answer::Detected || conclusion.libraries[library].quality != Quality::Invalid;
            if (counts && organism.reads[library] > 0) {
                answer = strongerOf(organism.answer, answer);
            }
        }
    }
    return answer;
}

} // namespace

qint64 ReportedOrganism::allReads() const {
    return std::accumulate(reads.begin(), reads.end(), qint64(0));
}

std::vector<SpecimenPart> Conclusion::parts() const {
    std::vector<std::vector<std::size_t>> groups;
    for (std::size_t library = 0; library < libraries.size(); ++library) {
        const QString& protocol = libraries[library].protocol;
        const auto same = std::find_if(groups.begin(), groups.end(), [&](const auto& group) {
            return !protocol.isEmpty() && protocol.compare(libraries[group[0]].protocol, Qt::CaseInsensitive) == 0;
        });
        (same == groups.end() ? groups.emplace_back() : *same).push_back(library);
    }
    std::vector<SpecimenPart> all;
    for (const std::vector<std::size_t>& group : groups) {
        const TestedLibrary& first = libraries[group[0]];
        const bool valid = mark != Mark::Invalid && std::any_of(group.begin(), group.end(), [&](std::size_t library) {
                               const Quality quality = libraries[library].quality;
                               return quality == Quality::Passed || quality == Quality::Caution;
                           });
        all.push_back({first.protocol.isEmpty() ? first.name : first.protocol,
                       answerOfLibraries(*this, group, valid && mark == Mark::None), valid});
    }
    return all;
}

bool Conclusion::isComplete() const {
    const std::vector<SpecimenPart> all = parts();
    return mark == Mark::None && !all.empty() &&
           std::all_of(all.begin(), all.end(), [](const SpecimenPart& part) { return part.valid; });
}

Answer Conclusion::answer() const {
    std::vector<std::size_t> all(libraries.size());
    std::iota(all.begin(), all.end(), 0);
    return answerOfLibraries(*this, all, isComplete());
}

Answer strongerOf(Answer first, Answer second) {
    for (const Answer answer : {Answer::Detected, Answer::Indeterminate}) {
        if (first == answer || second == answer) {
            return answer;
        }
    }
    return second;
}

io::Word wordOf(Answer value) {
    switch (value) {
    case Answer::Detected:
        return {"detected", QT_TRANSLATE_NOOP("Tr", "Detected"), io::Tone::Alert};
    case Answer::Indeterminate:
        return {"indeterminate", QT_TRANSLATE_NOOP("Tr", "Indeterminate"), io::Tone::Caution};
    case Answer::NormalFlora:
        return {"normal_flora", QT_TRANSLATE_NOOP("Tr", "Normal flora"), io::Tone::Plain};
    case Answer::NotDetected:
        return {"not_detected", QT_TRANSLATE_NOOP("Tr", "Not detected"), io::Tone::Good};
    case Answer::Invalid:
        return {"invalid", QT_TRANSLATE_NOOP("Tr", "Invalid"), io::Tone::Caution};
    }
    return {};
}

io::Word wordOf(Mark value) {
    switch (value) {
    case Mark::None:
        return {"none", QT_TRANSLATE_NOOP("Tr", "Not marked")};
    case Mark::Invalid:
        return {"invalid", QT_TRANSLATE_NOOP("Tr", "Marked invalid"), io::Tone::Alert};
    case Mark::Repeat:
        return {"repeat", QT_TRANSLATE_NOOP("Tr", "Marked for repeat"), io::Tone::Caution};
    }
    return {};
}

io::Word wordOf(Quality value) {
    switch (value) {
    case Quality::Passed:
        return {"passed", QT_TRANSLATE_NOOP("Tr", "Passed"), io::Tone::Good};
    case Quality::Caution:
        return {"caution", QT_TRANSLATE_NOOP("Tr", "Passed with caution"), io::Tone::Caution};
    case Quality::Failed:
        return {"failed", QT_TRANSLATE_NOOP("Tr", "Failed"), io::Tone::Alert};
    case Quality::Invalid:
        return {"invalid", QT_TRANSLATE_NOOP("Tr", "Invalid"), io::Tone::Alert};
    }
    return {};
}

} // namespace decant::specimen
