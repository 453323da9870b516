#pragma once

namespace decant::singlecell {

/// What was made of an assembly. Failed is for a file that could not be screened, so no method gives it.
enum class Verdict { Clean, Warning, Contaminated, TooSmall, Failed };

} // namespace decant::singlecell
