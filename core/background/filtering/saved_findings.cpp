#include "core/background/filtering/saved_findings.h"

#include "core/background/filtering/run_context.h"
#include "core/background/filtering/scoring.h"
#include "core/background/filtering/yardstick.h"
#include "core/background/results/common_taxa.h"
#include "core/background/results/results.h"
#include "core/background/training/fitting.h"
#include "core/background/vocabulary.h"
#include "core/io/saved/fields.h"
#include "core/io/saved/long_json.h"
#include "core/io/saved/packed_numbers.h"
#include "core/numerics/parallel.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <tuple>

namespace decant::background {

struct SavedFindings {
    std::vector<Finding> kinds;
    QStringList samples; ///< Base64 of LEB128 numbers: for each finding, in the order of the detections, its kind.
};

/// Its kind only.
static void describe(auto& fields, io::Is<Finding> auto& finding) {
    fields("basis", finding.basis);
    fields("call", finding.call);
    fields("grounds", finding.grounds);
    fields("tier", finding.tier);
    fields("result", finding.result);
    fields("section", finding.section);
    fields("cause", finding.explanation.cause);
    fields("source", finding.explanation.source);
    fields("count", finding.explanation.count);
    fields("level", finding.explanation.level);
    std::vector<Flag> flags = io::valuesOf<Flag>();
    std::erase_if(flags, [&](Flag flag) { return !finding.has(flag); });
    fields("flags", flags);
    if constexpr (!std::is_const_v<std::remove_reference_t<decltype(finding)>>) {
        for (const Flag flag : flags) {
            finding.set(flag, true);
        }
    }
}

static void describe(auto& fields, io::Is<SavedFindings> auto& saved) {
    fields("kinds", saved.kinds);
    fields("samples", saved.samples);
}

namespace {

auto kindOf(auto& finding) {
    return std::tie(finding.basis, finding.call, finding.grounds, finding.tier, finding.result, finding.section,
                    finding.flags, finding.explanation.cause, finding.explanation.source, finding.explanation.count,
                    finding.explanation.level);
}

bool namesItsSource(const Explanation& explanation, const io::Cohort& run) {
    switch (explanation.cause) {
    case Cause::NegativeControl:
    case Cause::Leak:
        return explanation.source >= 0 && explanation.source < std::ssize(run.libraries);
    case Cause::Relative:
    case Cause::Community:
        return explanation.source >= 0 && explanation.source < std::ssize(run.taxa);
    default:
        return true;
    }
}

std::vector<Finding> unscoredFindingsOf(const RunResult& result, int index) {
    const std::optional<int> model = result.samples[index].model;
    return unscoredFindings(result.run.libraries[index], result.run, model ? &result.models[*model] : nullptr);
}

void measureAgain(RunResult& result, int index, const QString& path) {
    SampleResult& sample = result.samples[index];
    const Model* model = result.modelOf(index);
    const std::optional<qint64> total = result.run.libraries[index].totalReads;
    for (Finding& finding : sample.findings) {
        finding.readsNeeded = finding.call == Call::Unscored ? std::nullopt : std::optional<qint64>(1);
        if (finding.basis != Basis::None) {
            io::requireIntact(model != nullptr && finding.fit && total && sample.scoredAt &&
                                  (finding.basis != Basis::Regression || model->taxa[*finding.fit].regression),
                              path);
            const Exposure exposure{sample.scoredAt.value(), static_cast<double>(total.value()) / 1e6,
                                    sample.load.value_or(1)};
            Yardstick(*model, finding.fit.value(), exposure, finding.basis).measure(finding);
        }
    }
}

void finishLoading(RunResult& result, const QString& path, const numerics::Progress& progress) {
    numerics::inParallel(static_cast<int>(result.samples.size()), [&](int index) {
        progress.checkCancelled();
        measureAgain(result, index, path);
    });
    orderFindings(result);
    result.commonTaxa = commonTaxaOf(result);
}

/// `row` is [detection, RPM, fit, expected RPM, Z, reads needed, basis, call, grounds, tier, flags, stands out,
/// section].
void readFormat1Finding(Finding& finding, const QJsonArray& row, const QString& path) {
    constexpr std::array flags{Flag::LowReads,          Flag::Watchlist,    Flag::CrossTalk,
                               Flag::InNegativeControl, Flag::Extrapolated, Flag::RunWide};
    finding.basis = io::savedValue<Basis>(row[6], path);
    finding.call = io::savedValue<Call>(row[7], path);
    finding.grounds = io::savedValue<Grounds>(row[8], path);
    finding.tier = io::savedValue<Tier>(row[9], path);
    for (std::size_t bit = 0; bit < flags.size(); ++bit) {
        finding.set(flags.at(bit), (row[10].toInt() >> bit & 1) != 0);
    }
    finding.section = io::savedValue<Section>(row[12], path);
    finding.explanation = {Cause::Format1};
    const bool firm = !finding.has(Flag::LowReads) &&
                      (finding.tier == Tier::NeverBackground || row[11].toBool() || !finding.has(Flag::RunWide));
    finding.result = finding.call == Call::Unscored ? TestResult::Invalid
                     : isFolded(finding.section)    ? TestResult::NotDetected
                     : firm                         ? TestResult::Detected
                                                    : TestResult::Indeterminate;
}

} // namespace

QJsonObject findingsJson(const RunResult& result) {
    const auto before = [](const Finding* a, const Finding* b) { return kindOf(*a) < kindOf(*b); };
    std::map<const Finding*, int, decltype(before)> numbers(before);
    SavedFindings saved;
    for (std::size_t index = 0; index < result.samples.size(); ++index) {
        std::vector<int> kinds(result.run.libraries[index].detections.size(), -1);
        const Finding* previous = nullptr;
        for (const Finding& finding : result.samples[index].findings) {
            if (previous != nullptr && kindOf(*previous) == kindOf(finding)) {
                kinds[finding.detection] = kinds[previous->detection];
                continue;
            }
            const auto [place, isNew] = numbers.try_emplace(&finding, static_cast<int>(numbers.size()));
            if (isNew) {
                saved.kinds.push_back(finding);
            }
            kinds[finding.detection] = place->second;
            previous = &finding;
        }
        QByteArray packed;
        for (const int kind : kinds) {
            if (kind >= 0) {
                io::appendPacked(packed, kind);
            }
        }
        saved.samples << QString::fromLatin1(packed.toBase64());
    }
    return io::savedFields(saved);
}

void loadFindings(RunResult& result, const QJsonObject& json, const QString& path, const numerics::Progress& progress) {
    const auto saved = io::loadedFields<SavedFindings>(json, path);
    io::requireIntact(saved.samples.size() == std::ssize(result.samples), path);
    for (const Finding& kind : saved.kinds) {
        io::requireIntact(namesItsSource(kind.explanation, result.run), path);
    }
    numerics::inParallel(static_cast<int>(result.samples.size()), [&](int index) {
        progress.checkCancelled();
        std::vector<Finding>& findings = result.samples[index].findings = unscoredFindingsOf(result, index);
        const QByteArray packed = QByteArray::fromBase64(saved.samples[index].toLatin1());
        QByteArrayView left = packed;
        for (Finding& finding : findings) {
            const qint64 kind = io::takePacked(left);
            io::requireIntact(kind >= 0 && kind < std::ssize(saved.kinds), path);
            kindOf(finding) = kindOf(saved.kinds[kind]);
        }
        io::requireIntact(left.isEmpty(), path);
    });
    finishLoading(result, path, progress);
}

void loadFormat1Findings(RunResult& result, const QJsonArray& samples, const QString& path,
                         const numerics::Progress& progress) {
    AppliedModel& applied = result.models.front();
    const Model& model = *applied.model;
    applied.fits.resize(result.run.taxa.size());
    for (int index = 0; index < std::ssize(result.samples); ++index) {
        progress.checkCancelled();
        SampleResult& sample = result.samples[index];
        const io::Library& library = result.run.libraries[index];
        sample.model = 0;
        sample.findings = unscoredFindingsOf(result, index);
        const QJsonArray rows = io::unfoldedArray(samples[index]["findings"]);
        io::requireIntact(rows.size() == std::ssize(sample.findings), path);
        for (const QJsonValue value : rows) {
            const QJsonArray row = value.toArray();
            const auto finding =
                std::partition_point(sample.findings.begin(), sample.findings.end(),
                                     [&](const Finding& other) { return other.detection < row[0].toInt(); });
            io::requireIntact(finding != sample.findings.end() && finding->detection == row[0].toInt(-1) &&
                                  row[2].toInt() >= 0 &&
                                  (!row[2].isDouble() || row[2].toInt() < std::ssize(model.taxa)),
                              path);
            finding->fit = row[2].isDouble() ? std::optional(row[2].toInt()) : std::nullopt;
            applied.fits[finding->taxon] = finding->fit;
            readFormat1Finding(*finding, row, path);
        }
        if (sample.status != SampleStatus::Invalid && hasProfile(library) &&
            covariateOf(library, model.options.covariate)) {
            const double x = exposureOf(library, model.options.covariate).x;
            sample.scoredAt = result.options.method == Method::Extended ? std::max(x, std::log2(model.lowest)) : x;
        }
        sample.result = strongestResultOf(sample);
        // Run-wide taxa were folded whatever they were, and a sample that had them was not negative.
        if (sample.result == TestResult::NotDetected &&
            std::any_of(sample.findings.begin(), sample.findings.end(), [](const Finding& finding) {
                return finding.section == Section::RunWide && !finding.has(Flag::LowReads);
            })) {
            sample.result = TestResult::Indeterminate;
        }
    }
    finishLoading(result, path, progress);
}

} // namespace decant::background
