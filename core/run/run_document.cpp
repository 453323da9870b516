#include "core/run/run_document.h"

#include "core/background/filtering/filtering.h"
#include "core/background/filtering/model_choice.h"
#include "core/background/filtering/run_json.h"
#include "core/io/tr.h"
#include "core/review/trail_table.h"
#include "core/run/run_carry_over.h"
#include "core/run/run_signing.h"
#include "core/specimen/specimens.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace decant::run {

namespace {

bool hasBackground(const RunRequest& request) {
    const std::vector<io::Cohort>& earlier = request.options.earlierRuns;
    return !request.models.empty() || request.evenWithoutBlanks || background::hasBlank(*request.run) ||
           std::any_of(earlier.begin(), earlier.end(), background::hasBlank);
}

} // namespace

QString analysisIn(const QString& path) {
    return QFileInfo(path).isDir() ? QDir(path).filePath("run.decant") : path;
}

ReviewedRun reviewedRunOf(const review::AnalysisFile& analysis, const QString& path,
                          const numerics::Progress& progress) {
    if (analysis.kind != review::AnalysisKind::Run) {
        throw io::InputError(
            {path, {}, Tr::tr("This analysis is of assemblies."), Tr::tr("Choose the analysis of a run.")});
    }
    const std::vector<review::Decision> decisions = analysis.review.decisions();
    io::requireIntact(std::all_of(decisions.begin(), decisions.end(), isRunDecision), path);
    const auto result =
        std::make_shared<const background::RunResult>(background::runResultFromJson(analysis.result, path, progress));
    const ReviewedRun undecided(result, {}, rulesIn(analysis.result, path));
    return undecided.withReview(review::Review(analysis.review.trail(), signedContentOf(undecided)));
}

void RunDocument::filter(RunRequest request, const QString& reason) {
    requireNoSigning();
    m_request = std::move(request);
    m_obstacle.reset();
    if (m_request.run && m_request.consultHistory) {
        consultHistory(reason);
        return;
    }
    if (m_request.run && hasBackground(m_request)) {
        startFiltering(reason, true);
        return;
    }
    if (m_request.run) {
        m_obstacle = {Obstacle::Hindrance::NoModel};
    }
    showResults();
}

void RunDocument::consultHistory(const QString& reason) {
    m_changingSetup = true;
    const auto work = [this, asked = m_request, reason](const numerics::Progress& progress,
                                                        const review::Relay&) -> review::Step {
        RunRequest request = asked;
        const std::vector<io::Problem> remarks = std::exchange(request.consultHistory, {})(request, progress);
        return [this, request, remarks, reason] {
            for (const io::Problem& remark : remarks) {
                Q_EMIT noticed(remark, remark.file.isEmpty() ? io::Tone::Plain : io::Tone::Caution);
            }
            filter(request, reason);
        };
    };
    compute(
        {Tr::tr("Reading the laboratory’s folder…"), work, [this](const auto& problem) { noteInterruption(problem); }});
}

void RunDocument::startFiltering(const QString& reason, bool newSetup) {
    m_changingSetup = newSetup;
    const auto work = [this, request = m_request, earlier = m_run, reason,
                       newSetup](const numerics::Progress& progress, const review::Relay&) -> review::Step {
        background::FilterOptions options = request.options;
        if (request.readLaboratory) {
            options.laboratory = request.readLaboratory();
        }
        io::Cohort run = earlier           ? earlier->withTypedValues(*request.run)
                         : request.takeRun ? request.takeRun()
                                           : *request.run;
        run.unit = run.unitStated || request.models.empty() ? run.unit : request.models.front()->series.unit;
        const std::vector<background::Check> checks = background::blockingChecks(request.models, run, options);
        if (!checks.empty()) {
            return [this, checks] {
                m_obstacle = {Obstacle::Hindrance::Mismatch, checks};
                showResults();
            };
        }
        const auto result = std::make_shared<const background::RunResult>(
            background::filterRun(request.models, std::move(run), std::move(options), progress));
        return [this, filtered = ReviewedRun(result, {}, request.readRules()), reason, newSetup] {
            replaceResult(filtered, reason, newSetup);
        };
    };
    using Urgency = review::Work::Urgency;
    compute({Tr::tr("Filtering…"), work, [this](const auto& problem) { noteInterruption(problem); },
             newSetup ? Urgency::Cancellable : Urgency::MustFinish});
}

void RunDocument::noteInterruption(const std::optional<io::Problem>& problem) {
    if (problem) {
        Q_EMIT noticed(*problem, io::Tone::Alert);
    }
    m_obstacle = {Obstacle::Hindrance::Interrupted};
    showResults();
}

void RunDocument::replaceResult(const ReviewedRun& run, const QString& reason, bool newSetup) {
    stampResults(true);
    if (m_run) {
        carryOver(carryOverTo(run, *m_run, newSetup), reason);
    }
    hold(run);
    if (newSetup) {
        for (const io::Problem& failure : run.result().run.failures) {
            Q_EMIT noticed(failure, io::Tone::Alert);
        }
    }
    showResults();
}

void RunDocument::hold(const ReviewedRun& run) {
    const auto& result = run.sharedResult();
    QList<QStringList> groups;
    for (const specimen::Specimen& specimen : run.specimens()) {
        groups << specimen::libraryNames(specimen, result->run);
    }
    signAsOne(groups);
    for (const io::Problem& doubt : specimen::identityProblems(result->run)) {
        Q_EMIT noticed(doubt, io::Tone::Alert);
    }
    m_run = run.withReview(review());
    const bool modelsChosen = m_request.modelsChosen;
    m_request = {result->givenModels(), {result, &result->run}, result->options, {},
                 m_request.otherInputs, result->models.empty()};
    m_request.readRules = [rules = run.rules()] { return rules; };
    m_request.modelsChosen = modelsChosen;
    m_fulfilled = m_request;
}

void RunDocument::requireSecondSignature() {
    if (m_run && !m_run->rules().needsSecondSignature && review().signedSamples().isEmpty() && !isSaving()) {
        ReviewRules rules = m_run->rules();
        rules.needsSecondSignature = true;
        m_fulfilled.readRules = [rules] { return rules; };
        m_run = ReviewedRun(m_run->sharedResult(), review(), rules);
    }
}

void RunDocument::keepResult() {
    if (m_run && m_obstacle) {
        m_request = m_fulfilled;
        m_obstacle.reset();
        showResults();
    }
}

const ReviewedRun& RunDocument::requireRun() const {
    if (m_run && !m_obstacle) {
        return *m_run;
    }
    const std::optional<io::Problem> objection = background::objectionTo(m_obstacle.value_or(Obstacle()).checks);
    throw io::InputError(objection.value_or(io::Problem{{}, {}, Tr::tr("The run has not been filtered.")}));
}

void RunDocument::followReview(const QStringList&, const std::vector<review::Change>& changes) {
    if (!m_run) {
        return;
    }
    m_run = m_run->withReview(review());
    const bool pending = isComputing() && m_changingSetup;
    const RunRequest& base = pending ? m_request : m_fulfilled;
    if (std::optional<io::Cohort> retyped = m_run->retypedRun(*base.run, changes)) {
        m_request = base;
        m_request.run = std::make_shared<const io::Cohort>(std::move(*retyped));
        m_obstacle.reset();
        startFiltering(Tr::tr("Filtered again with a typed value"), pending);
    }
}

review::Document::Decoder RunDocument::decoder() {
    return
        [this](review::AnalysisFile analysis, const QString& path, const numerics::Progress& progress) -> review::Step {
            const ReviewedRun run = reviewedRunOf(analysis, path, progress);
            analysis.result = {};
            analysis.review = run.review();
            return [this, analysis, path, run] {
                adopt(analysis, path);
                m_request.modelsChosen = true;
                hold(run);
                showResults();
            };
        };
}

void RunDocument::clearResults() {
    m_request = m_fulfilled = {};
    m_obstacle.reset();
    m_run.reset();
}

std::function<QJsonObject()> RunDocument::serialiser() const {
    return [run = m_run.value()] { return withRules(background::toJson(run.result()), run.rules()); };
}

review::SigningSummary RunDocument::summaryOf(const QStringList& samples) const {
    return signingSummary(m_run.value(), samples);
}

review::Review::ContentOf RunDocument::signedContent() const {
    return signedContentOf(m_run.value());
}

QStringList RunDocument::samples() const {
    return m_run ? m_run->names() : QStringList();
}

QStringList RunDocument::inputs() const {
    QStringList files;
    for (const RunRequest* request : {&m_request, &m_fulfilled}) {
        files << request->otherInputs;
        files << (request->run ? io::pathsOf(request->run->sources) : QStringList());
        for (const auto& model : request->models) {
            files << io::pathsOf(model->series.sources);
        }
    }
    files.removeAll(QString());
    files.removeDuplicates();
    return files;
}

QString RunDocument::suggestedName() const {
    const bool any = m_request.run && !m_request.run->libraries.empty();
    const QString name = any ? m_request.run->libraries.front().run : QString();
    return name.isEmpty() ? QStringLiteral("run") : name;
}

io::Table RunDocument::trailTable() const {
    return review::trailTable(m_run ? auditOf(*m_run) : review(), runWording);
}

} // namespace decant::run
