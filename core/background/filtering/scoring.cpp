#include "core/background/filtering/scoring.h"

#include "core/background/filtering/yardstick.h"
#include "core/background/training/fitting.h"
#include "core/numerics/parallel.h"

#include <algorithm>
#include <cmath>

namespace decant::background {
namespace {

/// Scores the libraries that take one model.
class Scorer {
public:
    /// `tiers` are those of the run's taxa.
    Scorer(const RunResult& result, int model, const std::vector<Tier>& tiers)
        : m_result(result), m_model(*result.models[model].model) {
        const Watchlist& watchlist = result.options.laboratory.watchlist;
        std::vector<bool> unwatched(m_model.taxa.size());
        for (std::size_t taxon = 0; taxon < tiers.size(); ++taxon) {
            if (const std::optional<int> fit = result.models[model].fits[taxon]) {
                unwatched[*fit] = tiers[taxon] == Tier::None;
            }
        }
        for (int fit = 0; fit < std::ssize(m_model.taxa); ++fit) {
            const auto organism = unwatched[fit] ? std::nullopt : watchlist.find(m_model.taxonOf(m_model.taxa[fit]));
            if (organism && groundsOf(fit, watchlist.organisms()[*organism].tier) == Grounds::Scored) {
                m_watched.emplace_back(*organism, fit);
            }
        }
    }

    /// `doubted` is whether the concentration is not believed, for this library's sake or the run's.
    void score(const io::Library& library, const LibraryPlace& place, bool doubted, SampleResult& sample) const {
        const Exposure unbounded = exposureOf(library, m_model.options.covariate);
        const Exposure& stated = isExtended() ? place.stated : unbounded;
        const Exposure& exposure = isExtended() ? place.believed() : unbounded;
        sample.scoredAt = exposure.x;
        sample.load = isExtended() ? std::optional(exposure.load) : std::nullopt;
        const bool outside = sample.has(Concern::BelowRange) || sample.has(Concern::AboveRange);
        for (Finding& finding : sample.findings) {
            const bool proteinOnly = library.detections[finding.detection].proteinOnly;
            finding.grounds = proteinOnly ? Grounds::ProteinOnly : groundsOf(finding.fit, finding.tier);
            finding.set(Flag::Extrapolated, outside);
            if (finding.fit && (finding.grounds == Grounds::Scored || finding.grounds == Grounds::NeverBackground)) {
                yardstick(*finding.fit, exposure).measure(finding);
            }
            if (finding.grounds == Grounds::Scored) {
                finding.call = finding.z > zLimit ? Call::AboveBackground : Call::Background;
                if (doubted) {
                    noteDoubt(finding, stated, place.strictest);
                }
            }
        }
        for (const auto& [organism, fit] : m_watched) {
            if (const qint64 needed = yardstick(fit, exposure).readsNeeded();
                needed > sample.readsNeeded.value(organism, 1)) {
                sample.readsNeeded[organism] = needed;
            }
        }
    }

private:
    [[nodiscard]] bool isExtended() const { return m_result.options.method == Method::Extended; }

    [[nodiscard]] Yardstick yardstick(int fit, const Exposure& exposure) const {
        return {m_model, fit, exposure, m_result.options.method};
    }

    [[nodiscard]] Grounds groundsOf(std::optional<int> fit, Tier tier) const {
        if (isExtended() && tier == Tier::NeverBackground) {
            return Grounds::NeverBackground;
        }
        if (!fit) {
            return m_model.kind == ModelKind::Blanks ? Grounds::NotInBlanks : Grounds::NeverSeen;
        }
        return isExtended() || m_model.taxa[*fit].status == TaxonStatus::Regression ? Grounds::Scored
                                                                                    : Grounds::NoRegression;
    }

    void noteDoubt(Finding& finding, const Exposure& stated, const Exposure& strictest) const {
        const Yardstick strict = yardstick(finding.fit.value(), strictest);
        if (strict.z(finding.reads) > zLimit && yardstick(finding.fit.value(), stated).z(finding.reads) <= zLimit) {
            finding.explanation = {.cause = Cause::DoubtfulInput,
                                   .level = static_cast<float>(strict.expectedRpm() * strictest.millions)};
        }
    }

    const RunResult& m_result;
    const Model& m_model;
    std::vector<std::pair<int, int>> m_watched; ///< Indices into the watchlist, each with one of its fits.
};

void listFindings(RunResult& result, const std::vector<Tier>& tiers) {
    const Watchlist& watchlist = result.options.laboratory.watchlist;
    numerics::inParallel(static_cast<int>(result.samples.size()), [&](int i) {
        SampleResult& sample = result.samples[i];
        const io::Library& library = result.run.libraries[i];
        sample.findings = unscoredFindings(library, result.run, sample.model ? &result.models[*sample.model] : nullptr);
        for (Finding& finding : sample.findings) {
            finding.tier = tiers[finding.taxon];
            for (const io::StrainReads& row : library.detections[finding.detection].strains) {
                const Tier strain = watchlist.tierOf({row.strain});
                finding.tier = strain == Tier::NeverBackground || finding.tier == Tier::None ? strain : finding.tier;
            }
            finding.set(Flag::LowReads, finding.reads < defaultReadThreshold);
            finding.set(Flag::Watchlist, finding.tier != Tier::None);
            if (sample.status != SampleStatus::Invalid) {
                finding.call = Call::Unmodelled;
                finding.grounds = Grounds::NoBackground;
                finding.readsNeeded = 1;
            }
        }
    });
}

void scoreAgainst(RunResult& result, int model, const std::vector<Tier>& tiers, const numerics::Progress& progress) {
    const Placer placer(*result.models[model].model, result.models[model].fits);
    std::vector<int> samples;
    std::vector<LibraryPlace> places;
    for (int i = 0; i < std::ssize(result.samples); ++i) {
        if (result.samples[i].model == model && result.samples[i].status != SampleStatus::Invalid) {
            samples.push_back(i);
            places.push_back(placer.place(result.run.libraries[i]));
        }
    }
    const bool runDoubted = runIsContradicted(places);
    const Scorer scorer(result, model, tiers);
    numerics::inParallel(static_cast<int>(samples.size()), [&](int i) {
        SampleResult& sample = result.samples[samples[i]];
        const LibraryPlace& place = places[i];
        const bool doubted = place.contradicted || runDoubted;
        if (place.barren) {
            sample.add({Concern::LacksBackground});
        } else if (doubted) {
            sample.add({.concern = Concern::DoubtfulInput, .figure = std::exp2(place.implied.x)});
        }
        scorer.score(result.run.libraries[samples[i]], place, doubted, sample);
        progress.advance(1 / static_cast<double>(result.samples.size()));
    });
}

} // namespace

std::vector<Finding> unscoredFindings(const io::Library& library, const io::Cohort& run, const AppliedModel* model) {
    std::vector<Finding> findings;
    findings.reserve(library.detections.size());
    for (int i = 0; i < std::ssize(library.detections); ++i) {
        const io::Detection& detection = library.detections[i];
        if (!run.taxa[detection.taxon].host) {
            findings.push_back({i, detection.taxon, detection.reads,
                                library.totalReads ? std::optional(rpmOf(detection.reads, library)) : std::nullopt,
                                model != nullptr ? model->fits[detection.taxon] : std::nullopt});
        }
    }
    return findings;
}

void scoreSamples(RunResult& result, const numerics::Progress& progress) {
    std::vector<Tier> tiers(result.run.taxa.size());
    numerics::inParallel(static_cast<int>(tiers.size()),
                         [&](int i) { tiers[i] = result.options.laboratory.watchlist.tierOf(result.run.taxa[i]); });
    listFindings(result, tiers);
    for (int model = 0; model < std::ssize(result.models); ++model) {
        scoreAgainst(result, model, tiers, progress);
    }
}

} // namespace decant::background
