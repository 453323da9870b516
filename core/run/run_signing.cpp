#include "core/run/run_signing.h"

#include "core/background/vocabulary.h"
#include "core/io/saved/fields.h"
#include "core/io/tr.h"
#include "core/run/run_export.h"

#include <algorithm>

namespace decant::run {
namespace {

struct SignedFinding {
    QString taxon;
    QString name;
    qint64 reads = 0;
    Standing standing = Standing::Accepted;
};

struct SignedLibrary {
    background::SampleStatus status = background::SampleStatus::Invalid;
    SampleOutcome outcome = SampleOutcome::Invalid;
    std::vector<SignedFinding> findings;
};

} // namespace
} // namespace decant::run

namespace decant::io {

static void describe(auto& fields, Is<run::SignedFinding> auto& finding) {
    fields("taxon", finding.taxon);
    fields("name", finding.name);
    fields("reads", finding.reads);
    fields("decision", finding.standing);
}

static void describe(auto& fields, Is<run::SignedLibrary> auto& library) {
    fields("status", library.status);
    fields("outcome", library.outcome);
    fields("findings", library.findings);
}

} // namespace decant::io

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
    return [result](const review::Review& review, const QString& name) {
        const ReviewedRun run(result, review);
        const auto sample = static_cast<int>(run.names().indexOf(name));
        if (sample < 0) {
            return QJsonObject();
        }
        SignedLibrary library{result->samples[sample].status, run.outcomeOf(sample)};
        for (const background::FindingIndex index : run.listedIn(sample)) {
            const io::Taxon& taxon = result->run.taxa[run.finding(index).taxon];
            const Standing standing = run.standingOf(index);
            library.findings.push_back({taxon.key(), taxon.name, run.finding(index).reads,
                                        standing == Standing::Open ? Standing::Accepted : standing});
        }
        return io::savedFields(library);
    };
}

} // namespace decant::run
