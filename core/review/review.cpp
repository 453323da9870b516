#include "core/review/review.h"

#include "core/io/input_error.h"
#include "core/io/saved/json_values.h"
#include "core/io/tr.h"

#include <QJsonObject>

#include <set>
#include <utility>

namespace decant::review {
namespace {

const QStringList& actionKeys() {
    static const QStringList keys{"decide", "undo", "redo", "sign_off", "countersign"};
    return keys;
}

QJsonObject changeToJson(const Change& change) {
    const Decision& decision = change.decision;
    return {{"sample", decision.sample}, {"kind", decision.kind},           {"item", decision.item},
            {"label", decision.label},   {"automatic", decision.automatic}, {"before", change.before},
            {"after", decision.value}};
}

Change changeFromJson(const QJsonValue& json) {
    return {{json["sample"].toString(), json["kind"].toString(), json["item"].toString(), json["after"].toString(),
             json["label"].toString(), json["automatic"].toString()},
            json["before"].toString()};
}

void requireName(const Stamp& stamp) {
    if (stamp.who.trimmed().isEmpty()) {
        throw io::InputError({{}, {}, Tr::tr("The audit trail needs a name."), Tr::tr("Enter your name.")});
    }
}

} // namespace

QString Review::value(const QString& sample, const QString& kind, const QString& item) const {
    return values(sample, kind).value(item);
}

QMap<QString, QString> Review::values(const QString& sample, const QString& kind) const {
    const auto found = m_values.find({sample, kind});
    return found == m_values.end() ? QMap<QString, QString>() : found->second;
}

QString Review::reason(const QString& sample, const QString& kind, const QString& item) const {
    if (value(sample, kind, item).isEmpty()) {
        return {};
    }
    const QStringList reasons = m_reasons.at({sample, kind}).value(item);
    return reasons.value(reasons.size() - 1);
}

std::vector<Change> Review::changesBy(const std::vector<Decision>& decisions) const {
    std::vector<Change> changes;
    for (const Decision& decision : decisions) {
        if (const QString before = value(decision.sample, decision.kind, decision.item); before != decision.value) {
            changes.push_back({decision, before});
        }
    }
    return changes;
}

QStringList Review::lockedAmong(const std::vector<Change>& changes) const {
    std::set<QString> locked;
    for (const Change& change : changes) {
        if (signatures(change.decision.sample).locked()) {
            locked.insert(change.decision.sample);
        }
    }
    return {locked.begin(), locked.end()};
}

void Review::decide(const std::vector<Decision>& decisions, const QString& reason, const Stamp& stamp, Action action) {
    requireName(stamp);
    TrailEntry entry{stamp, action, reason.trimmed(), changesBy(decisions), {}};
    entry.samples = lockedAmong(entry.changes);
    if (!entry.samples.isEmpty() && entry.reason.isEmpty()) {
        throw io::InputError(
            {{}, {}, Tr::tr("%1 is signed off.").arg(entry.samples.front()), Tr::tr("Give a reason to amend it.")});
    }
    if (!entry.changes.empty()) {
        append(std::move(entry));
    }
}

void Review::signOff(const QStringList& samples, const Stamp& stamp) {
    QStringList open = samples;
    open.removeIf([this](const QString& sample) { return signatures(sample).locked(); });
    sign(Action::SignOff, open, stamp);
}

void Review::countersign(const QStringList& samples, const Stamp& stamp) {
    QStringList waiting;
    for (const QString& sample : samples) {
        const Signatures state = signatures(sample);
        if (!state.first || state.second) {
            continue;
        }
        if (state.first->who.simplified().compare(stamp.who.simplified(), Qt::CaseInsensitive) == 0) {
            throw io::InputError({{},
                                  {},
                                  Tr::tr("%1 gave the first signature to %2.").arg(state.first->who, sample),
                                  Tr::tr("The second reviewer must be another person.")});
        }
        waiting << sample;
    }
    sign(Action::Countersign, waiting, stamp);
}

void Review::sign(Action action, const QStringList& samples, const Stamp& stamp) {
    requireName(stamp);
    if (!samples.isEmpty()) {
        append({stamp, action, {}, {}, samples});
    }
}

void Review::append(TrailEntry entry) {
    for (const auto& [decision, before] : entry.changes) {
        const Scope scope{decision.sample, decision.kind};
        if (decision.value.isEmpty()) {
            m_values[scope].remove(decision.item);
        } else {
            m_values[scope][decision.item] = decision.value;
        }
        QStringList& reasons = m_reasons[scope][decision.item];
        if (entry.action != Action::Undo) {
            reasons << entry.reason;
        } else if (!reasons.isEmpty()) {
            reasons.removeLast();
        }
    }
    for (const QString& sample : std::as_const(entry.samples)) {
        Signatures& state = m_signatures[sample];
        if (entry.action == Action::SignOff) {
            state.first = entry.stamp;
        } else if (entry.action == Action::Countersign) {
            state.second = entry.stamp;
        } else {
            state = {{}, {}, state.amendments + 1};
        }
    }
    m_trail.push_back(std::move(entry));
}

QJsonArray Review::toJson() const {
    return io::toJsonArray(m_trail, [](const TrailEntry& entry) {
        const QDateTime& when = entry.stamp.when;
        return QJsonObject{{"who", entry.stamp.who},
                           {"when", when.toOffsetFromUtc(when.offsetFromUtc()).toString(Qt::ISODateWithMs)},
                           {"action", actionKeys()[static_cast<int>(entry.action)]},
                           {"reason", entry.reason},
                           {"changes", io::toJsonArray(entry.changes, changeToJson)},
                           {"samples", QJsonArray::fromStringList(entry.samples)}};
    });
}

Review Review::fromJson(const QJsonArray& trail) {
    Review review;
    for (const QJsonValue json : trail) {
        const qsizetype action = std::max<qsizetype>(0, actionKeys().indexOf(json["action"].toString()));
        review.append({{json["who"].toString(), QDateTime::fromString(json["when"].toString(), Qt::ISODateWithMs)},
                       static_cast<Action>(action),
                       json["reason"].toString(),
                       io::fromJsonArray(json["changes"], changeFromJson),
                       json["samples"].toVariant().toStringList()});
    }
    return review;
}

std::vector<Decision> reversed(const std::vector<Change>& changes) {
    std::vector<Decision> decisions;
    decisions.reserve(changes.size());
    for (const Change& change : changes) {
        decisions.emplace_back(change.decision).value = change.before;
    }
    return decisions;
}

} // namespace decant::review
