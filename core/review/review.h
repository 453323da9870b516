#pragma once

#include <QDateTime>
#include <QJsonArray>
#include <QMap>
#include <QStringList>

#include <map>
#include <optional>
#include <vector>

namespace decant::review {

/// A person's choice about one item of one sample. It is laid over the result, which never changes.
struct Decision {
    QString sample;
    QString kind;      ///< What is decided, such as "finding" or "contig".
    QString item;      ///< Which one, such as a taxon's key. Empty for the whole sample.
    QString value;     ///< Never translated. Empty withdraws an earlier decision.
    QString label;     ///< The item's name, for the audit trail.
    QString automatic; ///< What holds without a decision, for the audit trail.

    bool operator==(const Decision&) const = default;
};

struct Change {
    Decision decision;
    QString before; ///< The earlier decision's value, or empty.

    bool operator==(const Change&) const = default;
};

/// Who and when. The name is as the person gave it: nobody is authenticated.
struct Stamp {
    QString who;
    QDateTime when;

    bool operator==(const Stamp&) const = default;
};

enum class Action { Decide, Undo, Redo, SignOff, Countersign };

struct TrailEntry {
    Stamp stamp;
    Action action = Action::Decide;
    QString reason;
    std::vector<Change> changes; ///< Of a decision, undo or redo.
    QStringList samples;         ///< Those signed; or, with changes, those that were signed and are now amended.

    bool operator==(const TrailEntry&) const = default;
};

/// Where a sample stands in sign-off.
struct Signatures {
    std::optional<Stamp> first;
    std::optional<Stamp> second;
    int amendments = 0; ///< How often a change has voided its signatures.

    [[nodiscard]] bool locked() const { return first.has_value(); }
};

/// All decisions and signatures of an analysis. The audit trail is the only state that is stored, and it only grows.
class Review {
public:
    /// The decision in force, or an empty string.
    [[nodiscard]] QString value(const QString& sample, const QString& kind, const QString& item = {}) const;

    /// The decisions in force, by item.
    [[nodiscard]] QMap<QString, QString> values(const QString& sample, const QString& kind) const;

    /// The reason given for the decision in force.
    [[nodiscard]] QString reason(const QString& sample, const QString& kind, const QString& item = {}) const;

    [[nodiscard]] Signatures signatures(const QString& sample) const { return m_signatures.value(sample); }
    [[nodiscard]] const std::vector<TrailEntry>& trail() const { return m_trail; }

    /// The decisions that would change something, each with the value that it replaces.
    [[nodiscard]] std::vector<Change> changesBy(const std::vector<Decision>& decisions) const;

    /// The signed samples that `changes` would amend.
    [[nodiscard]] QStringList lockedAmong(const std::vector<Change>& changes) const;

    /// Records the decisions, if they change anything. A signed sample loses its signatures and counts an amendment;
    /// that takes a reason, and throws io::InputError without one.
    void decide(const std::vector<Decision>& decisions, const QString& reason, const Stamp& stamp,
                Action action = Action::Decide);

    /// Signs those of `samples` that are unsigned. Throws io::InputError without a name.
    void signOff(const QStringList& samples, const Stamp& stamp);

    /// Adds the second signature to those that have one. Throws io::InputError if it is the first reviewer's.
    void countersign(const QStringList& samples, const Stamp& stamp);

    [[nodiscard]] QJsonArray toJson() const;
    [[nodiscard]] static Review fromJson(const QJsonArray& trail);

private:
    using Scope = std::pair<QString, QString>; ///< Sample and kind.

    void append(TrailEntry entry);
    void sign(Action action, const QStringList& samples, const Stamp& stamp);

    std::vector<TrailEntry> m_trail;
    std::map<Scope, QMap<QString, QString>> m_values;
    std::map<Scope, QMap<QString, QStringList>> m_reasons; ///< A stack for each item, so that undo restores a reason.
    QMap<QString, Signatures> m_signatures;
};

/// The decisions that take `changes` back.
[[nodiscard]] std::vector<Decision> reversed(const std::vector<Change>& changes);

} // namespace decant::review
