#include "core/review/review.h"

#include "core/io/input_error.h"
#include "core/io/tr.h"

#include <set>
#include <utility>

namespace decant::review {
namespace {

void requireName(const Stamp& stamp) {
    if (stamp.who.trimmed().isEmpty()) {
        throw io::InputError({{}, {}, Tr::tr("The audit trail needs a name."), Tr::tr("Enter your name.")});
    }
}

} // namespace

io::Word wordOf(Action value) {
    switch (value) {
    case Action::Decide:
        return {"decide", QT_TRANSLATE_NOOP("Tr", "Decision")};
    case Action::Undo:
        return {"undo", QT_TRANSLATE_NOOP("Tr", "Undo")};
    case Action::Redo:
        return {"redo", QT_TRANSLATE_NOOP("Tr", "Redo")};
    case Action::SignOff:
        return {"sign_off", QT_TRANSLATE_NOOP("Tr", "Sign-off"), io::Tone::Good};
    case Action::Countersign:
        return {"countersign", QT_TRANSLATE_NOOP("Tr", "Second signature"), io::Tone::Good};
    case Action::Recompute:
        return {"recompute", QT_TRANSLATE_NOOP("Tr", "New results"), io::Tone::Caution};
    }
    return {};
}

Review::Review(const std::vector<TrailEntry>& trail, const ContentOf& contentOf) {
    for (const TrailEntry& entry : trail) {
        append(entry, contentOf);
    }
}

QString Review::value(const QString& sample, const QString& kind, const QString& item) const {
    return decisions(sample, kind).value(item).value;
}

QMap<QString, Decision> Review::decisions(const QString& sample, const QString& kind) const {
    const auto found = m_decisions.find({sample, kind});
    return found == m_decisions.end() ? QMap<QString, Decision>() : found->second;
}

std::vector<Decision> Review::decisions() const {
    std::vector<Decision> all;
    for (const auto& [scope, byItem] : m_decisions) {
        all.insert(all.end(), byItem.begin(), byItem.end());
    }
    return all;
}

QString Review::reason(const QString& sample, const QString& kind, const QString& item) const {
    if (value(sample, kind, item).isEmpty()) {
        return {};
    }
    const QStringList reasons = m_reasons.at({sample, kind}).value(item);
    return reasons.value(reasons.size() - 1);
}

QStringList Review::signedSamples() const {
    QStringList samples = m_signatures.keys();
    samples.removeIf([this](const QString& sample) { return !signatures(sample).locked(); });
    return samples;
}

void Review::signAsOne(const QList<QStringList>& groups) {
    m_groups.clear();
    for (const QStringList& group : groups) {
        for (const QString& sample : group) {
            m_groups.insert(sample, group);
        }
    }
}

QStringList Review::withTheirGroups(const QStringList& samples) const {
    QStringList all;
    for (const QString& sample : samples) {
        all << m_groups.value(sample, {sample});
    }
    all.removeDuplicates();
    return all;
}

std::vector<Change> Review::changesBy(const std::vector<Decision>& wanted) const {
    std::vector<Change> changes;
    for (const Decision& decision : wanted) {
        const Decision before = decisions(decision.sample, decision.kind).value(decision.item);
        if (before.value != decision.value || before.ground != decision.ground) {
            changes.push_back({decision, before.value, before.ground});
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
    return withTheirGroups({locked.begin(), locked.end()});
}

void Review::decide(const std::vector<Decision>& decisions, const QString& reason, const Stamp& stamp, Action action) {
    requireName(stamp);
    TrailEntry entry{stamp, action, reason.trimmed(), changesBy(decisions)};
    entry.samples = lockedAmong(entry.changes);
    if (!entry.samples.isEmpty() && entry.reason.isEmpty()) {
        throw io::InputError(
            {{}, {}, Tr::tr("%1 is signed off.").arg(entry.samples.front()), Tr::tr("Give a reason to amend it.")});
    }
    if (!entry.changes.empty()) {
        append(std::move(entry));
    }
}

void Review::carryOver(const CarryOver& carry, const QString& reason, const Stamp& stamp) {
    std::vector<Decision> revised = carry.derived;
    for (Decision withdrawal : carry.outdated) {
        withdrawal.value.clear();
        withdrawal.ground.clear();
        revised.push_back(std::move(withdrawal));
    }
    TrailEntry entry{stamp, Action::Recompute, reason, changesBy(revised), signedSamples()};
    const QStringList amended = lockedAmong(entry.changes) + withTheirGroups(carry.changedSamples);
    entry.samples.removeIf([&](const QString& sample) { return !amended.contains(sample); });
    append(std::move(entry));
}

void Review::signOff(const QStringList& samples, const Stamp& stamp, const ContentOf& contentOf) {
    requireName(stamp);
    QStringList open = withTheirGroups(samples);
    open.removeIf([this](const QString& sample) { return signatures(sample).locked(); });
    if (!open.isEmpty()) {
        append({stamp, Action::SignOff, {}, {}, open}, contentOf);
    }
}

std::optional<QString> Review::firstSignedBy(const QString& who, const QStringList& samples) const {
    for (const QString& sample : samples) {
        const std::optional<Stamp> first = signatures(sample).first;
        if (first && first->who.simplified().compare(who.simplified(), Qt::CaseInsensitive) == 0) {
            return sample;
        }
    }
    return std::nullopt;
}

void Review::countersign(const QStringList& samples, const Stamp& stamp) {
    requireName(stamp);
    QStringList waiting = withTheirGroups(samples);
    waiting.removeIf(
        [this](const QString& sample) { return !signatures(sample).locked() || signatures(sample).second; });
    if (const std::optional<QString> own = firstSignedBy(stamp.who, waiting)) {
        throw io::InputError({{},
                              {},
                              Tr::tr("%1 gave the first signature to %2.").arg(stamp.who, *own),
                              Tr::tr("The second reviewer must be another person.")});
    }
    if (!waiting.isEmpty()) {
        append({stamp, Action::Countersign, {}, {}, waiting});
    }
}

void Review::append(TrailEntry entry, const ContentOf& contentOf) {
    for (const Change& change : entry.changes) {
        const Decision& decision = change.decision;
        const Scope scope{decision.sample, decision.kind};
        if (decision.value.isEmpty()) {
            m_decisions[scope].remove(decision.item);
        } else {
            m_decisions[scope][decision.item] = decision;
        }
        QStringList& reasons = m_reasons[scope][decision.item];
        if (entry.action != Action::Undo) {
            reasons << entry.reason;
        } else if (!reasons.isEmpty()) {
            reasons.removeLast();
        }
    }
    if (entry.action == Action::SignOff && entry.contents.empty() && contentOf) {
        for (const QString& sample : std::as_const(entry.samples)) {
            entry.contents.push_back(contentOf(*this, sample));
        }
    }
    for (qsizetype index = 0; index < entry.samples.size(); ++index) {
        Signatures& state = m_signatures[entry.samples.at(index)];
        if (entry.action == Action::SignOff) {
            state.first = entry.stamp;
            state.content = index < std::ssize(entry.contents) ? entry.contents[index] : QJsonObject();
        } else if (entry.action == Action::Countersign) {
            state.second = entry.stamp;
        } else {
            state.lapsed << LapsedSignature{state.first.value_or(Stamp()), state.content, entry.reason};
            state = {{}, {}, state.amendments + 1, {}, state.lapsed};
        }
    }
    m_trail.push_back(std::move(entry));
}

std::vector<Decision> reversed(const std::vector<Change>& changes) {
    std::vector<Decision> decisions;
    decisions.reserve(changes.size());
    for (const Change& change : changes) {
        Decision& earlier = decisions.emplace_back(change.decision);
        earlier.value = change.before;
        earlier.ground = change.groundBefore;
    }
    return decisions;
}

} // namespace decant::review
