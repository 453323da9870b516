#include "core/numerics/instruction_set.h"

#include <cstdint>
#include <cstdlib>
#include <string_view>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/instruction_set_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace decant::numerics::HWY_NAMESPACE {
namespace {

const char* targetName() {
    return hwy::TargetName(HWY_TARGET);
}

} // namespace
} // namespace decant::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decant::numerics {
namespace {

HWY_EXPORT(targetName);

bool obeyEnvironment() {
    const char* const wanted = std::getenv("DECANT_INSTRUCTION_SET");
    for (int bit = 0; wanted != nullptr && bit < 63; ++bit) {
        const std::int64_t target = std::int64_t{1} << bit;
        if ((target & HWY_TARGETS) != 0 && std::string_view(wanted) == hwy::TargetName(target)) {
            hwy::DisableTargets(target - 1); // Better targets have lower bits.
            return true;
        }
    }
    return false;
}

[[maybe_unused]] const bool heldBack = obeyEnvironment();

} // namespace

const char* instructionSet() {
    return HWY_DYNAMIC_DISPATCH(targetName)();
}

} // namespace decant::numerics
#endif
