#include "core/numerics/dip.h"

#include "core/numerics/dip_table.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace decant::numerics {
namespace {

/// A jump of a distribution function, in counts. The convex minorant rests on feet and the concave majorant on tops.
struct Jump {
    double x;
    double foot;
    double top;
    int minorantBefore = 0; ///< The corner before this one, on the minorant of the jumps up to here.
    int majorantAfter = 0;  ///< The corner after this one, on the majorant of the jumps from here on.
};

using JumpSide = double Jump::*;

/// The height at `x` of the line from one jump to another.
double chordAt(const Jump& from, const Jump& to, JumpSide side, double x) {
    return from.*side + (to.*side - from.*side) * (x - from.x) / (to.x - from.x);
}

/// Positive if the slope rises from a-b to b-c.
double bendAt(const Jump& a, const Jump& b, const Jump& c, JumpSide side) {
    return (c.*side - b.*side) * (b.x - a.x) - (b.*side - a.*side) * (c.x - b.x);
}

void linkHulls(std::vector<Jump>& jumps) {
    const int last = static_cast<int>(jumps.size()) - 1;
    for (int at = 1; at <= last; ++at) {
        int before = at - 1;
        while (before > 0 && bendAt(jumps[jumps[before].minorantBefore], jumps[before], jumps[at], &Jump::foot) <= 0) {
            before = jumps[before].minorantBefore;
        }
        jumps[at].minorantBefore = before;
    }
    for (int at = last - 1; at >= 0; --at) {
        int after = at + 1;
        while (after < last && bendAt(jumps[at], jumps[after], jumps[jumps[after].majorantAfter], &Jump::top) >= 0) {
            after = jumps[after].majorantAfter;
        }
        jumps[at].majorantAfter = after;
    }
}

/// Jumps between which the mode may lie, and the gap between the hulls that pointed to them.
struct ModalInterval {
    int low;
    int high;
    double gap = 0;
};

/// Finds the corner where the two hulls over `interval` are furthest apart, and the facing corner of the other hull.
ModalInterval narrowed(const std::vector<Jump>& jumps, const ModalInterval& interval, std::vector<int>& minorant) {
    minorant.assign(1, interval.high);
    while (minorant.back() > interval.low) {
        minorant.push_back(jumps[minorant.back()].minorantBefore);
    }
    ModalInterval widest{interval.low, interval.low, jumps[interval.low].top - jumps[interval.low].foot};
    // The segments of the two hulls that are in hand: minorant[corner] to minorant[corner - 1], and upper to its next.
    int upper = interval.low;
    for (std::size_t corner = minorant.size() - 1; corner > 0;) {
        const int lower = minorant[corner];
        const int nextLower = minorant[corner - 1];
        const int nextUpper = jumps[upper].majorantAfter;
        const int next = std::min(nextLower, nextUpper);
        const double gap = chordAt(jumps[upper], jumps[nextUpper], &Jump::top, jumps[next].x) -
                           chordAt(jumps[lower], jumps[nextLower], &Jump::foot, jumps[next].x);
        if (gap > widest.gap) {
            widest = {next == nextLower ? next : lower, nextUpper, gap};
        }
        corner -= next == nextLower ? 1 : 0;
        upper = next == nextUpper ? next : upper;
    }
    return widest;
}

/// How far the distribution strays from its minorant left of `inner`, and from its majorant right of it.
double misfitOutside(const std::vector<Jump>& jumps, const ModalInterval& outer, const ModalInterval& inner) {
    double misfit = 0;
    for (int right = inner.low; right > outer.low; right = jumps[right].minorantBefore) {
        const int left = jumps[right].minorantBefore;
        for (int at = left; at < right; ++at) {
            misfit = std::max(misfit, jumps[at].top - chordAt(jumps[left], jumps[right], &Jump::foot, jumps[at].x));
        }
    }
    for (int left = inner.high; left < outer.high; left = jumps[left].majorantAfter) {
        const int right = jumps[left].majorantAfter;
        for (int at = right; at > left; --at) {
            misfit = std::max(misfit, chordAt(jumps[left], jumps[right], &Jump::top, jumps[at].x) - jumps[at].foot);
        }
    }
    return misfit;
}

double dipOfJumps(std::vector<Jump>& jumps, double total) {
    if (jumps.empty()) {
        return 0;
    }
    linkHulls(jumps);
    std::vector<int> minorant;
    minorant.reserve(64);
    double misfit = 1;
    for (ModalInterval interval{0, static_cast<int>(jumps.size()) - 1}; interval.low < interval.high;) {
        const ModalInterval inner = narrowed(jumps, interval, minorant);
        if (inner.gap <= misfit) {
            break;
        }
        misfit = std::max(misfit, misfitOutside(jumps, interval, inner));
        interval = inner;
    }
    return misfit / (2 * total);
}

} // namespace

double dip(std::span<const double> sorted) {
    std::vector<Jump> jumps;
    jumps.reserve(sorted.size());
    double below = 0;
    for (const double value : sorted) {
        if (jumps.empty() || value > jumps.back().x) {
            jumps.push_back({value, below, below});
        }
        jumps.back().top = ++below;
    }
    return dipOfJumps(jumps, below);
}

double dipAtEdges(std::span<const int> below, int total) {
    std::vector<Jump> jumps;
    jumps.reserve(below.size());
    for (const double count : below) {
        jumps.push_back({static_cast<double>(jumps.size()), count, count});
    }
    return dipOfJumps(jumps, total);
}

double criticalDip(int count) {
    if (count < dipTable.front().count) {
        return 0.5;
    }
    const auto above = std::ranges::upper_bound(dipTable, count, {}, &DipQuantile::count);
    const DipQuantile& below = *(above - 1);
    double scaled = below.scaledDip;
    if (above != dipTable.end()) {
        const double share = std::log(1.0 * count / below.count) / std::log(1.0 * above->count / below.count);
        scaled += share * (above->scaledDip - below.scaledDip);
    }
    return scaled / std::sqrt(count);
}

} // namespace decant::numerics
