#pragma once

#include <QPainter>

#include <functional>
#include <vector>

namespace decant::ui {

/// Something of a known height that is never split between pages, drawn from its own top left corner.
struct Slab {
    double height = 0;
    std::function<void(QPainter&)> paint;
    bool keepWithNext = false;
    std::shared_ptr<const Slab> header; ///< Drawn again above it if it starts a page, as a table's header is.
};

/// `slab`, moved right and down.
[[nodiscard]] Slab shifted(const Slab& slab, double left, double top);

/// Slabs as one: drawn from the same corner, or each below the last.
[[nodiscard]] Slab overlaid(const std::vector<Slab>& slabs);
[[nodiscard]] Slab stacked(std::vector<Slab> slabs);

using Page = std::vector<Slab>;

/// Fills pages of this height in order.
[[nodiscard]] std::vector<Page> paginate(const std::vector<Slab>& slabs, double pageHeight);

} // namespace decant::ui
