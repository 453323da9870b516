#include "core/review/analysis_file.h"

#include "core/io/files/output_file.h"
#include "core/io/input_error.h"
#include "core/io/saved/fields.h"
#include "core/io/saved/sealed_file.h"
#include "core/io/tr.h"
#include "core/io/version.h"

#include <QFileInfo>
#include <QLockFile>
#include <QUuid>

#include <algorithm>

namespace decant::review {
namespace {

/// An analysis with its trail not yet replayed.
struct StoredAnalysis {
    AnalysisFile analysis;
    std::vector<TrailEntry> trail;
};

} // namespace
} // namespace decant::review

namespace decant::io {

static void describe(auto& fields, Is<review::Change> auto& change) {
    fields("sample", change.decision.sample);
    fields("kind", change.decision.kind);
    fields("item", change.decision.item);
    fields("label", change.decision.label);
    fields("automatic", change.decision.automatic);
    fields("before", change.before);
    fields("after", change.decision.value);
    fields.added("ground_before", change.groundBefore);
    fields.added("ground_after", change.decision.ground);
}

static void describe(auto& fields, Is<review::TrailEntry> auto& entry) {
    fields("who", entry.stamp.who);
    fields("when", entry.stamp.when);
    fields("action", entry.action);
    fields("reason", entry.reason);
    fields("changes", entry.changes);
    fields("samples", entry.samples);
    fields.added("signed", entry.contents);
}

static void describe(auto& fields, Is<review::StoredAnalysis> auto& stored) {
    fields("kind", stored.analysis.kind);
    fields.added("id", stored.analysis.id);
    fields("created", stored.analysis.created);
    fields("program", stored.analysis.program);
    fields("result", stored.analysis.result);
    fields("trail", stored.trail);
}

} // namespace decant::io

namespace decant::review {
namespace {

io::SealedFormat analysisFormat() {
    // Format 1 has an array for each finding of a run, which would take gigabytes if all were parsed at once.
    return {analysisSuffix, 2, "findings"};
}

/// Format 1 has no id, so every copy of one analysis is given the same. It has a ground in the value of one kind.
void migrateFromFormat1(StoredAnalysis& stored) {
    AnalysisFile& analysis = stored.analysis;
    const QString origin = io::keyOf(analysis.kind) + analysis.created.toString(Qt::ISODateWithMs) + analysis.program;
    analysis.id = QUuid::createUuidV5(QUuid(), origin).toString(QUuid::WithoutBraces);
    const auto part = [](QString& value, QString& ground) {
        ground = value.section(' ', 1);
        value = value.section(' ', 0, 0);
    };
    for (TrailEntry& entry : stored.trail) {
        for (Change& change : entry.changes) {
            if (change.decision.kind == "cell_outcome") {
                part(change.decision.value, change.decision.ground);
                part(change.before, change.groundBefore);
            }
        }
    }
}

} // namespace

io::Word wordOf(AnalysisKind value) {
    switch (value) {
    case AnalysisKind::Run:
        return {"run"};
    case AnalysisKind::Plate:
        return {"plate"};
    }
    return {};
}

AnalysisFile newAnalysis(AnalysisKind kind, QJsonObject result) {
    return {kind,
            std::move(result),
            {},
            QDateTime::currentDateTimeUtc(),
            io::programVersion(),
            QUuid::createUuid().toString(QUuid::WithoutBraces)};
}

QString joinedPrograms(const QString& first, const QString& second) {
    QStringList versions = (first + ", " + second).split(", ", Qt::SkipEmptyParts);
    versions.removeDuplicates();
    return versions.join(", ");
}

AnalysisFile readAnalysis(const QString& path, const numerics::Progress& progress) {
    const io::SealedContent sealed = io::readSealed(analysisFormat(), path, progress);
    auto stored = io::loadedFields<StoredAnalysis>(sealed.content, path);
    if (sealed.version == 1) {
        migrateFromFormat1(stored);
    }
    io::requireIntact(!stored.analysis.id.isEmpty(), path);
    stored.analysis.review = Review(stored.trail);
    return std::move(stored.analysis);
}

void protectDecisions(const QString& path, const Review& kept) {
    if (QFileInfo(path).size() == 0) {
        return;
    }
    const QString remedy = Tr::tr("Save under another name, or move that file away.");
    AnalysisFile existing;
    try {
        existing = readAnalysis(path);
    } catch (const io::InputError&) {
        throw io::InputError(
            {path, {}, Tr::tr("This file cannot be read and may hold decisions, so it is not replaced."), remedy});
    }
    const std::vector<TrailEntry>& saved = existing.review.trail();
    if (std::mismatch(saved.begin(), saved.end(), kept.trail().begin(), kept.trail().end()).first != saved.end()) {
        const QString who = saved.back().stamp.who;
        throw io::InputError(
            {path, {}, Tr::tr("This analysis holds decisions saved by %1, so it is not replaced.").arg(who), remedy});
    }
}

void underLock(const QString& path, const std::function<void()>& replace) {
    constexpr int patienceInMilliseconds = 5000;
    io::makeFolderFor(path);
    QLockFile lock(path + ".lock");
    // Any other failure to lock is a failure to write, which `replace` puts in better words.
    if (!lock.tryLock(patienceInMilliseconds) && lock.error() == QLockFile::LockFailedError) {
        throw io::InputError(
            {path, {}, Tr::tr("Somebody else is saving this file."), Tr::tr("Try again in a minute.")});
    }
    replace();
}

QByteArray analysisBytes(const AnalysisFile& analysis) {
    return io::seal(analysisFormat(), io::savedFields(StoredAnalysis{analysis, analysis.review.trail()}));
}

void saveAnalysis(const QString& path, const AnalysisFile& analysis) {
    const QByteArray bytes = analysisBytes(analysis);
    underLock(path, [&] {
        protectDecisions(path, analysis.review);
        io::writeFile(path, bytes);
    });
}

void saveAnalysis(const QString& path, const AnalysisFile& analysis, io::FolderDraft& folder) {
    folder.write(path, [&](const QString& draft) { io::writeFile(draft, analysisBytes(analysis)); });
    underLock(path, [&] {
        protectDecisions(path, analysis.review);
        folder.commit();
    });
}

} // namespace decant::review
