#pragma once

namespace decant::numerics {

/// The instruction set that vector kernels run on, such as "AVX2", "AVX3" (AVX-512) or "NEON": the processor's best,
/// or at most the one that the environment variable DECANT_INSTRUCTION_SET named when the program started.
[[nodiscard]] const char* instructionSet();

} // namespace decant::numerics
