#include "core/run/proposals.h"

#include "core/background/filtering/run_wording.h"
#include "core/io/taxonomy/kinship.h"

#include <algorithm>
#include <map>

namespace decant::run {
namespace {

/// The rules as they apply to one specimen type.
class RulesForType {
public:
    RulesForType(const background::RunResult& result, const ReviewRules& rules, const QString& type)
        : m_result(result), m_rules(rules) {
        const auto isType = [&](const QString& other) { return isSameSpecimenType(type, other); };
        std::vector<background::WatchedOrganism> flora;
        for (const FloraList& list : rules.flora) {
            if (!type.isEmpty() && std::any_of(list.specimenTypes.begin(), list.specimenTypes.end(), isType)) {
                for (const io::TaxonName& organism : list.organisms) {
                    flora.push_back({organism});
                }
            }
        }
        m_flora = background::Watchlist(std::move(flora));
        for (int index = 0; const StandingDismissal& dismissal : rules.dismissals) {
            if (dismissal.specimenType.isEmpty() || isType(dismissal.specimenType)) {
                m_dismissals.add(dismissal.organism, index);
            }
            ++index;
        }
    }

    /// A genus on the list does not stand for its species that are on the watchlist.
    [[nodiscard]] bool isFlora(int taxon) const {
        if (m_flora.organisms().empty()) {
            return false;
        }
        const background::Watchlist& watchlist = m_result.options.laboratory.watchlist;
        const std::optional<int> entry = m_flora.find(m_result.run.taxa[taxon]);
        return entry && watchlist.find(io::described({m_flora.organisms()[*entry].organism})) ==
                            watchlist.find(m_result.run.taxa[taxon]);
    }

    [[nodiscard]] std::optional<int> dismissalOf(const background::Finding& finding) const {
        if (m_rules.dismissals.empty() || finding.tier == background::Tier::NeverBackground || !finding.rpm) {
            return std::nullopt;
        }
        for (const int index : m_dismissals.findAll(m_result.run.taxa[finding.taxon])) {
            if (*finding.rpm <= standingDismissalReach * m_rules.dismissals[index].usualRpm) {
                return index;
            }
        }
        return std::nullopt;
    }

private:
    const background::RunResult& m_result;
    const ReviewRules& m_rules;
    background::Watchlist m_flora;
    io::TaxonIndex m_dismissals;
};

/// Flora that makes up most of a library may have overgrown, so it is put as indeterminate.
specimen::Answer proposedAnswer(const background::Finding& finding, bool onFloraList, qint64 microbialReads) {
    if (finding.result == background::TestResult::Invalid) {
        return specimen::Answer::Invalid;
    }
    if (onFloraList && finding.tier != background::Tier::NeverBackground) {
        return finding.reads > microbialReads / 2 ? specimen::Answer::Indeterminate : specimen::Answer::NormalFlora;
    }
    return finding.isFirm() ? specimen::Answer::Detected : specimen::Answer::Indeterminate;
}

std::vector<Proposal> proposalsIn(const background::SampleResult& sample, const RulesForType& rules) {
    // The internal control is no part of the specimen, and would mask an overgrowth.
    qint64 microbialReads = 0;
    for (const background::Finding& finding : sample.findings) {
        microbialReads += finding.section == background::Section::ControlOrganism ? 0 : finding.reads;
    }
    std::vector<Proposal> proposals;
    for (int index = 0; const background::Finding& finding : sample.findings) {
        if (!background::isFolded(finding.section)) {
            const bool flora = rules.isFlora(finding.taxon);
            proposals.push_back(
                {index, proposedAnswer(finding, flora, microbialReads), flora, rules.dismissalOf(finding)});
        }
        ++index;
    }
    std::stable_sort(proposals.begin(), proposals.end(), [](const Proposal& a, const Proposal& b) {
        return std::pair(weaknessOf(a.answer), a.onFloraList) < std::pair(weaknessOf(b.answer), b.onFloraList);
    });
    return proposals;
}

} // namespace

int weaknessOf(specimen::Answer answer) {
    using specimen::Answer;
    return answer == Answer::Detected ? 0 : answer == Answer::Indeterminate ? 1 : answer == Answer::Invalid ? 2 : 3;
}

Proposals proposalsFor(const background::RunResult& result, const ReviewRules& rules) {
    const std::size_t samples = result.samples.size();
    Proposals made{specimen::specimensOf(result.run), std::vector<int>(samples),
                   std::vector<std::vector<Proposal>>(samples), std::vector<QHash<int, int>>(samples)};
    made.passedEveryCheck =
        background::controlsSummary(result).tone == io::Tone::Good &&
        (result.givenModels().empty() || (background::checksTerm(result).tone == io::Tone::Good &&
                                          result.drift().verdict == background::DriftVerdict::Stable));
    const ReviewRules none;
    std::map<std::pair<bool, QString>, RulesForType> byType;
    for (int index = 0; const specimen::Specimen& specimen : made.specimens) {
        // No rule may hide what a control holds.
        const QString& type = specimen.details.type;
        const RulesForType& own =
            byType.try_emplace({specimen.isPatient, type}, result, specimen.isPatient ? rules : none, type)
                .first->second;
        for (const int sample : specimen.libraries) {
            made.specimenOf[sample] = index;
            made.ofSample[sample] = proposalsIn(result.samples[sample], own);
            for (int place = 0; const Proposal& proposal : made.ofSample[sample]) {
                made.places[sample].insert(proposal.finding, place++);
            }
        }
        ++index;
    }
    return made;
}

} // namespace decant::run
