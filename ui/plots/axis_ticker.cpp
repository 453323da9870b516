#include "ui/plots/axis_ticker.h"

namespace decant::ui {

double AxisTicker::room() const {
    const bool across = m_drawn.orientation() == Qt::Horizontal;
    // The height of a line would count the wide leading of Chinese fonts.
    const double line = 1.2 * QFontInfo(m_drawn.tickLabelFont()).pixelSize();
    const double spacing = !m_axis.categories.isEmpty() ? (across ? 1.1 : 0.9) : across ? 5.5 : 2.6;
    const QSize size = m_drawn.parentPlot()->viewport().size();
    constexpr int linesOfMargin = 6;
    return std::max(2.0, ((across ? size.width() : size.height()) / line - linesOfMargin) / spacing);
}

double AxisTicker::getTickStep(const QCPRange& range) {
    const double exact = range.size() / room();
    if (!m_axis.categories.isEmpty()) {
        return std::max(1.0, std::ceil(exact));
    }
    double magnitude = 1;
    const double mantissa = getMantissa(exact, &magnitude);
    return magnitude * (mantissa < 1.3 ? 1 : mantissa < 2.7 ? 2 : mantissa < 6.5 ? 5 : 10);
}

QVector<double> AxisTicker::createTickVector(double step, const QCPRange& range) {
    const double decades = m_axis.logarithmic ? std::log10(range.upper / range.lower) : 0;
    if (!(decades > 0.8) || !std::isfinite(decades)) {
        return QCPAxisTicker::createTickVector(step, range);
    }
    const QVector<double> mantissas =
        3 * decades <= room() || decades < 1.5 ? QVector<double>{1, 2, 5} : QVector<double>{1};
    const int stride = std::max(1, qRound(decades / room()));
    QVector<double> ticks;
    for (int power = stride * qFloor(std::log10(range.lower) / stride); power <= std::log10(range.upper);
         power += stride) {
        for (const double mantissa : mantissas) {
            ticks << mantissa * std::pow(10.0, power);
        }
    }
    return ticks;
}

QString AxisTicker::getTickLabel(double tick, const QLocale&, QChar, int) {
    if (m_axis.categories.isEmpty()) {
        return QLocale().toString(tick, 'g', 9);
    }
    if (m_axis.italic) {
        return m_axis.categories.value(qRound(tick));
    }
    const QFontMetrics metrics(m_drawn.tickLabelFont());
    const int widest = metrics.height() * (m_drawn.orientation() == Qt::Horizontal ? 13 : 15);
    return metrics.elidedText(m_axis.categories.value(qRound(tick)), Qt::ElideMiddle, widest);
}

} // namespace decant::ui
