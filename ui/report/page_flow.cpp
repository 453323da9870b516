#include "ui/report/page_flow.h"

namespace decant::ui {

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
