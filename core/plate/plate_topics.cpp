#include "core/plate/plate_topics.h"

#include "core/io/tr.h"
#include "core/plate/plate_words.h"
#include "core/singlecell/vocabulary.h"

namespace decant::plate {

using singlecell::ContigCall;
using singlecell::Reason;

std::optional<ContigCall> callOf(const review::Decision& decided) {
    const auto decision = io::fromKey<singlecell::ContigDecision>(decided.value);
    const auto reason = decided.ground.isEmpty() ? Reason::Person : io::fromKey<Reason>(decided.ground);
    return decision && reason ? std::optional(ContigCall{*decision, *reason}) : std::nullopt;
}

io::Word wordOf(PlateTopic value) {
    switch (value) {
    case PlateTopic::Contig:
        return {"contig"};
    case PlateTopic::Cluster:
        return {"cluster"};
    case PlateTopic::Cell:
        return {"cell"};
    case PlateTopic::CellOutcome:
        return {"cell_outcome"};
    case PlateTopic::Clustering:
        return {"clustering"};
    case PlateTopic::Acceptance:
        return {"reviewed"};
    case PlateTopic::Note:
        return {"note"};
    }
    return {};
}

io::Word wordOf(Acceptance value) {
    switch (value) {
    case Acceptance::Undecided:
        return {"undecided", QT_TRANSLATE_NOOP("Tr", "Not decided")};
    case Acceptance::Reviewed:
        return {"yes", QT_TRANSLATE_NOOP("Tr", "Reviewed")};
    case Acceptance::Accepted:
        return {"accepted", QT_TRANSLATE_NOOP("Tr", "Accepted"), io::Tone::Good};
    case Acceptance::Rejected:
        return {"rejected", QT_TRANSLATE_NOOP("Tr", "Rejected"), io::Tone::Muted};
    }
    return {};
}

io::Word wordOf(ClusteringChoice value) {
    switch (value) {
    case ClusteringChoice::Automatic:
        return {"automatic", QT_TRANSLATE_NOOP("Tr", "Automatic")};
    case ClusteringChoice::Connected:
        return {"cc", QT_TRANSLATE_NOOP("Tr", "CC")};
    case ClusteringChoice::Ward1:
        return {"ward1", QT_TRANSLATE_NOOP("Tr", "Ward, k = 1")};
    case ClusteringChoice::Ward2:
        return {"ward2", QT_TRANSLATE_NOOP("Tr", "Ward, k = 2")};
    case ClusteringChoice::Ward3:
        return {"ward3", QT_TRANSLATE_NOOP("Tr", "Ward, k = 3")};
    case ClusteringChoice::Ward4:
        return {"ward4", QT_TRANSLATE_NOOP("Tr", "Ward, k = 4")};
    case ClusteringChoice::Ward5:
        return {"ward5", QT_TRANSLATE_NOOP("Tr", "Ward, k = 5")};
    }
    return {};
}

bool isPlateDecision(const review::Decision& decision) {
    const std::optional<PlateTopic> topic = io::fromKey<PlateTopic>(decision.kind);
    if (!topic) {
        return false;
    }
    switch (*topic) {
    case PlateTopic::Contig:
    case PlateTopic::CellOutcome:
        return callOf(decision).has_value();
    case PlateTopic::Cluster:
        return decision.value.toInt() > 0;
    case PlateTopic::Clustering:
        return io::fromKey<ClusteringChoice>(decision.value).has_value();
    case PlateTopic::Acceptance:
        return io::fromKey<Acceptance>(decision.value).has_value();
    case PlateTopic::Note:
    case PlateTopic::Cell:
        break;
    }
    return true;
}

QString plateWording(const QString& kind, const QString& value) {
    const std::optional<PlateTopic> topic = io::fromKey<PlateTopic>(kind);
    if (topic == PlateTopic::Clustering) {
        return io::termOf(io::fromKey<ClusteringChoice>(value).value_or(ClusteringChoice::Automatic)).label;
    }
    if (topic == PlateTopic::Acceptance) {
        return io::termOf(io::fromKey<Acceptance>(value).value_or(Acceptance::Undecided)).label;
    }
    if (topic == PlateTopic::Note) {
        return value;
    }
    if (value.isEmpty()) {
        return Tr::tr("Automatic");
    }
    if (topic == PlateTopic::Cell) {
        return Tr::tr("The cluster of %1").arg(value);
    }
    if (topic == PlateTopic::Cluster) {
        return Tr::tr("Own cluster %1").arg(value);
    }
    const std::optional<ContigCall> call = callOf({.value = value});
    return call ? termOf(call->decision).label : value;
}

} // namespace decant::plate
