#pragma once

#include "core/history/history.h"

namespace decant::history {

/// What to look for. An empty part asks for anything. All of it is plain text, in any letter case.
struct HistoryQuery {
    QString organism; ///< See organismsMatching.
    QString patient;  ///< A whole id.
    QString specimenType;
    QString lot;
    QDate from;
    QDate to;
    QString assay;
    std::optional<int> exactly; ///< For trends: the organism that `organism` names, without its descendants.

    [[nodiscard]] bool covers(QDate date) const { return date >= from && (!to.isValid() || date <= to); }

    [[nodiscard]] HistoryQuery lotAndPeriod() const { return {.lot = lot, .from = from, .to = to, .assay = assay}; }

    /// Whether a library is of the lot and assay.
    [[nodiscard]] bool admits(const PastLibrary& library) const;

    bool operator==(const HistoryQuery&) const = default;
};

/// Those that a taxid or a name, present or former, stands for, with their descendants. Failing that, those with the
/// text in their present name, or else in a former one.
[[nodiscard]] std::vector<int> organismsMatching(const History& history, const QString& text);

/// Those that meet all of a query but its organism, the oldest first.
[[nodiscard]] std::vector<int> librariesMatching(const History& history, const HistoryQuery& query);

/// The runs of these libraries, the newest first.
[[nodiscard]] std::vector<int> runsOf(const History& history, const std::vector<int>& libraries);

/// The taxon of a hit that stands for a whole library, which has nothing to show.
inline constexpr int noOrganism = -1;

struct SearchHits {
    std::vector<Sighting> hits; ///< The newest run first.
    bool complete = true;       ///< False if older hits were left out.
};

/// With no organism in the query, a patient's library that has no hit gets one of noOrganism, so that a negative or
/// invalid result shows too.
[[nodiscard]] SearchHits search(const History& history, const HistoryQuery& query, bool listedOnly,
                                std::size_t enough = allSightings, const numerics::Progress& progress = {});

/// How often some organisms were seen in these libraries, and what was decided, in sentences that name nobody.
[[nodiscard]] QStringList frequencyOf(const History& history, const std::vector<int>& libraries,
                                      const std::vector<Sighting>& sightings);

} // namespace decant::history
