#pragma once

#include "core/io/output/table.h"
#include "core/review/analysis_file.h"
#include "core/review/work.h"

#include <QObject>

namespace decant::review {

/// What a person must see before signing some samples.
struct SigningSummary {
    io::Table table;   ///< Names all that the signature would report, with what nobody has decided first.
    int undecided = 0; ///< How many of its rows that is.
    QString remark;    ///< What is left open, in sentences; empty if nothing is.
};

/// A signature as it is put before a person. It can be given only while the document stays as it was then.
struct SigningOffer {
    QStringList samples;
    bool second = false;
    SigningSummary summary;
    int revision = 0;
};

/// An open analysis: its results, its review and its file. It knows no domain and has no widgets. A derived class
/// holds the results, and nothing else replaces them. Commands throw io::InputError when they are refused.
class Document : public QObject {
    Q_OBJECT

public:
    /// Decodes an analysis on any thread, and returns the step that puts it in place of what is open.
    using Decoder = std::function<Step(AnalysisFile analysis, const QString& path, const numerics::Progress& progress)>;

    explicit Document(AnalysisKind kind);

    /// Until this is called, work is done at once.
    void setExecutor(Executor executor) { m_executor = std::move(executor); }

    /// The name under which decisions are recorded.
    void setReviewer(const QString& name) { m_reviewer = name; }

    /// Forgets results, decisions and file. Work under way no longer changes it.
    void clear();

    [[nodiscard]] virtual Decoder decoder() = 0;

    /// Reads and decodes a file on this thread.
    void open(const QString& path) { decoder()(readAnalysis(path), path, {})(); }

    /// Makes what is open unsaved work, as when it was read from the copy that a crash left.
    void forgetFile();

    /// See Review::decide.
    void decide(const std::vector<Decision>& decisions, const QString& reason, Action action = Action::Decide);

    [[nodiscard]] SigningOffer offerToSign(const QStringList& samples, bool second = false) const;

    /// Signs by saving to `path`: the signature exists once the file holds it, and not if that fails. Refused if
    /// anything has changed since the offer, or while results are being computed. No file of `kept` is replaced.
    void sign(const SigningOffer& offer, const QString& who, const QString& path, const QStringList& kept = {},
              const Step& then = {});

    /// Calls `then`, if given, after a success. No input, nor any file of `kept`, is replaced.
    void save(const QString& path, const QStringList& kept = {}, const Step& then = {});

    /// A function that makes the analysis as it stands now, on any thread.
    [[nodiscard]] std::function<AnalysisFile()> snapshot() const;

    [[nodiscard]] const AnalysisFile& withoutResult() const { return m_analysis; }
    [[nodiscard]] const Review& review() const { return m_analysis.review; }
    [[nodiscard]] const QString& id() const { return m_analysis.id; }
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool isModified() const { return hasResults() && m_revision != m_savedRevision; }
    [[nodiscard]] bool isComputing() const { return m_computing; }
    [[nodiscard]] bool isSaving() const { return m_saving; }

    /// Counts every change, and those to anything but the review.
    [[nodiscard]] int revision() const { return m_revision; }
    [[nodiscard]] int resultsRevision() const { return m_resultsRevision; }

    /// Whether it has signatures that no file holds, as when its file has been deleted. No report may go out then.
    [[nodiscard]] bool hasUnrecordedSignatures() const;

    [[nodiscard]] virtual bool hasResults() const = 0;

    /// The names under which samples are decided and signed.
    [[nodiscard]] virtual QStringList samples() const = 0;

    /// The files that the results came from.
    [[nodiscard]] virtual QStringList inputs() const = 0;

    /// A name for its file, without suffix.
    [[nodiscard]] virtual QString suggestedName() const = 0;

    [[nodiscard]] virtual io::Table trailTable() const = 0;

Q_SIGNALS:
    /// Results came, went or were replaced, or are now being computed.
    void resultsChanged();

    /// A decision, undo, redo or signature changed these samples.
    void reviewChanged(const QStringList& samples);

    /// Decisions made so far can no longer be undone, only amended or withdrawn.
    void decisionsSettled();

    /// Anything has changed, its file included.
    void stateChanged();

    void saved(const QString& path);
    void noticed(const decant::io::Problem& problem, decant::io::Tone tone);

protected:
    /// A function that lays the results out for the file. It is called on any thread, so it owns what it reads.
    [[nodiscard]] virtual std::function<QJsonObject()> serialiser() const = 0;

    [[nodiscard]] virtual SigningSummary summaryOf(const QStringList& samples) const = 0;

    /// What a signature stores. It is called on any thread, so it owns what it reads.
    [[nodiscard]] virtual Review::ContentOf signedContent() const = 0;

    /// Lays the review over the results of these samples again. `changes` is empty after a signature.
    virtual void followReview(const QStringList& samples, const std::vector<Change>& changes) = 0;

    virtual void clearResults() = 0;

    /// For the step of a decoder: takes all but the result of an analysis that was read from `path`.
    void adopt(AnalysisFile analysis, const QString& path);

    /// Starts work whose steps are dropped once the document is cleared.
    void start(Work work);

    /// Starts work that makes results, in place of any such work under way.
    void compute(Work work);

    /// Notes that results are new, or are new in part. The derived class then calls showResults.
    void stampResults(bool whole);

    /// Notes that something was added beside the results, which are as old as they were.
    void noteAddition() { m_resultsRevision = ++m_revision; }

    /// Records what new results leave of the review, and says which decisions and signatures they do not.
    void carryOver(const CarryOver& carry, const QString& reason);

    /// See Review::signAsOne.
    void signAsOne(const QList<QStringList>& groups) { m_analysis.review.signAsOne(groups); }

    void showResults();

    /// Throws io::InputError while a signature is on its way to the file.
    void requireNoSigning() const;

private:
    void write(const QString& path, const QStringList& kept, const std::function<void(Review&)>& signing,
               const Step& written);

    AnalysisFile m_analysis; ///< All but the result.
    Executor m_executor = atOnce();
    QString m_reviewer;
    QString m_path;
    int m_revision = 0;
    int m_savedRevision = 0;
    int m_resultsRevision = 0;
    int m_generation = 0;  ///< Counts clear().
    int m_computation = 0; ///< Counts compute().
    bool m_computing = false;
    bool m_saving = false;
    bool m_signing = false;
};

} // namespace decant::review
