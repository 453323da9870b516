#include "ui/report/page_flow.h"

#include <algorithm>

namespace decant::ui {

Slab shifted(const Slab& slab, double left, double top) {
    return {top + slab.height, [slab, left, top](QPainter& painter) {
                painter.translate(left, top);
                slab.paint(painter);
                painter.translate(-left, -top);
            }};
}

Slab overlaid(const std::vector<Slab>& slabs) {
    double height = 0;
    for (const Slab& slab : slabs) {
        height = std::max(height, slab.height);
    }
    return {height, [slabs](QPainter& painter) {
                for (const Slab& slab : slabs) {
                    slab.paint(painter);
                }
            }};
}

Slab stacked(std::vector<Slab> slabs) {
    for (std::size_t index = 1; index < slabs.size(); ++index) {
        slabs[index] = shifted(slabs[index], 0, slabs[index - 1].height);
    }
    return overlaid(slabs);
}

std::vector<Page> paginate(const std::vector<Slab>& slabs, double pageHeight) {
    std::vector<Page> pages(1);
    double used = 0;
    for (auto slab = slabs.begin(); slab != slabs.end(); ++slab) {
        double needed = slab->height;
        for (auto kept = slab; kept->keepWithNext && kept + 1 != slabs.end(); ++kept) {
            needed += (kept + 1)->height;
        }
        if (used > 0 && used + (needed > pageHeight ? slab->height : needed) > pageHeight) {
            pages.push_back(slab->header ? Page{*slab->header} : Page());
            used = slab->header ? slab->header->height : 0;
        }
        pages.back().push_back(*slab);
        used += slab->height;
    }
    return pages;
}

} // namespace decant::ui
