#pragma once

#include "core/background/watchlist/watchlist.h"
#include "core/io/files/source_file.h"
#include "core/review/analysis_file.h"
#include "core/run/run_review.h"

#include <QDateTime>

namespace decant::validation {

/// Its ancestors include the strains that were rolled up into it, and are saved with it.
struct RecordedTaxon : io::Taxon {};

/// What a report says, as far as validation looks. Normal flora is not detected.
struct ReportedCalls {
    bool complete = false; ///< Whether the absence of an organism means something.
    std::vector<RecordedTaxon> detected;
    std::vector<RecordedTaxon> indeterminate;
};

/// What a diagnosis can name: a specimen, or one of its libraries.
struct RecordedSample {
    QString name;
    std::vector<int> libraries; ///< Indices into its run's.
    bool isSpecimen = true;     ///< A patient's whole specimen, which is expected to have a diagnosis.
    ReportedCalls automatic;
    std::optional<ReportedCalls> signedOff;
};

/// All that a dossier keeps of a run. It holds no patient's id, name or date of birth.
struct RecordedRun {
    QString id;
    QStringList names;     ///< What a table of diagnoses may call it. It goes by the first.
    io::SourceFile source; ///< Empty for a run that was taken from the window.
    QDateTime analysed;
    QString program;
    QString method; ///< With its models, in words.
    background::Watchlist watchlist;
    std::vector<RecordedSample> samples; ///< The specimens, then the libraries that go by other names.
};

/// `name` is what the run goes by, such as its file's name.
[[nodiscard]] RecordedRun recordRun(const run::ReviewedRun& run, const review::AnalysisFile& origin,
                                    const QString& name);

/// The name of an analysis file, or of its folder where `filter` wrote it.
[[nodiscard]] QString runNameOf(const QString& analysisPath);

/// From a saved analysis, or a folder that `filter` wrote. Throws io::InputError.
[[nodiscard]] RecordedRun readRecordedRun(const QString& path);

} // namespace decant::validation
