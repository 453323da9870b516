#pragma once

#include "core/io/output/folder_draft.h"
#include "core/numerics/progress.h"
#include "core/review/review.h"

#include <QJsonObject>

#include <functional>

namespace decant::review {

inline constexpr QLatin1String analysisSuffix("decant");

enum class AnalysisKind { Run, Plate };

[[nodiscard]] io::Word wordOf(AnalysisKind value);

/// What a .decant file holds.
struct AnalysisFile {
    AnalysisKind kind = AnalysisKind::Run;
    QJsonObject result; ///< Inputs' hashes, parameters and results, as the run or the plate lays them out.
    Review review;
    QDateTime created; ///< When the results were computed.
    QString program;   ///< The version of Decant that computed them; several, between commas, if they are of several.
    QString id;        ///< A UUID. It stays through decisions, new results, and saving under another name.
};

/// Results computed now, by this program, with a new id and no decisions yet.
[[nodiscard]] AnalysisFile newAnalysis(AnalysisKind kind, QJsonObject result);

/// AnalysisFile::program of results that were put together from those of `first` and `second`.
[[nodiscard]] QString joinedPrograms(const QString& first, const QString& second);

/// Reads any version of the format. Throws io::InputError if the file is no analysis, altered, cut short or newer.
[[nodiscard]] AnalysisFile readAnalysis(const QString& path, const numerics::Progress& progress = {});

/// Throws io::InputError if `path` holds, or may hold, decisions that are not the beginning of the trail of `kept`.
/// Call it before a long job whose analysis will go there.
void protectDecisions(const QString& path, const Review& kept = {});

/// Calls `replace` while no other Decant does for this file. Throws io::InputError if another takes too long.
void underLock(const QString& path, const std::function<void()>& replace);

/// The bytes of an analysis file.
[[nodiscard]] QByteArray analysisBytes(const AnalysisFile& analysis);

/// Writes atomically. Under a lock it first calls protectDecisions, so that of two people who opened one file, the
/// second to save is refused.
void saveAnalysis(const QString& path, const AnalysisFile& analysis);

/// As saveAnalysis, and in the same step commits the folder that `path` belongs to. Both change, or neither.
void saveAnalysis(const QString& path, const AnalysisFile& analysis, io::FolderDraft& folder);

} // namespace decant::review
