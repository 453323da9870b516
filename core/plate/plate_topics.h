#pragma once

#include "core/io/vocabulary.h"
#include "core/review/review.h"
#include "core/singlecell/cleansing.h"

#include <optional>

/// The kinds and values of the decisions that a plate's trail holds.
namespace decant::plate {

/// What a decision on a plate is about, as docs/plate-format.md lists it.
enum class PlateTopic { Contig, Cluster, Cell, CellOutcome, Clustering, Acceptance, Note };

/// What a person made of a whole cell. Reviewed is the mark of format 1, which neither accepts nor rejects.
enum class Acceptance { Undecided, Reviewed, Accepted, Rejected };

/// How a sample's contigs are grouped: as its method did, or by one of the published method's clusterings.
enum class ClusteringChoice { Automatic, Connected, Ward1, Ward2, Ward3, Ward4, Ward5 };

[[nodiscard]] io::Word wordOf(PlateTopic value);
[[nodiscard]] io::Word wordOf(Acceptance value);
[[nodiscard]] io::Word wordOf(ClusteringChoice value);

/// Whether a decision in force has a kind and a value that this program knows.
[[nodiscard]] bool isPlateDecision(const review::Decision& decision);

/// What a decision about a contig says. One with no ground is a person's own word.
[[nodiscard]] std::optional<singlecell::ContigCall> callOf(const review::Decision& decided);

/// Puts these decisions into words for the audit trail.
[[nodiscard]] QString plateWording(const QString& kind, const QString& value);

} // namespace decant::plate
