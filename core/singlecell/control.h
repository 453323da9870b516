#pragma once

#include "core/io/sequences/assembly.h"
#include "core/numerics/progress.h"

#include <cstdint>
#include <string_view>

namespace decant::singlecell {

/// A contig matches the control when this share of it is found there.
constexpr double controlMatchShare = 0.25;

/// The assembly of a no-template control, reduced to an even sample of its 31-mers.
class Control {
public:
    /// An empty file is a control in which nothing grew. Throws io::InputError for any other unusable file.
    explicit Control(const QString& path, const numerics::Progress& progress = {});

    [[nodiscard]] const io::SourceFile& source() const { return m_source; }

    /// The share of a sequence's sampled 31-mers that the control holds, on either strand. Short repeats do not count.
    [[nodiscard]] double shareOf(std::string_view sequence) const;

private:
    io::SourceFile m_source;
    std::vector<std::uint64_t> m_words; ///< Sorted.
};

} // namespace decant::singlecell
