#include "core/review/analysis_file.h"

#include "core/io/files/output_file.h"
#include "core/io/input_error.h"
#include "core/io/saved/sealed_file.h"
#include "core/io/tr.h"
#include "core/io/version.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>

#include <algorithm>

namespace decant::review {
namespace {

io::SealedFormat analysisFormat() {
    return {"decant", 1};
}

} // namespace

AnalysisFile newAnalysis(AnalysisKind kind, QJsonObject result) {
    return {kind, std::move(result), {}, QDateTime::currentDateTimeUtc(), io::programVersion()};
}

AnalysisFile readAnalysis(const QString& path) {
    const QJsonObject content = io::readSealed(analysisFormat(), path).content;
    return {content["kind"].toString() == "plate" ? AnalysisKind::Plate : AnalysisKind::Run,
            content["result"].toObject(), Review::fromJson(content["trail"].toArray()),
            QDateTime::fromString(content["created"].toString(), Qt::ISODateWithMs), content["program"].toString()};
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

QByteArray analysisBytes(const AnalysisFile& analysis) {
    return io::seal(analysisFormat(), {{"kind", analysis.kind == AnalysisKind::Plate ? "plate" : "run"},
                                       {"created", analysis.created.toUTC().toString(Qt::ISODateWithMs)},
                                       {"program", analysis.program},
                                       {"result", analysis.result},
                                       {"trail", analysis.review.toJson()}});
}

void saveAnalysis(const QString& path, const AnalysisFile& analysis) {
    const QByteArray bytes = analysisBytes(analysis);
    constexpr int patienceInMilliseconds = 5000;
    QDir().mkpath(QFileInfo(path).path());
    QLockFile lock(path + ".lock");
    // Any other failure to lock is a failure to write, which writeFile puts in better words.
    if (!lock.tryLock(patienceInMilliseconds) && lock.error() == QLockFile::LockFailedError) {
        throw io::InputError(
            {path, {}, Tr::tr("Somebody else is saving this file."), Tr::tr("Try again in a minute.")});
    }
    protectDecisions(path, analysis.review);
    io::writeFile(path, bytes);
}

} // namespace decant::review
