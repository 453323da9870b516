#include "core/background/filtering/run_tables.h"

#include "core/background/filtering/run_wording.h"
#include "core/background/model/fact_tables.h"
#include "core/background/model/model_tables.h"
#include "core/background/model/model_wording.h"
#include "core/background/results/common_taxa.h"
#include "core/background/vocabulary.h"
#include "core/io/tr.h"

#include <algorithm>

namespace decant::background {

using io::Cell;

namespace {

/// The column of a vocabulary's terms.
template <typename ValueOf>
io::RepeatingCells termCells(ValueOf valueOf) {
    return {[valueOf](int row) { return static_cast<int>(valueOf(row)); },
            [valueOf](int row) { return Cell(io::termOf(valueOf(row))); }};
}

/// Nearly every row of a run is plain background, whose reason gives only its basis and the reads needed.
int kindOfReason(const Finding& finding) {
    constexpr qint64 mostKinds = 100'000;
    const qint64 kind = 2 * finding.readsNeeded.value_or(0) + (finding.basis == Basis::Blanks ? 1 : 0);
    const bool plain =
        finding.explanation.cause == Cause::Background && finding.call == Call::Background && isFolded(finding.section);
    return plain && kind < mostKinds ? static_cast<int>(kind) : -1;
}

} // namespace

std::vector<FindingIndex> findingsOf(const RunResult& result, std::optional<int> sample) {
    std::vector<FindingIndex> rows;
    const int end = sample ? *sample + 1 : static_cast<int>(result.samples.size());
    for (int s = sample.value_or(0); s < end; ++s) {
        for (int f = 0; f < std::ssize(result.samples[s].findings); ++f) {
            rows.push_back({s, f});
        }
    }
    return rows;
}

io::Table callsTable(const std::shared_ptr<const RunResult>& result, std::vector<FindingIndex> rows) {
    const auto places = std::make_shared<const std::vector<FindingIndex>>(std::move(rows));
    const auto finding = [result, places](int row) -> const Finding& {
        return result->samples[(*places)[row].sample].findings[(*places)[row].finding];
    };
    const auto library = [result, places](int row) -> const io::Library& {
        return result->run.libraries[(*places)[row].sample];
    };
    const auto taxon = [=](int row) -> const io::Taxon& { return result->run.taxa[finding(row).taxon]; };
    const auto detection = [=](int row) -> const io::Detection& {
        return library(row).detections[finding(row).detection];
    };
    // Most libraries have neither strains nor minimizers, and fetching each row's detection to see that is slow.
    const auto detailed = std::make_shared<std::vector<std::optional<bool>>>(result->samples.size());
    for (const FindingIndex index : *places) {
        if (std::optional<bool>& known = (*detailed)[index.sample]; !known) {
            const std::vector<io::Detection>& all = result->run.libraries[index.sample].detections;
            known = std::any_of(all.begin(), all.end(), [](const io::Detection& one) {
                return !one.strains.empty() || one.distinctMinimizers > 0;
            });
        }
    }
    using Make = std::function<Cell(int)>;
    const auto detail = [=](const Make& cell) {
        return io::RepeatingCells{[=](int row) { return (*detailed)[(*places)[row].sample] == true ? -1 : 0; }, cell};
    };
    const auto ofTaxon = [=](const Make& cell) {
        return io::RepeatingCells{[=](int row) { return finding(row).taxon; }, cell};
    };
    const auto related = [=](int row) {
        if (!finding(row).survives()) {
            return Cell(QString());
        }
        QStringList items;
        for (const io::TaxonName& other : relativesOf(taxon(row), detection(row))) {
            items << other.taxid << other.name;
        }
        items.removeAll(QString());
        return Cell(items.join("; "));
    };
    const auto minimizers = [=](int row) {
        const qint64 count = detection(row).distinctMinimizers;
        return count > 0 ? Cell(count) : Cell();
    };
    const auto kindOfRpm = [=](int row) {
        constexpr int fewReads = 128;
        const qint64 reads = finding(row).reads;
        return reads < fewReads ? (*places)[row].sample * fewReads + static_cast<int>(reads) : -1;
    };
    const auto number = [=](auto field) { return [=](int row) { return io::cellOf(finding(row).*field); }; };
    const auto word = [=](auto field) { return termCells([=](int row) { return finding(row).*field; }); };
    return {
        static_cast<int>(places->size()),
        {{"sample", Tr::tr("Sample"),
          io::RepeatingCells{[=](int row) { return (*places)[row].sample; },
                             [=](int row) { return Cell(library(row).name); }}},
         {"taxid", Tr::tr("Taxid"), ofTaxon([=](int row) { return Cell(taxon(row).taxid); })},
         {"name", Tr::tr("Organism"), ofTaxon([=](int row) { return Cell(displayName(taxon(row))); }),
          io::Look::Species},
         {"reads", Tr::tr("Reads"), [=](int row) { return Cell(finding(row).reads); }},
         {"rpm", Tr::tr("RPM"), io::RepeatingCells{kindOfRpm, number(&Finding::rpm)}},
         {"expected_rpm", Tr::tr("Expected RPM"), number(&Finding::expectedRpm)},
         {"z", Tr::tr("Z"), number(&Finding::z)},
         {"basis", Tr::tr("Basis"), word(&Finding::basis)},
         {"call", Tr::tr("Call"), word(&Finding::call)},
         {"flags", Tr::tr("Flags"),
          io::RepeatingCells{[=](int row) { return int(finding(row).flags); },
                             [=](int row) { return Cell(flagsOf(finding(row))); }}},
         {"reads_needed", Tr::tr("Reads needed"), number(&Finding::readsNeeded)},
         {"section", Tr::tr("Listed under"), word(&Finding::section)},
         {"reason", Tr::tr("Reason"),
          io::RepeatingCells{[=](int row) { return kindOfReason(finding(row)); },
                             [=](int row) { return Cell(reasonFor(finding(row), *result)); }},
          io::Look::Prose},
         {"strains", Tr::tr("Strains"), detail([=](int row) { return Cell(strainsOf(detection(row))); })},
         {"distinct_minimizers", Tr::tr("Distinct minimizers"), detail(minimizers)},
         {"related", Tr::tr("Ancestors and strains"),
          io::RepeatingCells{[=](int row) { return finding(row).survives() ? -1 : 0; }, related}},
         {"result", Tr::tr("Result"), word(&Finding::result)},
         {"explained_by", Tr::tr("Explained by"), termCells([=](int row) { return finding(row).explanation.cause; })}}};
}

io::Table samplesTable(const std::shared_ptr<const RunResult>& result) {
    const auto library = [result](int row) -> const io::Library& { return result->run.libraries[row]; };
    const auto codes = [result](int row) {
        QStringList keys;
        QStringList labels;
        for (const QualityReason& reason : result->samples[row].reasons) {
            keys << io::keyOf(reason.concern);
            labels << io::termOf(reason.concern).label;
        }
        keys.removeDuplicates();
        labels.removeDuplicates();
        return Cell(io::Term{keys.join(','), labels.join(", ")});
    };
    const auto background = [result](int row) {
        const std::optional<int> model = result->samples[row].model;
        return model ? Cell(backgroundTitle(result->models[*model])) : Cell();
    };
    return {static_cast<int>(result->samples.size()),
            {{"sample", Tr::tr("Sample"), [=](int row) { return Cell(library(row).name); }},
             {"status", Tr::tr("QC"), [=](int row) { return Cell(io::termOf(result->samples[row].status)); }},
             {"reasons", Tr::tr("Reasons"), [=](int row) { return Cell(qualityReasons(*result, row).join(' ')); },
              io::Look::Prose},
             {"reason_codes", Tr::tr("Concerns"), codes},
             {"type", Tr::tr("Type"), [=](int row) { return Cell(io::termOf(library(row).type)); }},
             {"concentration", Tr::tr("Concentration (%1)").arg(io::unitSymbol(result->run.unit)),
              [=](int row) { return io::cellOf(library(row).concentration); }},
             {"input_mass", Tr::tr("Input mass (ng)"), [=](int row) { return io::cellOf(library(row).inputMass); }},
             {"total_reads", Tr::tr("Total reads"), [=](int row) { return io::cellOf(library(row).totalReads); }},
             {"load", Tr::tr("Background load"), [=](int row) { return io::cellOf(result->samples[row].load); }},
             {"result", Tr::tr("Result"), [=](int row) { return Cell(io::termOf(result->samples[row].result)); }},
             {"background", Tr::tr("Background"), background}}};
}

io::Table readsNeededTable(const std::shared_ptr<const RunResult>& result, std::optional<int> sample,
                           bool onlyAboveOne) {
    struct Need {
        int sample;
        const WatchedOrganism* watched;
        qint64 reads;
    };
    const auto needs = std::make_shared<std::vector<Need>>();
    const auto& organisms = result->options.laboratory.watchlist.organisms();
    for (int s = 0; s < std::ssize(result->samples); ++s) {
        if (s != sample.value_or(s) || result->samples[s].status == SampleStatus::Invalid) {
            continue;
        }
        for (int organism = 0; organism < std::ssize(organisms); ++organism) {
            const qint64 reads = result->samples[s].readsNeeded.value(organism, 1);
            if (reads > 1 || !onlyAboveOne) {
                needs->push_back({s, &organisms[organism], reads});
            }
        }
    }
    std::stable_sort(needs->begin(), needs->end(), [](const Need& a, const Need& b) {
        return std::pair(a.sample, b.reads) < std::pair(b.sample, a.reads);
    });
    const auto at = [result, needs](int row) -> const Need& { return (*needs)[row]; };
    return {static_cast<int>(needs->size()),
            {{"sample", Tr::tr("Sample"), [=](int row) { return Cell(result->run.libraries[at(row).sample].name); }},
             {"taxid", Tr::tr("Taxid"), [=](int row) { return Cell(at(row).watched->organism.taxid); }},
             {"name", Tr::tr("Organism"), [=](int row) { return Cell(at(row).watched->organism.label()); },
              io::Look::Species},
             {"tier", Tr::tr("Tier"),
              [=](int row) {
                  io::Term tier = io::termOf(at(row).watched->tier);
                  tier.tone = io::Tone::Plain;
                  return Cell(tier);
              }},
             {"reads_needed", Tr::tr("Reads needed"), [=](int row) { return Cell(at(row).reads); }}}};
}

io::Table checksTable(const std::vector<Check>& checks) {
    const auto rows = std::make_shared<const std::vector<Check>>(checks);
    return {static_cast<int>(rows->size()),
            {{"item", Tr::tr("Item"), [rows](int row) { return Cell(io::termOf((*rows)[row].item)); }},
             {"outcome", Tr::tr("Outcome"), [rows](int row) { return Cell(io::termOf((*rows)[row].outcome)); }},
             {"model", Tr::tr("Model"), [rows](int row) { return Cell((*rows)[row].model); }},
             {"run", Tr::tr("Run"), [rows](int row) { return Cell((*rows)[row].run.join(", ")); }}}};
}

io::Table checksTable(const RunResult& result) {
    std::vector<Check> checks;
    QStringList titles;
    for (const AppliedModel* applied : modelsInUse(result)) {
        checks.insert(checks.end(), applied->checks.begin(), applied->checks.end());
        titles += QStringList(std::ssize(applied->checks), backgroundTitle(*applied));
    }
    io::Table table = checksTable(checks);
    table.columns.push_back({"background", Tr::tr("Background"), [titles](int row) { return Cell(titles[row]); }});
    return table;
}

io::Table modelsTable(const RunResult& result, bool withHashes) {
    std::vector<std::pair<QString, io::Cell>> facts;
    for (const AppliedModel* applied : modelsInUse(result)) {
        const Model& model = *applied->model;
        if (applied->ownBlanks) {
            facts.emplace_back(Tr::tr("Background"), backgroundTitle(*applied));
            facts.emplace_back(Tr::tr("Blanks"), statedInSeries(model, &io::Library::name).join(", "));
            continue;
        }
        const io::Table identity = identityTable(model);
        const int rows = identity.rows - (withHashes ? 0 : static_cast<int>(model.series.sources.size()));
        for (int row = 0; row < rows; ++row) {
            facts.emplace_back(io::displayText(identity.columns[0].cell(row)), identity.columns[1].cell(row));
        }
    }
    return factsTable(std::move(facts), {});
}

io::Table runFactsTable(const RunResult& result) {
    const LabSettings& laboratory = result.options.laboratory;
    const auto orNone = [](const QString& text) { return text.isEmpty() ? Tr::tr("None") : text; };
    QStringList positives;
    for (const io::TaxonName& organism : laboratory.positiveControl) {
        positives << organism.label();
    }
    std::vector<std::pair<QString, io::Cell>> facts{
        {Tr::tr("Background"), backgroundTitle(result)},
        {Tr::tr("Method"), io::termOf(result.options.method).label},
        {Tr::tr("Controls"), controlsSummary(result).label},
        {Tr::tr("Drift"), reasonFor(result.drift())},
        {Tr::tr("Remarks"), orNone(checksSummary(result))},
        {Tr::tr("Common to the run"), orNone(commonTaxaSummary(result))},
        {Tr::tr("Minimum total reads"), io::displayText(laboratory.minimumReads)},
        {Tr::tr("Reads that make a blank dirty"), io::displayText(laboratory.dirtyBlankReads)},
        {Tr::tr("Positive control’s organisms"), orNone(positives.join(", "))},
        {Tr::tr("Internal control"),
         orNone(laboratory.internalControl ? laboratory.internalControl->label() : QString())},
        {Tr::tr("Watchlist organisms"), QString::number(laboratory.watchlist.organisms().size())}};
    for (const ReadThreshold& threshold : laboratory.thresholds) {
        facts.emplace_back(Tr::tr("Read threshold: %1").arg(io::termOf(threshold.organisms).label),
                           io::displayText(threshold.reads));
    }
    for (const io::Problem& notice : result.run.notices) {
        facts.emplace_back(Tr::tr("Notice"), notice.text());
    }
    return factsTable(std::move(facts), result.run.sources);
}

} // namespace decant::background
