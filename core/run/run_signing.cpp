#include "core/run/run_signing.h"

#include "core/io/tr.h"
#include "core/run/run_export.h"
#include "core/run/specimen_results.h"

#include <QHash>

#include <algorithm>

namespace decant::run {

review::SigningSummary signingSummary(const ReviewedRun& run, const QStringList& samples) {
    std::vector<int> undecided;
    std::vector<int> others;
    int invalid = 0;
    for (int row = 0; const ResultRow& entry : resultRows(run)) {
        if (samples.contains(run.nameOf(entry.sample))) {
            const bool open = entry.finding && run.decisionOn(*entry.finding) == Standing::Open;
            (open ? undecided : others).push_back(row);
        }
        ++row;
    }
    for (int sample = 0; sample < std::ssize(run.result().samples); ++sample) {
        invalid += samples.contains(run.nameOf(sample)) && run.outcomeOf(sample) == SampleOutcome::Invalid ? 1 : 0;
    }
    const auto open = static_cast<int>(undecided.size());
    QStringList sentences;
    if (open > 0) {
        sentences << Tr::tr("%n undecided finding(s), listed first, will be reported.", nullptr, open);
    }
    if (invalid > 0) {
        sentences << Tr::tr("%n invalid sample(s) will be signed as having no result.", nullptr, invalid);
    }
    undecided.insert(undecided.end(), others.begin(), others.end());
    return {resultsTable(run).withRows(undecided).withColumns({"sample", "outcome", "name", "reads", "decision"}), open,
            sentences.join(' ')};
}

review::Review::ContentOf signedContentOf(const std::shared_ptr<const background::RunResult>& result) {
    QHash<QString, specimen::Specimen> byLibrary;
    for (const specimen::Specimen& specimen : specimen::specimensOf(result->run)) {
        for (const QString& library : specimen::libraryNames(specimen, result->run)) {
            byLibrary.insert(library, specimen);
        }
    }
    return [result, byLibrary](const review::Review& review, const QString& name) {
        return byLibrary.contains(name) ? specimen::toJson(contentOf(ReviewedRun(result, review), byLibrary[name]))
                                        : QJsonObject();
    };
}

} // namespace decant::run
