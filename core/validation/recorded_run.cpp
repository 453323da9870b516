#include "core/validation/recorded_run.h"

#include "core/background/model/model_wording.h"
#include "core/background/vocabulary.h"
#include "core/io/tr.h"
#include "core/run/run_document.h"
#include "core/run/specimen_results.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>

namespace decant::validation {
namespace {

ReportedCalls callsOf(const specimen::Conclusion& conclusion) {
    ReportedCalls calls{conclusion.isComplete()};
    for (const specimen::ReportedOrganism& organism : conclusion.organisms) {
        if (organism.answer != specimen::Answer::NormalFlora) {
            (organism.answer == specimen::Answer::Detected ? calls.detected : calls.indeterminate)
                .push_back({organism.taxon});
        }
    }
    return calls;
}

QString methodInWords(const background::RunResult& result) {
    QStringList parts{io::termOf(result.options.method).label};
    for (const background::AppliedModel& applied : result.models) {
        const QString title = background::modelTitle(*applied.model);
        const QString trained = io::dateText(applied.model->identity.trained.toLocalTime().date());
        parts << (applied.ownBlanks ? Tr::tr("The run’s negative controls")
                  : title.isEmpty() ? Tr::tr("Unnamed model of %1").arg(trained)
                                    : Tr::tr("Model: %1 (%2)").arg(title, trained));
    }
    parts.removeDuplicates();
    return parts.join(" · ");
}

} // namespace

RecordedRun recordRun(const run::ReviewedRun& run, const review::AnalysisFile& origin, const QString& name) {
    const background::RunResult& result = run.result();
    RecordedRun record{origin.id,
                       {name},
                       {},
                       origin.created,
                       origin.program,
                       methodInWords(result),
                       result.options.laboratory.watchlist};
    const run::ReviewedRun automatic(run.sharedResult());
    QSet<QString> names;
    const auto add = [&](const QString& sample, const std::vector<int>& libraries, bool isSpecimen) {
        names << sample;
        record.samples.push_back({sample, libraries, isSpecimen, callsOf(run::conclusionOf(automatic, libraries))});
        if (run.review().signatures(run.nameOf(libraries.front())).locked()) {
            record.samples.back().signedOff = callsOf(run::conclusionOf(run, libraries));
        }
    };
    for (const specimen::Specimen& specimen : run.specimens()) {
        add(specimen.name, specimen.libraries, specimen.isPatient);
    }
    for (int library = 0; library < std::ssize(result.samples); ++library) {
        record.names << result.run.libraries[library].run;
        if (!names.contains(run.nameOf(library))) {
            add(run.nameOf(library), {library}, false);
        }
    }
    record.names.removeAll(QString());
    record.names.removeDuplicates();
    return record;
}

QString runNameOf(const QString& analysisPath) {
    const QFileInfo file(analysisPath);
    return file.fileName() == "run.decant" ? file.absoluteDir().dirName() : file.completeBaseName();
}

RecordedRun readRecordedRun(const QString& path) {
    const QString file = run::analysisIn(path);
    const review::AnalysisFile analysis = review::readAnalysis(file);
    RecordedRun record = recordRun(run::reviewedRunOf(analysis, file), analysis, runNameOf(file));
    record.names << QFileInfo(file).fileName();
    record.source = io::sourceFile(file);
    return record;
}

} // namespace decant::validation
