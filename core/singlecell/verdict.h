#pragma once

namespace decant::singlecell {

/// What was made of an assembly. Failed is for a file that could not be screened, and Control for a no-template
/// control's well, so no method gives them.
enum class Verdict { Clean, Warning, Contaminated, TooSmall, Failed, Control };

enum class ContigDecision { Keep, Review, Remove };

/// How far one piece of evidence against a contig goes.
enum class Certainty {
    Weak,   ///< The contig is for a person to review.
    Likely, ///< It is removed if its signature is not the cell's either.
    Sure,   ///< It is removed.
};

} // namespace decant::singlecell
