#include "ui/plots/round_ticks.h"

#include <QDate>

#include <algorithm>
#include <cmath>

namespace decant::ui {

std::vector<std::pair<QString, double>> roundDatesIn(Span range, int most) {
    const double rough = (range.high - range.low) / most;
    const auto stepAmong = [](std::initializer_list<int> steps, double least) {
        return *std::lower_bound(steps.begin(), steps.end() - 1, least);
    };
    const int days = stepAmong({1, 2, 7, 14}, rough);
    const int months = rough > days ? stepAmong({1, 2, 3, 6, 12, 24, 60, 120, 600}, rough / 38) : 0;
    std::vector<std::pair<QString, double>> ticks;
    for (auto day = static_cast<qint64>(std::ceil(range.low)); day <= static_cast<qint64>(range.high); ++day) {
        const QDate date = QDate::fromJulianDay(day);
        if (months == 0 ? day % days == 0 : date.day() == 1 && (12 * date.year() + date.month() - 1) % months == 0) {
            ticks.emplace_back(date.toString(months == 0 ? u"yyyy-MM-dd" : u"yyyy-MM"), static_cast<double>(day));
        }
    }
    return ticks;
}

std::vector<double> roundValuesIn(Span range, bool logarithmic) {
    std::vector<double> values;
    if (logarithmic && range.high > 6 * range.low) {
        const double decades = std::log10(range.high / range.low);
        const int stride = 1 + static_cast<int>(decades / 6);
        for (auto power = static_cast<int>(std::floor(std::log10(range.low))); std::pow(10, power) <= range.high;
             power += stride) {
            for (const int digit : decades < 2 ? std::vector{1, 2, 5} : std::vector{1}) {
                values.push_back(digit * std::pow(10, power));
            }
        }
    } else {
        const double rough = (range.high - range.low) / 5;
        const double unit = std::pow(10, std::floor(std::log10(rough)));
        const double step = unit * (rough <= unit ? 1 : rough <= 2 * unit ? 2 : rough <= 5 * unit ? 5 : 10);
        for (auto count = static_cast<int>(std::ceil(range.low / step)); count * step <= range.high; ++count) {
            values.push_back(count * step);
        }
    }
    std::erase_if(values, [&](double value) { return value < range.low || value > range.high; });
    return values;
}

} // namespace decant::ui
