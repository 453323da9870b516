#include "core/background/filtering/scoring.h"

#include "core/background/training/count_model.h"

#include <algorithm>
#include <cmath>

namespace decant::background {
namespace {

/// One taxon's background in one library, by the model that decides it.
class Yardstick {
public:
    Yardstick(const Model& model, int fit, const Exposure& library) : m_fit(model.taxa[fit]), m_library(library) {
        if (basis() == Basis::Counts) {
            m_counts = backgroundReads(m_fit.counts, model.load, library);
        }
    }

    [[nodiscard]] Basis basis() const {
        return m_fit.status == TaxonStatus::Regression ? Basis::Regression : Basis::Counts;
    }

    [[nodiscard]] double expectedRpm() const {
        return m_counts ? m_counts->mean / m_library.millions : std::exp2(m_fit.regression->centre(m_library.x));
    }

    [[nodiscard]] double z(qint64 reads) const {
        return m_counts ? m_counts->z(reads)
                        : m_fit.regression->z(m_library.x, std::log2(static_cast<double>(reads) / m_library.millions));
    }

    [[nodiscard]] qint64 readsNeeded() const {
        if (m_counts) {
            return m_counts->leastAbove(zLimit);
        }
        const double limit = expectedRpm() * std::exp2(zLimit * m_fit.regression->sd) * m_library.millions;
        return 1 + static_cast<qint64>(std::min(limit, 1e15));
    }

private:
    const TaxonModel& m_fit;
    Exposure m_library;
    std::optional<numerics::NegativeBinomial> m_counts;
};

void measure(Finding& finding, const Yardstick& yardstick) {
    finding.basis = yardstick.basis();
    finding.expectedRpm = yardstick.expectedRpm();
    finding.z = yardstick.z(finding.reads);
    finding.readsNeeded = yardstick.readsNeeded();
    finding.call = finding.z > zLimit ? Call::AboveBackground : Call::Background;
}

} // namespace

Scorer::Scorer(const Model& model, const io::Cohort& run, const FilterOptions& options)
    : m_model(model), m_run(run), m_options(options) {
    const Watchlist& watchlist = options.laboratory.watchlist;
    const TaxonLookup lookup(model);
    for (const io::Taxon& taxon : run.taxa) {
        m_taxa.push_back({lookup.find(taxon), watchlist.tierOf(taxon)});
    }
    for (int fit = 0; fit < std::ssize(model.taxa); ++fit) {
        if (const auto organism = watchlist.find(model.taxonOf(model.taxa[fit]))) {
            m_watched.emplace_back(*organism, Known{fit, watchlist.organisms()[*organism].tier});
        }
    }
}

Grounds Scorer::groundsOf(const Known& taxon) const {
    const bool extended = m_options.method == Method::Extended;
    if (extended && taxon.tier == Tier::NeverBackground) {
        return Grounds::NeverBackground;
    }
    if (!taxon.fit) {
        return Grounds::NeverSeen;
    }
    return extended || m_model.taxa[*taxon.fit].status == TaxonStatus::Regression ? Grounds::Scored
                                                                                  : Grounds::NoRegression;
}

void Scorer::score(const io::Library& library, SampleResult& sample) const {
    int richness = 0;
    for (int i = 0; i < std::ssize(library.detections); ++i) {
        const io::Detection& detection = library.detections[i];
        if (m_run.taxa[detection.taxon].host) {
            continue;
        }
        Finding& finding = sample.findings.emplace_back(Finding{i, detection.taxon, detection.reads});
        finding.rpm = library.totalReads ? std::optional(rpmOf(detection.reads, library)) : std::nullopt;
        finding.fit = m_taxa[detection.taxon].fit;
        finding.tier = m_taxa[detection.taxon].tier;
        for (const io::StrainReads& row : detection.strains) {
            finding.tier = std::min(finding.tier, m_options.laboratory.watchlist.tierOf({row.strain}));
        }
        finding.set(Flag::LowReads, detection.reads < fewestFirmReads);
        finding.set(Flag::Watchlist, finding.tier != Tier::None);
        richness += finding.fit && !detection.proteinOnly ? 1 : 0;
    }
    if (sample.status == SampleStatus::Invalid) {
        return;
    }

    const double covariate = covariateOf(library, m_model.options.covariate).value();
    Exposure exposure{std::log2(covariate), static_cast<double>(library.totalReads.value()) / 1e6};
    if (m_options.method == Method::Extended) {
        // A line drawn on below the series would soon expect enough reads to hide an infection.
        exposure.x = std::max(exposure.x, std::log2(m_model.lowest));
        exposure.load = loadOf(m_model.load, exposure, richness);
        sample.load = exposure.load;
    }
    for (Finding& finding : sample.findings) {
        const bool proteinOnly = library.detections[finding.detection].proteinOnly;
        finding.grounds = proteinOnly ? Grounds::ProteinOnly : groundsOf({finding.fit, finding.tier});
        finding.call = Call::Unmodelled;
        finding.readsNeeded = 1;
        finding.set(Flag::Extrapolated, covariate < m_model.lowest || covariate > m_model.highest);
        if (finding.grounds == Grounds::Scored) {
            measure(finding, Yardstick(m_model, finding.fit.value(), exposure));
        }
    }
    for (const auto& [organism, taxon] : m_watched) {
        const bool scored = groundsOf(taxon) == Grounds::Scored;
        const qint64 needed = scored ? Yardstick(m_model, taxon.fit.value(), exposure).readsNeeded() : 1;
        if (needed > sample.readsNeeded.value(organism, 1)) {
            sample.readsNeeded[organism] = needed;
        }
    }
}

} // namespace decant::background
