#include "core/background/filtering/heatmap.h"

#include "core/background/training/blank_scale.h"

#include <QSet>

#include <algorithm>
#include <map>

namespace decant::background {
namespace {

std::vector<int> heatmapColumns(const RunResult& result, HeatmapTaxa choice, const QSet<QString>& reportable) {
    // The regression's taxa by their occurrences in training, then the others by tier.
    std::map<int, std::pair<int, Tier>> ranks;
    for (int sample = 0; sample < std::ssize(result.samples); ++sample) {
        const Model* model = result.modelOf(sample);
        const std::vector<int> regulars =
            model != nullptr && model->kind == ModelKind::Blanks ? regularsOf(*model) : std::vector<int>();
        for (const Finding& finding : result.samples[sample].findings) {
            const TaxonModel* fit = finding.fit && model != nullptr ? &model->taxa[*finding.fit] : nullptr;
            const bool common = fit != nullptr && (fit->usesRegression() ||
                                                   std::count(regulars.begin(), regulars.end(), finding.fit) > 0);
            const bool listed = !isFolded(finding.section);
            const bool watched = finding.tier == Tier::NeverBackground ||
                                 (listed && finding.tier == Tier::AlwaysListed && !finding.has(Flag::LowReads));
            const bool key =
                common || watched || finding.isFirm() || reportable.contains(result.run.taxa[finding.taxon].key());
            if (choice == HeatmapTaxa::Detected || (choice == HeatmapTaxa::Key ? key : listed)) {
                ranks[finding.taxon] = {common ? -fit->occurrences : 0, finding.tier};
            }
        }
    }
    std::vector<int> taxa(ranks.size());
    std::transform(ranks.begin(), ranks.end(), taxa.begin(), [](const auto& entry) { return entry.first; });
    std::stable_sort(taxa.begin(), taxa.end(), [&](int a, int b) { return ranks[a] < ranks[b]; });
    return taxa;
}

} // namespace

std::optional<FindingIndex> RunHeatmap::findingAt(int id) const {
    if (id < 0 || id >= std::ssize(findings) || findings[id] < 0) {
        return std::nullopt;
    }
    return FindingIndex{id / static_cast<int>(taxa.size()), findings[id]};
}

RunHeatmap heatmapOf(const RunResult& result, HeatmapTaxa choice, const std::vector<DiagnosedCall>& diagnosed) {
    QSet<QString> reportable;
    for (const DiagnosedCall& call : diagnosed) {
        reportable << call.taxon;
    }
    RunHeatmap heatmap{heatmapColumns(result, choice, reportable)};
    const int width = static_cast<int>(heatmap.taxa.size());
    std::vector<int> columnOf(result.run.taxa.size(), -1);
    QHash<QString, int> columnOfKey;
    for (int column = 0; column < width; ++column) {
        columnOf[heatmap.taxa[column]] = column;
        columnOfKey.insert(result.run.taxa[heatmap.taxa[column]].key(), column);
    }
    heatmap.findings.assign(result.samples.size() * width, -1);
    for (const auto [sample, finding] : findingsOf(result)) {
        if (const int column = columnOf[result.samples[sample].findings[finding].taxon]; column >= 0) {
            heatmap.findings[sample * width + column] = finding;
        }
    }
    for (const auto& [sample, taxon, confirmed] : diagnosed) {
        if (columnOfKey.contains(taxon) && sample >= 0 && sample < std::ssize(result.samples)) {
            (confirmed ? heatmap.confirmed : heatmap.unconfirmed).push_back(sample * width + columnOfKey[taxon]);
        }
    }
    return heatmap;
}

} // namespace decant::background
