#pragma once

#include <cstddef>
#include <vector>

namespace decant::numerics {

/// A symmetric matrix, held as the rows of its lower triangle.
class SymmetricMatrix {
public:
    /// All zeros.
    explicit SymmetricMatrix(int size) : m_size(size), m_values(start(size)) {}

    [[nodiscard]] int size() const { return m_size; }

    /// The entries of row i in columns 0 to i.
    [[nodiscard]] double* row(int i) { return m_values.data() + start(i); }
    [[nodiscard]] const double* row(int i) const { return m_values.data() + start(i); }

private:
    static std::size_t start(std::size_t row) { return row * (row + 1) / 2; }

    int m_size;
    std::vector<double> m_values;
};

/// Its diagonal is zero.
using DistanceMatrix = SymmetricMatrix;

} // namespace decant::numerics
