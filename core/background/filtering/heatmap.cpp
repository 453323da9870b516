#include "core/background/filtering/heatmap.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace decant::background {
namespace {

struct TaxonAcrossRun {
    int libraries = 0;
    qint64 reads = 0;
    qint64 mostDetected = 0;
    bool listed = false;
};

/// The commonest first, so that the background is a block on the left.
std::vector<int> heatmapColumns(const RunResult& result, HeatmapTaxa choice, const QSet<QString>& reportable) {
    constexpr std::size_t mostOfEachKind = 20;
    std::vector<TaxonAcrossRun> seen(result.run.taxa.size());
    for (const SampleResult& sample : result.samples) {
        for (const Finding& finding : sample.findings) {
            TaxonAcrossRun& taxon = seen[finding.taxon];
            ++taxon.libraries;
            taxon.reads += finding.reads;
            taxon.mostDetected = std::max(taxon.mostDetected, finding.isFirm() ? finding.reads : 0);
            taxon.listed = taxon.listed || !isFolded(finding.section);
        }
    }
    std::vector<int> taxa(seen.size());
    std::iota(taxa.begin(), taxa.end(), 0);
    std::erase_if(taxa, [&](int taxon) {
        return choice == HeatmapTaxa::Listed ? !seen[taxon].listed : seen[taxon].libraries == 0;
    });
    const auto sortBy = [&](const auto& weight) {
        std::stable_sort(taxa.begin(), taxa.end(), [&](int a, int b) { return weight(seen[a]) > weight(seen[b]); });
    };
    if (choice == HeatmapTaxa::Key) {
        QSet<int> key;
        const auto takeFirst = [&](const auto& weight) {
            sortBy(weight);
            for (std::size_t place = 0; place < std::min(mostOfEachKind, taxa.size()) && weight(seen[taxa[place]]) > 0;
                 ++place) {
                key << taxa[place];
            }
        };
        takeFirst([](const TaxonAcrossRun& taxon) { return taxon.mostDetected; });
        takeFirst([](const TaxonAcrossRun& taxon) { return taxon.libraries * std::log1p(taxon.reads); });
        std::erase_if(taxa, [&](int taxon) {
            return !key.contains(taxon) && !reportable.contains(result.run.taxa[taxon].key());
        });
    }
    sortBy([](const TaxonAcrossRun& taxon) { return std::pair(taxon.libraries, taxon.reads); });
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
