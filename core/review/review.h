#pragma once

#include "core/io/vocabulary.h"

#include <QDateTime>
#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace decant::review {

/// A person's choice about one item of one sample. It is laid over the result, which never changes.
/// `kind`, `value`, `automatic` and `ground` are keys of the domain's enumerations, a name or a number.
struct Decision {
    QString sample;
    QString kind;      ///< What is decided, such as "finding" or "contig".
    QString item;      ///< Which one, such as a taxon's key. Empty for the whole sample.
    QString value;     ///< Empty withdraws an earlier decision.
    QString label;     ///< The item's name, for the audit trail.
    QString automatic; ///< What holds without a decision, for the audit trail.
    QString ground;    ///< Where Decant derived the value from another decision, why.

    bool operator==(const Decision&) const = default;
};

struct Change {
    Decision decision;
    QString before; ///< The earlier decision's value, or empty.
    QString groundBefore;

    bool operator==(const Change&) const = default;
};

/// Who and when. The name is as the person gave it: nobody is authenticated.
struct Stamp {
    QString who;
    QDateTime when;

    bool operator==(const Stamp&) const = default;
};

enum class Action { Decide, Undo, Redo, SignOff, Countersign, Recompute };

[[nodiscard]] io::Word wordOf(Action value);

struct TrailEntry {
    Stamp stamp;
    Action action = Action::Decide;
    QString reason;
    std::vector<Change> changes;
    QStringList samples;               ///< Those signed; or, for any other action, those whose signatures lapse.
    std::vector<QJsonObject> contents; ///< Of a first signature: what was signed, for each of `samples`.

    [[nodiscard]] bool signs() const { return action == Action::SignOff || action == Action::Countersign; }

    /// Whatever the contents, which format 1 lacks.
    bool operator==(const TrailEntry& other) const {
        return stamp == other.stamp && action == other.action && reason == other.reason && changes == other.changes &&
               samples == other.samples;
    }
};

/// A first signature that a later change made void.
struct LapsedSignature {
    Stamp stamp;
    QJsonObject content;
    QString reason; ///< That of the change.
};

/// Where a sample stands in sign-off.
struct Signatures {
    std::optional<Stamp> first;
    std::optional<Stamp> second;
    int amendments = 0;            ///< How often a change has voided its signatures.
    QJsonObject content;           ///< What `first` signed.
    QList<LapsedSignature> lapsed; ///< The oldest first.

    [[nodiscard]] bool locked() const { return first.has_value(); }

    /// It was signed and then changed, so the last report that went out is no longer true.
    [[nodiscard]] bool awaitsNewSignature() const { return !locked() && amendments > 0; }
};

/// What new results leave of a review.
struct CarryOver {
    std::vector<Decision> outdated; ///< Decisions in force that no longer apply.
    std::vector<Decision> derived;  ///< Decisions that follow from one that is kept, worked out again.
    QStringList changedSamples;     ///< Those whose signatures, if they have any, lapse.
};

/// All decisions and signatures of an analysis. The audit trail is the only state that is stored, and it only grows.
class Review {
public:
    /// What a signature on `sample` covers, given the decisions of `review`.
    using ContentOf = std::function<QJsonObject(const Review& review, const QString& sample)>;

    Review() = default;

    /// Replays a trail. `contentOf`, if given, supplies what was signed where the trail lacks it.
    explicit Review(const std::vector<TrailEntry>& trail, const ContentOf& contentOf = {});

    /// The value of the decision in force, or an empty string.
    [[nodiscard]] QString value(const QString& sample, const QString& kind, const QString& item = {}) const;

    /// The decisions in force, by item.
    [[nodiscard]] QMap<QString, Decision> decisions(const QString& sample, const QString& kind) const;

    /// The reason given for the decision in force.
    [[nodiscard]] QString reason(const QString& sample, const QString& kind, const QString& item = {}) const;

    /// Every decision in force.
    [[nodiscard]] std::vector<Decision> decisions() const;

    [[nodiscard]] Signatures signatures(const QString& sample) const { return m_signatures.value(sample); }
    [[nodiscard]] QStringList signedSamples() const;
    [[nodiscard]] const std::vector<TrailEntry>& trail() const { return m_trail; }

    /// Makes each group one for signing: a signature takes all of it, and a change to one sample amends all.
    /// The trail names every sample concerned, so the groups are not stored.
    void signAsOne(const QList<QStringList>& groups);

    /// These samples and those that are signed as one with them, each once.
    [[nodiscard]] QStringList withTheirGroups(const QStringList& samples) const;

    /// The decisions that would change something, each with the value that it replaces.
    [[nodiscard]] std::vector<Change> changesBy(const std::vector<Decision>& decisions) const;

    /// The signed samples that `changes` would amend.
    [[nodiscard]] QStringList lockedAmong(const std::vector<Change>& changes) const;

    /// Records the decisions, if they change anything. A signed sample loses its signatures and counts an amendment;
    /// that takes a reason, and throws io::InputError without one.
    void decide(const std::vector<Decision>& decisions, const QString& reason, const Stamp& stamp,
                Action action = Action::Decide);

    /// Records that the results were replaced: withdraws what is outdated, and voids the signatures of what changed.
    void carryOver(const CarryOver& carry, const QString& reason, const Stamp& stamp);

    /// Signs those of `samples` that are unsigned. Throws io::InputError without a name.
    void signOff(const QStringList& samples, const Stamp& stamp, const ContentOf& contentOf = {});

    /// Adds the second signature to those that have one. Throws io::InputError if it is the first reviewer's.
    void countersign(const QStringList& samples, const Stamp& stamp);

    /// The first of `samples` whose first signature is that of `who`, in any letter case and spacing.
    [[nodiscard]] std::optional<QString> firstSignedBy(const QString& who, const QStringList& samples) const;

private:
    using Scope = std::pair<QString, QString>; ///< Sample and kind.

    void append(TrailEntry entry, const ContentOf& contentOf = {});

    std::vector<TrailEntry> m_trail;
    std::map<Scope, QMap<QString, Decision>> m_decisions;
    std::map<Scope, QMap<QString, QStringList>> m_reasons; ///< A stack for each item, so that undo restores a reason.
    QMap<QString, Signatures> m_signatures;
    QMap<QString, QStringList> m_groups; ///< By each of their samples.
};

/// The decisions that take `changes` back.
[[nodiscard]] std::vector<Decision> reversed(const std::vector<Change>& changes);

} // namespace decant::review
