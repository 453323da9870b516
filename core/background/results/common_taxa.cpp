#include "core/background/results/common_taxa.h"

#include "core/background/model/model_wording.h"
#include "core/background/results/explaining.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"
#include "core/numerics/descriptive.h"

#include <algorithm>
#include <map>

namespace decant::background {

using io::Cell;

std::vector<CommonTaxon> commonTaxaOf(const RunResult& result) {
    std::vector<bool> isCommon(result.run.taxa.size());
    for (const SampleResult& sample : result.samples) {
        for (const Finding& finding : sample.findings) {
            const bool wide = finding.has(Flag::RunWide) && !finding.has(Flag::LowReads) &&
                              finding.section != Section::ControlOrganism;
            if (wide || finding.section == Section::RunWide || finding.explanation.cause == Cause::Community) {
                isCommon[finding.taxon] = true;
            }
        }
    }
    std::map<int, std::pair<CommonTaxon, std::vector<double>>> found;
    for (std::size_t index = 0; index < result.samples.size(); ++index) {
        const io::Library& library = result.run.libraries[index];
        for (const Finding& finding : result.samples[index].findings) {
            if (!isCommon[finding.taxon]) {
                continue;
            }
            auto& [common, reads] = found[finding.taxon];
            common.taxon = finding.taxon;
            common.blanks += library.type == io::LibraryType::NegativeControl ? 1 : 0;
            if (!isControl(library) && (finding.survives() || !isFolded(finding.section))) {
                ++common.patients;
                common.detected += finding.result == TestResult::Detected ? 1 : 0;
                common.indeterminate += finding.result == TestResult::Indeterminate ? 1 : 0;
                common.mostReads = std::max(common.mostReads, finding.reads);
                reads.push_back(static_cast<double>(finding.reads));
            }
        }
    }
    std::vector<CommonTaxon> taxa;
    for (auto& [taxon, entry] : found) {
        if (auto& [common, reads] = entry; !reads.empty()) {
            common.medianReads = numerics::median(std::move(reads));
            common.likeContamination = common.detected < fewestInAnOutbreak && 2 * common.detected < common.patients;
            taxa.push_back(common);
        }
    }
    std::stable_sort(taxa.begin(), taxa.end(), [](const CommonTaxon& a, const CommonTaxon& b) {
        return std::pair(a.likeContamination, b.patients) < std::pair(b.likeContamination, a.patients);
    });
    return taxa;
}

QString commonTaxaSummary(const RunResult& result) {
    QStringList clusters;
    QStringList contaminants;
    for (const CommonTaxon& common : result.commonTaxa) {
        (common.likeContamination ? contaminants : clusters) << displayName(result.run.taxa[common.taxon]);
    }
    if (result.options.method == Method::Published && !(clusters.isEmpty() && contaminants.isEmpty())) {
        return Tr::tr("Common to the run: %1. The published method cannot tell contamination from an outbreak.")
            .arg(io::someOf(clusters + contaminants));
    }
    QStringList sentences;
    if (!clusters.isEmpty()) {
        sentences << Tr::tr("Detected in several patients, as in an outbreak: %1.").arg(clusters.join(", "));
    }
    if (!contaminants.isEmpty()) {
        sentences << Tr::tr("Common to the run, like contamination: %1.").arg(io::someOf(contaminants));
    }
    return sentences.join(' ');
}

io::Table commonTaxaTable(const std::shared_ptr<const RunResult>& result) {
    const std::shared_ptr<const std::vector<CommonTaxon>> rows(result, &result->commonTaxa);
    const auto taxon = [result, rows](int row) -> const io::Taxon& { return result->run.taxa[(*rows)[row].taxon]; };
    const auto count = [rows](int CommonTaxon::*field) {
        return [rows, field](int row) { return Cell(qint64((*rows)[row].*field)); };
    };
    const auto pattern = [result, rows](int row) {
        if (result->options.method == Method::Published) {
            return Cell(io::Term{"not_judged", Tr::tr("Not judged")});
        }
        return Cell((*rows)[row].likeContamination
                        ? io::Term{"contamination", Tr::tr("Like contamination"), io::Tone::Muted}
                        : io::Term{"cluster", Tr::tr("Possible outbreak"), io::Tone::Alert});
    };
    return {static_cast<int>(rows->size()),
            {{"taxid", Tr::tr("Taxid"), [=](int row) { return Cell(taxon(row).taxid); }},
             {"name", Tr::tr("Organism"), [=](int row) { return Cell(displayName(taxon(row))); }, io::Look::Species},
             {"pattern", Tr::tr("Pattern"), pattern},
             {"patients", Tr::tr("Patients"), count(&CommonTaxon::patients)},
             {"detected", Tr::tr("Detected"), count(&CommonTaxon::detected)},
             {"indeterminate", Tr::tr("Indeterminate"), count(&CommonTaxon::indeterminate)},
             {"blanks", Tr::tr("Blanks"), count(&CommonTaxon::blanks)},
             {"median_reads", Tr::tr("Median reads"), [rows](int row) { return Cell((*rows)[row].medianReads); }},
             {"most_reads", Tr::tr("Most reads"), [rows](int row) { return Cell((*rows)[row].mostReads); }}}};
}

} // namespace decant::background
