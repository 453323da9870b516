#include "core/run/run_export.h"

#include "core/background/results/common_taxa.h"
#include "core/background/vocabulary.h"

#include "core/io/output/tsv_writer.h"
#include "core/io/tr.h"
#include "core/numerics/parallel.h"
#include "core/review/trail_table.h"
#include "core/run/run_overview.h"

#include <QDir>

#include <algorithm>

namespace decant::run {

using background::FindingIndex;

namespace {

/// Scripts may read the older columns by their position.
io::Table withResultLast(io::Table table) {
    const QStringList last{"result", "explained_by", "background", "sample_result"};
    std::stable_partition(table.columns.begin(), table.columns.end(),
                          [&](const io::Column& column) { return !last.contains(column.key); });
    return table;
}

/// A listed finding, or a sample that has none.
struct ResultRow {
    int sample = 0;
    std::optional<FindingIndex> finding;
};

std::vector<ResultRow> resultRows(const ReviewedRun& run) {
    std::vector<ResultRow> rows;
    for (int sample = 0; sample < std::ssize(run.result().samples); ++sample) {
        const std::vector<FindingIndex> listed = run.listedIn(sample);
        for (const FindingIndex index : listed) {
            rows.push_back({sample, index});
        }
        if (listed.empty()) {
            rows.push_back({sample});
        }
    }
    return rows;
}

/// A sample with findings goes by the name of the first.
io::Term outcomeTerm(const ReviewedRun& run, int sample) {
    io::Term term = headingOf(run, {sample});
    term.key = io::keyOf(run.outcomeOf(sample));
    return term;
}

/// That of a sample whose QC is invalid is so too, whatever was found in it.
io::Term sampleResultOf(const ReviewedRun& run, int sample) {
    return run.outcomeOf(sample) == SampleOutcome::Invalid ? io::termOf(SampleOutcome::Invalid)
                                                           : resultOf(run, {sample});
}

} // namespace

io::Table reviewedCallsTable(const ReviewedRun& run, const std::vector<FindingIndex>& rows) {
    const auto places = std::make_shared<const std::vector<FindingIndex>>(rows);
    io::Table table = background::callsTable(run.sharedResult(), rows);
    table.columns.push_back({"decision", Tr::tr("Decision"),
                             [=](int row) { return io::Cell(io::termOf(run.decisionOn((*places)[row]))); }});
    table.columns.push_back({"decision_reason", Tr::tr("Reason for the decision"),
                             [=](int row) { return io::Cell(run.decisionReason((*places)[row])); }, io::Look::Prose});
    return withResultLast(std::move(table));
}

io::Table reviewTable(const ReviewedRun& run, const std::vector<FindingIndex>& rows) {
    const auto places = std::make_shared<const std::vector<FindingIndex>>(rows);
    io::Table table = reviewedCallsTable(run, rows);
    table.columns.push_back(
        {"state", Tr::tr("Result"), [=](int row) { return io::Cell(run.stateOf((*places)[row])); }});
    table.column("name").cell = [=](int row) { return io::Cell(fullNameOf(run, (*places)[row])); };
    table.column("reason").cell = [=](int row) { return io::Cell(explanationOf(run, (*places)[row])); };
    return table;
}

io::Table reviewedSamplesTable(const ReviewedRun& run) {
    const auto findings = [run](int row) {
        const bool invalid = run.result().samples[row].status == background::SampleStatus::Invalid;
        return invalid ? io::Cell() : io::Cell(qint64(run.listedIn(row).size()));
    };
    io::Table table = background::samplesTable(run.sharedResult());
    table.column("result").cell = [run](int row) { return io::Cell(sampleResultOf(run, row)); };
    table.columns.push_back({"outcome", Tr::tr("Outcome"), [run](int row) { return io::Cell(outcomeTerm(run, row)); }});
    table.columns.push_back({"findings", Tr::tr("Findings"), findings});
    table.columns.push_back({"sign_off", Tr::tr("Sign-off"), [run](int row) {
                                 return io::Cell(review::signOffTerm(run.review().signatures(run.nameOf(row))));
                             }});
    return withResultLast(std::move(table));
}

io::Table resultsTable(const ReviewedRun& run) {
    std::vector<FindingIndex> listed;
    std::vector<int> samples;
    const auto findingOfRow = std::make_shared<std::vector<std::optional<int>>>();
    const auto outcomes = std::make_shared<std::vector<io::Term>>();
    const auto results = std::make_shared<std::vector<io::Term>>();
    for (const ResultRow& row : resultRows(run)) {
        const bool first = samples.empty() || samples.back() != row.sample;
        outcomes->push_back(first ? io::termOf(run.outcomeOf(row.sample)) : outcomes->back());
        results->push_back(first ? sampleResultOf(run, row.sample) : results->back());
        samples.push_back(row.sample);
        findingOfRow->push_back(row.finding ? std::optional(static_cast<int>(listed.size())) : std::nullopt);
        if (row.finding) {
            listed.push_back(*row.finding);
        }
    }
    const io::Table ofSample = reviewedSamplesTable(run).withRows(samples);
    const std::function<io::Cell(int)> sampleResult = [results](int row) { return io::Cell((*results)[row]); };
    io::Table table = ofSample.withColumns({"sample", "status"});
    table.columns.push_back({"outcome", Tr::tr("Outcome"), [outcomes](int row) { return io::Cell((*outcomes)[row]); }});
    io::Table ofFinding = reviewedCallsTable(run, listed);
    ofFinding.column("result").cell = [run, listed](int row) {
        return io::Cell(io::termOf(run.answerOn(listed[row])));
    };
    for (io::Column& column : ofFinding.columns) {
        // A sample that lists nothing has its own result on its one row.
        column.cell = [findingOfRow, cell = column.cell,
                       ofSample = column.key == "result" ? sampleResult : nullptr](int row) {
            const std::optional<int> finding = (*findingOfRow)[row];
            return finding ? cell(*finding) : ofSample ? ofSample(row) : io::Cell();
        };
        if (column.key != "sample") {
            table.columns.push_back(std::move(column));
        }
    }
    for (io::Column& column : ofSample.withColumns({"reasons", "sign_off"}).columns) {
        column.cell = io::RepeatingCells{[samples](int row) { return samples[row]; }, column.cell};
        table.columns.push_back(std::move(column));
    }
    table.columns.push_back({"sample_result", Tr::tr("Sample’s result"), sampleResult});
    return withResultLast(std::move(table));
}

std::vector<io::NamedTable> runTables(const ReviewedRun& run) {
    const background::RunResult& result = run.result();
    return {{"results", Tr::tr("Results"), resultsTable(run)},
            {"samples", Tr::tr("Samples"), reviewedSamplesTable(run)},
            {"calls", Tr::tr("All detections"), reviewedCallsTable(run, background::findingsOf(result))},
            {"reads_needed", Tr::tr("Reads needed"), background::readsNeededTable(run.sharedResult(), {}, true)},
            {"common", Tr::tr("Common to the run"), background::commonTaxaTable(run.sharedResult())},
            {"run", Tr::tr("Run"), background::runFactsTable(result)},
            {"checks", Tr::tr("Checks"), background::checksTable(result)},
            {"model", Tr::tr("Model"), background::modelsTable(result)},
            {"audit_trail", Tr::tr("Audit trail"), review::trailTable(auditOf(run), runWording)}};
}

std::vector<io::Cohort> runsToPool(const QStringList& analyses, const background::Models& models) {
    std::vector<io::Cohort> runs;
    for (const QString& path : analyses) {
        const ReviewedRun saved = reviewedRunOf(review::readAnalysis(path), path);
        runs.push_back(background::withWorkflow(saved.result().run, saved.result().options.workflow));
        const auto objects = [&](const auto& model) { return background::objectionToMonitoring(*model, runs.back()); };
        if (!models.empty() && std::all_of(models.begin(), models.end(), objects)) {
            io::Problem objection = objects(models.front()).value();
            objection.file = path;
            throw io::InputError(objection);
        }
    }
    return runs;
}

void writeRunFolder(const QString& folder, const RunDocument& document) {
    const ReviewedRun& run = document.requireRun();
    const auto& result = run.sharedResult();
    const QDir directory(folder);
    std::vector<std::pair<QString, io::Table>> tables{
        {directory.filePath("calls.tsv"), background::callsTable(result, background::findingsOf(*result))},
        {directory.filePath("samples.tsv"), reviewedSamplesTable(run)},
        {directory.filePath("results.tsv"), resultsTable(run)},
        {directory.filePath("reads-needed.tsv"), background::readsNeededTable(result, {}, true)},
        {directory.filePath("checks.tsv"), background::checksTable(*result)},
        {directory.filePath("common.tsv"), background::commonTaxaTable(result)}};
    const QString analysis = directory.filePath("run.decant");
    QStringList outputs{analysis};
    for (const auto& table : tables) {
        outputs << table.first;
    }
    io::FolderDraft draft({folder, outputs}, document.inputs());
    review::AnalysisFile whole;
    numerics::inParallel(2, [&](int job) {
        if (job == 0) {
            whole = document.snapshot()();
            return;
        }
        for (const auto& table : tables) {
            draft.write(table.first, [&](const QString& path) { io::writeTsv(path, table.second); });
        }
        tables.clear(); // Sealing the analysis needs their memory.
    });
    review::saveAnalysis(analysis, whole, draft);
}

} // namespace decant::run
