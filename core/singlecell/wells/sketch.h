#pragma once

#include "core/io/sequences/assembly.h"

#include <cstdint>
#include <span>
#include <string_view>

namespace decant::singlecell::wells {

/// The hashes of one in 32 of a sequence's 31-mers, in its order. All sequences sample alike, on either strand. A
/// tandem repeat gives its words once.
[[nodiscard]] std::vector<std::uint32_t> sampledWords(std::string_view sequence);

/// Fewer shared words than this are chance, or an adapter.
constexpr int fewestSharedSamples = 3;

/// Traces of DNA assemble into short contigs.
constexpr int longestTrace = 10'000;

struct SketchedContig {
    QString name;
    int length = 0;
    std::optional<double> coverage;
    std::vector<std::uint32_t> words;
    /// Short, and thinly covered for its assembly. Half of a cell's bases at least are in other contigs.
    bool isMinor = false;
};

/// An assembly, reduced to what comparing it with others needs.
struct Sketch {
    std::vector<SketchedContig> contigs;
    qint64 bases = 0;
};

[[nodiscard]] Sketch sketchOf(const io::Assembly& assembly);

} // namespace decant::singlecell::wells
