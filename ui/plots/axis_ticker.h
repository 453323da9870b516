#pragma once

#include "ui/plots/figure.h"

#include <qcustomplot.h>

namespace decant::ui {

/// Ticks that fit the axis's length: round numbers written out, or as many categories as there is room for.
class AxisTicker : public QCPAxisTicker {
public:
    AxisTicker(const QCPAxis& drawn, Axis axis) : m_drawn(drawn), m_axis(std::move(axis)) {}

protected:
    double getTickStep(const QCPRange& range) override;
    int getSubTickCount(double) override { return 0; }
    QVector<double> createTickVector(double step, const QCPRange& range) override;
    QString getTickLabel(double tick, const QLocale& locale, QChar format, int precision) override;

private:
    /// How many labels fit along the axis.
    [[nodiscard]] double room() const;

    const QCPAxis& m_drawn;
    Axis m_axis;
};

} // namespace decant::ui
