#include "ui/common/frame/analysis_recovery.h"

#include <QFile>
#include <QFileInfo>

namespace decant::ui {

AnalysisRecovery::AnalysisRecovery(const review::Document& document)
    : Recovery(review::analysisSuffix), m_document(document) {
    connect(&document, &review::Document::reviewChanged, this, [this] { m_sinceCopy.invalidate(); });
    connect(&document, &review::Document::stateChanged, this, &AnalysisRecovery::follow);
    connect(this, &Recovery::failed, this, [this] { m_copiedResults = -1; });
}

void AnalysisRecovery::follow() {
    if (!m_document.isModified()) {
        discard();
        m_copiedResults = -1;
        if (const QString& path = m_document.path();
            m_saved.revision != m_document.revision() || m_saved.path != path) {
            m_saved = {path, QFileInfo(path).lastModified(), m_document.revision(), m_document.resultsRevision()};
        }
        return;
    }
    constexpr int millisecondsWhileComputing = 30'000; // A copy for each sample of a plate would be too much work.
    const bool due =
        !m_document.isComputing() || !m_sinceCopy.isValid() || m_sinceCopy.hasExpired(millisecondsWhileComputing);
    if (due && m_copiedResults != m_document.resultsRevision()) {
        m_copiedResults = m_document.resultsRevision();
        m_sinceCopy.start();
        keep(wholeAnalysis());
    }
    if (m_copiedResults == m_document.resultsRevision()) {
        supplement([analysis = m_document.withoutResult()] { return review::analysisBytes(analysis); });
    }
}

/// Where a file has these results already, copying it saves laying them out again.
Recovery::Snapshot AnalysisRecovery::wholeAnalysis() const {
    const bool onFile = !m_document.path().isEmpty() && m_saved.resultsRevision == m_document.resultsRevision();
    return [saved = onFile ? m_saved : SavedState(), analysis = m_document.snapshot()] {
        QFile file(saved.path);
        const bool intact = saved.modified.isValid() && file.open(QIODevice::ReadOnly) &&
                            file.fileTime(QFile::FileModificationTime) == saved.modified;
        return intact ? file.readAll() : review::analysisBytes(analysis());
    };
}

review::AnalysisFile AnalysisRecovery::withLaterDecisions(review::AnalysisFile copy, const QString& path) {
    if (QFileInfo::exists(supplementOf(path))) {
        // A crash between the two writes leaves a supplement that is older than the copy.
        const review::AnalysisFile later = review::readAnalysis(supplementOf(path));
        if (later.id == copy.id && later.review.trail().size() > copy.review.trail().size()) {
            copy.review = later.review;
        }
    }
    return copy;
}

} // namespace decant::ui
