#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace decant::numerics {

/// The most lanes that a vector kernel uses. Arrays are padded to a multiple of it.
constexpr int mostLanes = 16;

[[nodiscard]] constexpr int roundedUp(int count, int multiple = mostLanes) {
    return (count + multiple - 1) / multiple * multiple;
}

template <typename T>
struct VectorAllocator {
    using value_type = T;
    static constexpr std::align_val_t alignment{mostLanes * sizeof(float)};

    VectorAllocator() = default;
    template <typename Other>
    explicit VectorAllocator(const VectorAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), alignment)); }
    void deallocate(T* values, std::size_t /*count*/) { ::operator delete(values, alignment); }

    bool operator==(const VectorAllocator&) const = default;
};

/// Floats that start where a vector may be loaded.
using AlignedFloats = std::vector<float, VectorAllocator<float>>;

} // namespace decant::numerics
