#include "core/background/filtering/yardstick.h"

#include "core/background/training/blank_scale.h"
#include "core/background/training/fitting.h"

#include <QHash>

#include <algorithm>
#include <cmath>

namespace decant::background {
namespace {

constexpr double barrenShare = 0.1;  ///< Of the lowest load in training.
constexpr double certainReads = 100; ///< Of the blanks' regular taxa.

constexpr int fewestToDoubtARun = 4;

bool areTooFew(qint64 taxa, double expected) {
    const numerics::NegativeBinomial poisson{expected, 1e-6};
    return static_cast<double>(taxa) < expected && poisson.z(taxa + 1) < -zLimit;
}

Basis basisOf(const Model& model, int fit, Method method) {
    if (model.kind == ModelKind::Blanks) {
        return Basis::Blanks;
    }
    return method == Method::Published || model.taxa[fit].usesRegression() ? Basis::Regression : Basis::Counts;
}

} // namespace

bool runIsContradicted(const std::vector<LibraryPlace>& places) {
    qint64 taxa = 0;
    double expected = 0;
    int cleanest = 0;
    for (const LibraryPlace& place : places) {
        taxa += place.taxa;
        expected += place.fewestExpected;
        cleanest += place.taxa < place.fewestExpected ? 1 : 0;
    }
    return std::ssize(places) >= fewestToDoubtARun && 2 * cleanest > std::ssize(places) && areTooFew(taxa, expected);
}

Placer::Placer(const Model& model, const std::vector<std::optional<int>>& fits)
    : m_model(model), m_fits(fits),
      m_regulars(model.kind == ModelKind::Blanks ? regularsOf(model) : std::vector<int>()) {}

LibraryPlace Placer::place(const io::Library& library) const {
    const auto richness = static_cast<int>(
        std::count_if(library.detections.begin(), library.detections.end(),
                      [this](const io::Detection& found) { return m_fits[found.taxon] && !found.proteinOnly; }));
    LibraryPlace place{exposureOf(library, m_model.options.covariate)};
    // A line drawn on below the training range would soon expect enough reads to hide an infection.
    place.stated.x = std::max(place.stated.x, std::log2(m_model.lowest));
    if (m_model.kind == ModelKind::Series) {
        placeInSeries(place, richness);
    } else {
        placeAmongBlanks(place, library, richness);
    }
    return place;
}

void Placer::placeInSeries(LibraryPlace& place, int richness) const {
    const LoadScale& scale = m_model.load;
    const double load = loadOf(scale, place.stated, richness);
    place.stated.load = std::clamp(load, scale.lowest, scale.highest);
    const auto atLoad = [&](double supposed) {
        return load < supposed && scale.slope < 0 ? Exposure{place.stated.x + std::log2(load / supposed) / scale.slope,
                                                             place.stated.millions, supposed}
                                                  : place.stated;
    };
    place.implied = atLoad(1);
    place.strictest = atLoad(scale.highest);
    place.taxa = richness;
    place.fewestExpected = expectedRichness(scale, {place.stated.x, place.stated.millions, scale.lowest});
    place.contradicted = areTooFew(richness, place.fewestExpected);
    place.barren = place.contradicted && (richness == 0 || load < barrenShare * scale.lowest);
}

void Placer::placeAmongBlanks(LibraryPlace& place, const io::Library& library, int richness) const {
    QHash<int, qint64> reads;
    for (const io::Detection& detection : library.detections) {
        if (const std::optional<int> fit = m_fits[detection.taxon]) {
            reads[*fit] += detection.reads;
        }
    }
    // With nothing to scale by, a shallow blank's RPM would hide almost anything, so its reads are taken as they are.
    const bool unscaled = m_model.options.covariate == Covariate::None;
    place.stated.load = unscaled ? std::min(1.0, medianMillions(m_model) / place.stated.millions) : 1;
    if (const auto load = blankLoadOf(m_model, m_regulars, place.stated, [&](int fit) { return reads.value(fit); })) {
        double expected = 0;
        for (const int fit : m_regulars) {
            expected += backgroundReads(m_model.taxa[fit].counts, m_model, place.stated).mean;
        }
        place.barren = richness == 0 && expected >= certainReads && (!unscaled || library.detections.empty());
        // One or two blanks do not tell reagent taxa from their own, such as the viruses of a control's cell line. A
        // library that lacks those is no cleaner than its spike-in says.
        const bool measured =
            m_model.options.covariate == Covariate::SpikeIn && std::ssize(m_model.libraries) < fewestSoundBlanks;
        place.stated.load = std::min(measured ? std::max(*load, 1.0) : *load, m_model.load.highest);
    }
    place.implied = place.strictest = place.stated;
}

Yardstick::Yardstick(const Model& model, int fit, const Exposure& library, Method method)
    : Yardstick(model, fit, library, basisOf(model, fit, method)) {}

Yardstick::Yardstick(const Model& model, int fit, const Exposure& library, Basis basis)
    : m_basis(basis), m_library(library) {
    if (basis == Basis::Regression) {
        m_regression = model.taxa[fit].regression.value();
    } else {
        m_counts = backgroundReads(model.taxa[fit].counts, model, library);
    }
}

double Yardstick::expectedRpm() const {
    return m_counts ? m_counts->mean / m_library.millions : std::exp2(m_regression.centre(m_library.x));
}

double Yardstick::z(qint64 reads) const {
    return m_counts ? m_counts->z(reads)
                    : m_regression.z(m_library.x, std::log2(static_cast<double>(reads) / m_library.millions));
}

qint64 Yardstick::readsNeeded() const {
    if (m_counts) {
        return m_counts->leastAbove(zLimit);
    }
    const double limit = expectedRpm() * std::exp2(zLimit * m_regression.sd) * m_library.millions;
    return 1 + static_cast<qint64>(std::min(limit, 1e15));
}

void Yardstick::measure(Finding& finding) const {
    finding.basis = m_basis;
    finding.expectedRpm = expectedRpm();
    finding.z = z(finding.reads);
    finding.readsNeeded = finding.grounds == Grounds::Scored ? readsNeeded() : 1;
}

} // namespace decant::background
