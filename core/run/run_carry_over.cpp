#include "core/run/run_carry_over.h"

#include "core/run/run_signing.h"

#include <QHash>

#include <map>

namespace decant::run {
namespace {

/// Finds what decisions are about. A sample's findings are indexed when it is first asked for.
class FindingsByItem {
public:
    explicit FindingsByItem(const ReviewedRun& run) : m_run(run), m_names(run.names()) {}

    [[nodiscard]] int sampleOf(const review::Decision& decision) const {
        return static_cast<int>(m_names.indexOf(decision.sample));
    }

    [[nodiscard]] std::optional<background::FindingIndex> find(const review::Decision& decision) {
        const int sample = sampleOf(decision);
        const auto [entry, isNew] = m_findings.try_emplace(sample);
        if (isNew && sample >= 0) {
            for (const background::FindingIndex index : background::findingsOf(m_run.result(), sample)) {
                entry->second.insert(m_run.itemOf(index), index);
            }
        }
        return entry->second.value(decision.item);
    }

private:
    const ReviewedRun& m_run;
    QStringList m_names;
    std::map<int, QHash<QString, std::optional<background::FindingIndex>>> m_findings;
};

} // namespace

review::CarryOver carryOverTo(const ReviewedRun& after, const ReviewedRun& earlier, bool newSetup) {
    const ReviewedRun before = earlier.withReview({});
    FindingsByItem findingsBefore(before);
    FindingsByItem findingsAfter(after);
    const auto applies = [&](const review::Decision& decision) {
        if (io::fromKey<RunTopic>(decision.kind) == RunTopic::Covariate) {
            const int sample = findingsAfter.sampleOf(decision);
            return sample >= 0 && after.covariateOf(sample) == decision.value.toDouble();
        }
        if (io::fromKey<RunTopic>(decision.kind) != RunTopic::Finding) {
            // A comment or a mark never passes to another patient or specimen.
            const int was = findingsBefore.sampleOf(decision);
            const int is = findingsAfter.sampleOf(decision);
            return was >= 0 && is >= 0 && before.specimenOf(was).details == after.specimenOf(is).details;
        }
        const std::optional<background::FindingIndex> old = findingsBefore.find(decision);
        const std::optional<background::FindingIndex> now = findingsAfter.find(decision);
        if (!old || !now || before.finding(*old).reads != after.finding(*now).reads) {
            return false;
        }
        return io::fromKey<Standing>(decision.value) == Standing::Reported ||
               (io::fromKey<Standing>(decision.value) == Standing::Dismissed &&
                after.standingOf(*now) == Standing::Folded) ||
               (before.standingOf(*old) == after.standingOf(*now) &&
                before.finding(*old).call == after.finding(*now).call && before.answerOn(*old) == after.answerOn(*now));
    };
    review::CarryOver carry{earlier.review().decisions(), {}, earlier.review().signedSamples()};
    std::erase_if(carry.outdated, applies);
    if (!newSetup) {
        const review::Review::ContentOf contentOf = signedContentOf(after);
        carry.changedSamples.removeIf([&](const QString& sample) {
            return contentOf(earlier.review(), sample) == earlier.review().signatures(sample).content;
        });
    }
    return carry;
}

} // namespace decant::run
