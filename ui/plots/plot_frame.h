#pragma once

#include "ui/plots/figure_extent.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;

namespace decant::ui {

struct FileExport;

/// What every plot in the window has around it: title, note, Reset and Export.
class PlotFrame : public QFrame {
    Q_OBJECT

public:
    [[nodiscard]] virtual const Figure& figure() const = 0;

    virtual void setExtent(const Extent& extent) = 0;
    [[nodiscard]] virtual Extent extent() const = 0;

    /// Adds a widget to the bar above the plot.
    void addControl(QWidget* control);

    /// The widget that takes mouse events.
    [[nodiscard]] QWidget& canvas() const { return *m_surface; }

protected:
    PlotFrame(const QString& objectName, QWidget* surface, QWidget* parent);

    void showHeading(const Figure& figure);

private:
    [[nodiscard]] FileExport imageExport() const;

    QWidget* m_surface;
    QLabel* m_title;
    QLabel* m_note;
    QHBoxLayout* m_controls;
};

} // namespace decant::ui
