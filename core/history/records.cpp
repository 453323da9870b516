#include "core/history/records.h"

#include "core/background/model/model_file.h"
#include "core/io/taxonomy/kinship.h"
#include "core/run/run_document.h"

#include <QCryptographicHash>
#include <QHash>
#include <QSet>
#include <QtEndian>

#include <algorithm>

namespace decant::history {
namespace {

using background::TestResult;

QString betweenBreaks(const QStringList& words) {
    return '\n' + words.join('\n').toCaseFolded() + '\n';
}

QSet<QString> failedControlsOf(const background::RunResult& result) {
    QSet<QString> names;
    for (const background::SampleResult& sample : result.samples) {
        for (const background::QualityReason& reason : sample.reasons) {
            if (reason.concern == background::Concern::DirtyBlank ||
                reason.concern == background::Concern::PositiveControlFailed) {
                names << reason.control;
            }
        }
    }
    return names;
}

/// Adds a sample's sightings, and returns the strongest of their final results.
TestResult addSightings(const run::ReviewedRun& run, int sample, std::vector<Sighting>& sightings) {
    TestResult strongest = TestResult::NotDetected;
    for (const background::FindingIndex index : background::findingsOf(run.result(), sample)) {
        const background::Finding& finding = run.finding(index);
        sightings.push_back(
            {sample, finding.taxon, finding.reads, finding.result, run.decisionOn(index), run.answerOn(index)});
        strongest = std::min(strongest, sightings.back().finalResult());
    }
    return strongest;
}

} // namespace

TestResult Sighting::finalResult() const {
    return answer == specimen::Answer::Detected        ? TestResult::Detected
           : answer == specimen::Answer::Indeterminate ? TestResult::Indeterminate
                                                       : TestResult::NotDetected;
}

bool isWithin(SightingScope scope, const Sighting& sighting, const FileRecord& file) {
    return scope == SightingScope::All ||
           (scope == SightingScope::Listed ? sighting.wasListed() : file.libraries[sighting.library].isBlank());
}

qint64 keyOfBytes(const QByteArray& bytes) {
    const QByteArray hash = QCryptographicHash::hash(bytes, QCryptographicHash::Sha1);
    return static_cast<qint64>(qFromLittleEndian<quint64>(hash.constData()) >> 1);
}

qint64 fingerprintOf(const io::Library& library) {
    quint64 sum = 0;
    quint64 squares = 0;
    for (const io::Detection& detection : library.detections) {
        const auto reads = static_cast<quint64>(detection.reads);
        sum += reads;
        squares += reads * reads;
    }
    return keyOfBytes(QByteArray::number(sum) + ' ' + QByteArray::number(squares) + ' ' + library.name.toUtf8());
}

QString assayOf(const io::Library& library, const QString& statedProtocol) {
    QStringList parts{library.protocol.isEmpty() ? statedProtocol : library.protocol};
    for (auto column = library.columns.cbegin(); column != library.columns.cend(); ++column) {
        if (column.key().trimmed().endsWith(u"kit", Qt::CaseInsensitive) && column->trimmed() != library.lot) {
            parts << column->trimmed();
        }
    }
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts.join(", ");
}

std::vector<QDate> datesOf(const io::Cohort& run, QDate analysed) {
    QHash<QString, QDate> sequenced;
    QHash<QString, QDate> collected;
    for (const io::Library& library : run.libraries) {
        sequenced[library.run] = std::max(sequenced.value(library.run), library.runDate);
        collected[library.run] = std::max(collected.value(library.run), library.specimen.collectionDate);
    }
    std::vector<QDate> dates;
    for (const io::Library& library : run.libraries) {
        QDate date = analysed;
        for (const QDate better : {collected.value(library.run), sequenced.value(library.run), library.runDate}) {
            date = better.isValid() ? better : date;
        }
        dates.push_back(date);
    }
    return dates;
}

TaxonRecord taxonRecordOf(const io::Taxon& taxon) {
    // Format 1 has the lineages of its reports, if any, and no names for bare taxids.
    const io::Taxon known = io::described({{taxon.taxid, taxon.name}});
    QStringList lineage{taxon.taxid};
    for (const io::Taxon* source : {&taxon, &known}) {
        for (const io::TaxonName& ancestor : source->ancestors) {
            lineage << ancestor.taxid << ancestor.name;
        }
    }
    lineage.removeDuplicates();
    return {{taxon.taxid, known.name}, betweenBreaks(io::allNamesOf(taxon)), betweenBreaks(lineage)};
}

FileContent contentOf(const run::ReviewedRun& run, const review::AnalysisFile& analysis) {
    const background::RunResult& result = run.result();
    const background::Workflow& stated = result.options.workflow;
    const QDate analysed = analysis.created.toLocalTime().date();
    const std::vector<QDate> dates = datesOf(result.run, analysed);
    const QSet<QString> failed = failedControlsOf(result);
    FileContent content{{.id = analysis.id, .created = analysis.created, .trail = std::ssize(run.review().trail())},
                        result.run.taxa};
    for (int sample = 0; sample < std::ssize(result.samples); ++sample) {
        const io::Library& library = result.run.libraries[sample];
        const bool control = background::isControl(library);
        const bool invalid = run.outcomeOf(sample) == run::SampleOutcome::Invalid;
        const TestResult strongest = addSightings(run, sample, content.sightings);
        qint64 microbial = 0;
        for (const io::Detection& detection : library.detections) {
            microbial += background::isMicrobial(detection, result.run) ? detection.reads : 0;
        }
        content.file.libraries.push_back(
            {.name = library.name,
             .run = library.run,
             .date = dates[sample],
             .dated = library.runDate.isValid(),
             .type = control ? library.type : io::LibraryType::Sample,
             .lot = library.lot.isEmpty() ? stated.lot : library.lot,
             .assay = assayOf(library, stated.protocol),
             .patient = library.specimen.patientId,
             .specimen = library.specimen.id,
             .specimenType = library.specimen.type,
             .totalReads = background::hasProfile(library) ? library.totalReads.value_or(0) : 0,
             .microbialReads = microbial,
             .result = invalid ? TestResult::Invalid : strongest,
             .isSigned = run.review().signatures(library.name).locked(),
             .failed = control && (failed.contains(library.name) || !background::hasProfile(library)),
             .fingerprint = fingerprintOf(library)});
    }
    return content;
}

FileContent readContent(const QString& path) {
    if (path.endsWith(background::modelSuffix, Qt::CaseInsensitive)) {
        const background::ModelIdentity identity = background::loadModel(path).identity;
        return {{.created = identity.trained, .modelLots = identity.workflow.lot}};
    }
    const review::AnalysisFile analysis = review::readAnalysis(path);
    return analysis.kind == review::AnalysisKind::Run ? contentOf(run::reviewedRunOf(analysis, path), analysis)
                                                      : FileContent();
}

} // namespace decant::history
