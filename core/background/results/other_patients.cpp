#include "core/background/results/other_patients.h"

#include "core/background/filtering/run_context.h"
#include "core/background/training/fitting.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace decant::background {

std::vector<int> patientNumbersOf(const io::Cohort& run, const std::vector<int>& libraries) {
    std::vector<int> numbers;
    numbers.reserve(libraries.size());
    int patients = 0;
    for (const int library : libraries) {
        const auto first = std::find_if(libraries.begin(), libraries.end(), [&](int other) {
            return ofOnePatient(run.libraries[library], run.libraries[other]);
        });
        numbers.push_back(*first == library ? patients++ : numbers[first - libraries.begin()]);
    }
    return numbers;
}

double reachOf(const RunResult& result, int sample) {
    const SampleResult& scored = result.samples[sample];
    const double millions = static_cast<double>(result.run.libraries[sample].totalReads.value()) / 1e6;
    const Model* model = result.modelOf(sample);
    if (model == nullptr) {
        return millions;
    }
    // A spike-in is believed even beyond the blanks' range, where the library was scored at the end of that range.
    const double x = model->options.covariate == Covariate::SpikeIn
                         ? exposureOf(result.run.libraries[sample], Covariate::SpikeIn).x
                         : scored.scoredAt.value();
    return scored.load.value_or(1) * readsPerRpm(model->load, {x, millions});
}

OtherPatients::OtherPatients(const RunResult& result, std::vector<int> samples)
    : m_result(result), m_samples(std::move(samples)), m_patients(patientNumbersOf(result.run, m_samples)) {
    for (std::size_t i = 0; i < m_samples.size(); ++i) {
        m_sampleReach.push_back(reachOf(result, m_samples[i]));
        m_reach.resize(std::max<std::size_t>(m_reach.size(), m_patients[i] + 1));
        m_reach[m_patients[i]] = std::max(m_reach[m_patients[i]], m_sampleReach[i]);
    }
}

int OtherPatients::holders(int sample, int taxon) {
    const std::vector<double>& levels = levelsOf(taxon);
    const auto all = std::count_if(levels.begin(), levels.end(), [](double level) { return level > 0; });
    return static_cast<int>(all) - (levels[patientOf(sample)] > 0 ? 1 : 0);
}

std::optional<double> OtherPatients::readsReachedBy(double share, int sample, const Finding& finding) {
    const std::vector<double>& levels = levelsOf(finding.taxon);
    const double reach = reachOf(m_result, sample);
    const int own = patientOf(sample);
    std::vector<double> others;
    others.reserve(levels.size());
    for (int patient = 0; patient < std::ssize(levels); ++patient) {
        if (patient != own && (levels[patient] > 0 || static_cast<double>(finding.reads) * m_reach[patient] >= reach)) {
            others.push_back(levels[patient]);
        }
    }
    if (others.empty()) {
        return std::nullopt;
    }
    const auto last = others.begin() + std::lround(std::ceil(share * static_cast<double>(others.size()))) - 1;
    std::nth_element(others.begin(), last, others.end(), std::greater());
    return *last * reach;
}

int OtherPatients::patientOf(int sample) const {
    return m_patients[std::lower_bound(m_samples.begin(), m_samples.end(), sample) - m_samples.begin()];
}

const std::vector<double>& OtherPatients::levelsOf(int taxon) {
    std::vector<double>& levels = m_levels[taxon];
    if (levels.empty()) {
        levels.resize(m_reach.size());
        for (std::size_t i = 0; i < m_samples.size(); ++i) {
            const auto reads = static_cast<double>(readsOf(m_result.run.libraries[m_samples[i]], taxon));
            levels[m_patients[i]] = std::max(levels[m_patients[i]], reads / m_sampleReach[i]);
        }
    }
    return levels;
}

} // namespace decant::background
