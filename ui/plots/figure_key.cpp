#include "ui/plots/figure_key.h"

#include "ui/plots/inks.h"

namespace decant::ui {

QString keyText(const std::vector<Figure>& figures, Theme theme) {
    QStringList points;
    QStringList others;
    const auto add = [theme](QStringList& entries, const QString& name, Ink ink, const QString& sign) {
        if (!name.isEmpty()) {
            const QString entry = sign + "</b></font> " + name.simplified().toHtmlEscaped();
            entries << "<font color='" + inkColour(ink, theme).name() + "'><b>" + QString(entry).replace(' ', "&nbsp;");
        }
    };
    for (const Figure& figure : figures) {
        for (const Markers& markers : figure.markers) {
            const bool ring = markers.shape == Shape::Ring;
            add(ring ? others : points, markers.name, markers.ink,
                ring                             ? "○"
                : markers.shape == Shape::Square ? "■"
                                                 : "●");
        }
        for (const Curve& curve : figure.curves) {
            add(others, curve.name, curve.ink, curve.dashed ? "- -" : "—");
        }
        for (const Rule& rule : figure.rules) {
            add(others, rule.name, rule.ink, rule.orientation == Qt::Vertical ? "¦" : "- -");
        }
    }
    QStringList entries = points + others;
    entries.removeDuplicates();
    return entries.join(" &nbsp; ");
}

} // namespace decant::ui
