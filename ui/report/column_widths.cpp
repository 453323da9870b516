#include "ui/report/column_widths.h"

#include <algorithm>
#include <numeric>

namespace decant::ui {

std::vector<double> fittedWidths(const std::vector<ColumnNeed>& needs, double total) {
    const auto sum = [](const std::vector<double>& widths) {
        return std::accumulate(widths.begin(), widths.end(), 0.0);
    };
    const auto widthsUpTo = [&](double limit, bool wordsFit) {
        std::vector<double> widths;
        widths.reserve(needs.size());
        for (const auto& [word, whole] : needs) {
            widths.push_back(wordsFit ? std::max(word, std::min(whole, limit)) : std::min(word, limit));
        }
        return widths;
    };
    const bool wordsFit = sum(widthsUpTo(0, true)) <= total;
    double fits = 0;
    for (double step = total; step > 1e-6 * total; step /= 2) {
        fits += sum(widthsUpTo(fits + step, wordsFit)) <= total ? step : 0;
    }
    std::vector<double> widths = widthsUpTo(fits, wordsFit);
    const double spare = (total - sum(widths)) / static_cast<double>(widths.size());
    for (double& width : widths) {
        width += spare;
    }
    return widths;
}

} // namespace decant::ui
