#include "core/review/trail_table.h"

#include "core/io/quoting.h"
#include "core/io/tr.h"

#include <memory>

namespace decant::review {
namespace {

struct TrailRow {
    QDateTime when;
    QString who;
    QString sample;
    io::Term action;
    QString item;
    QString before;
    QString after;
    QString reason;
};

io::Term actionTerm(Action action, bool amends) {
    return amends ? io::Term{"amend", Tr::tr("Amendment"), io::Tone::Caution} : io::termOf(action);
}

/// The changes of one action. Those that share a row are given as the first of them, with all their labels.
std::vector<std::pair<Change, QStringList>> changesByRow(const TrailEntry& entry, TrailDetail detail) {
    std::vector<std::pair<Change, QStringList>> rows;
    std::map<QStringList, std::size_t> rowOfLike;
    for (const Change& change : entry.changes) {
        const Decision& decision = change.decision;
        const QStringList like{decision.sample, decision.kind, decision.automatic, change.before, decision.value};
        const std::size_t row =
            detail == TrailDetail::Items ? rows.size() : rowOfLike.try_emplace(like, rows.size()).first->second;
        if (row == rows.size()) {
            rows.emplace_back(change, QStringList());
        }
        rows[row].second << decision.label;
    }
    return rows;
}

std::vector<TrailRow> trailRows(const Review& review, const Wording& wording, const QString& onlySample,
                                TrailDetail detail) {
    constexpr int mostNamed = 3;
    const auto wanted = [&](const QString& sample) { return onlySample.isEmpty() || sample == onlySample; };
    std::vector<TrailRow> rows;
    for (const TrailEntry& entry : review.trail()) {
        const QDateTime& when = entry.stamp.when;
        for (const auto& [change, labels] : changesByRow(entry, detail)) {
            const Decision& decision = change.decision;
            const auto words = [&](const QString& value) {
                return wording(decision.kind, value.isEmpty() ? decision.automatic : value);
            };
            if (wanted(decision.sample)) {
                rows.push_back({when, entry.stamp.who, decision.sample,
                                actionTerm(entry.action, entry.samples.contains(decision.sample)),
                                io::someOf(labels, mostNamed), words(change.before), words(decision.value),
                                entry.reason});
            }
        }
        if (entry.signs() || entry.action == Action::Recompute) {
            for (const QString& sample : entry.samples) {
                if (wanted(sample)) {
                    rows.push_back({when,
                                    entry.stamp.who,
                                    sample,
                                    actionTerm(entry.action, !entry.signs()),
                                    {},
                                    {},
                                    {},
                                    entry.reason});
                }
            }
        }
        if (entry.action == Action::Recompute && onlySample.isEmpty()) {
            rows.push_back({when, entry.stamp.who, {}, io::termOf(entry.action), {}, {}, {}, entry.reason});
        }
    }
    return rows;
}

} // namespace

io::Table trailTable(const Review& review, const Wording& wording, const QString& onlySample, TrailDetail detail) {
    const auto rows = std::make_shared<const std::vector<TrailRow>>(trailRows(review, wording, onlySample, detail));
    const auto field = [rows](auto member) {
        return [rows, member](int row) { return io::Cell((*rows)[row].*member); };
    };
    return {static_cast<int>(rows->size()),
            {{"when", Tr::tr("When"), field(&TrailRow::when)},
             {"who", Tr::tr("Who"), field(&TrailRow::who)},
             {"sample", Tr::tr("Sample"), field(&TrailRow::sample)},
             {"action", Tr::tr("Action"), field(&TrailRow::action)},
             {"item", Tr::tr("Item"), field(&TrailRow::item)},
             {"before", Tr::tr("Before"), field(&TrailRow::before)},
             {"after", Tr::tr("After"), field(&TrailRow::after)},
             {"reason", Tr::tr("Reason"), field(&TrailRow::reason), io::Look::Prose}}};
}

io::Term signOffTerm(const Signatures& signatures) {
    const bool amended = signatures.amendments > 0;
    if (signatures.second) {
        return amended ? io::Term{"countersigned_amended", Tr::tr("Amended, signed twice"), io::Tone::Good}
                       : io::Term{"countersigned", Tr::tr("Signed twice"), io::Tone::Good};
    }
    if (signatures.first) {
        return amended ? io::Term{"signed_amended", Tr::tr("Amended, signed"), io::Tone::Good}
                       : io::Term{"signed", Tr::tr("Signed"), io::Tone::Good};
    }
    return amended ? io::Term{"amended", Tr::tr("Amended, unsigned"), io::Tone::Caution}
                   : io::Term{"unsigned", Tr::tr("Unsigned"), io::Tone::Muted};
}

} // namespace decant::review
