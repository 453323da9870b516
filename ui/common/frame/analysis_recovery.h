#pragma once

#include "core/review/document.h"
#include "ui/common/frame/recovery.h"

#include <QDateTime>
#include <QElapsedTimer>

namespace decant::ui {

/// Keeps a document's unsaved work. Its results, which may be large, are written once, and then only its audit trail.
class AnalysisRecovery : public Recovery {
public:
    explicit AnalysisRecovery(const review::Document& document);

    /// An analysis as it was read from the copy at `path`, with the decisions that were made after that was written.
    [[nodiscard]] static review::AnalysisFile withLaterDecisions(review::AnalysisFile copy, const QString& path);

private:
    /// The document's file, when last it held all that the document did.
    struct SavedState {
        QString path;
        QDateTime modified;
        int revision = -1;
        int resultsRevision = -1;
    };

    void follow();
    [[nodiscard]] Snapshot wholeAnalysis() const;

    const review::Document& m_document;
    SavedState m_saved;
    int m_copiedResults = -1; ///< The Document::resultsRevision of the copy.
    QElapsedTimer m_sinceCopy;
};

} // namespace decant::ui
