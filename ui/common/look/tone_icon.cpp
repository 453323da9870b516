#include "ui/common/look/tone_icon.h"

#include "ui/common/look/theme.h"

#include <QApplication>
#include <QPainter>
#include <QPixmapCache>

namespace decant::ui {
namespace {

void paintExclamation(QPainter& painter, double top) {
    painter.drawLine(QPointF(8, top), QPointF(8, top + 3.4));
    painter.drawPoint(QPointF(8, top + 6.2));
}

void paintTone(QPainter& painter, io::Tone tone, Theme theme) {
    const QPen mark(paletteOf(theme).color(QPalette::Base), 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    // The rim shows only on a selected row, which would otherwise swallow the shape.
    painter.setPen(QPen(mark.color(), 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(toneColour(tone, theme));
    switch (tone) {
    case io::Tone::Good:
        painter.drawEllipse(QPointF(8, 8), 7.6, 7.6);
        painter.setPen(mark);
        painter.drawPolyline(QPolygonF({{5, 8.2}, {7.2, 10.4}, {11, 6}}));
        break;
    case io::Tone::Caution:
        painter.drawPolygon(QPolygonF({{8, -0.2}, {16.4, 15.4}, {-0.4, 15.4}}));
        painter.setPen(mark);
        paintExclamation(painter, 6);
        break;
    case io::Tone::Alert:
        painter.drawPolygon(QPolygonF({{8, -0.6}, {16.6, 8}, {8, 16.6}, {-0.6, 8}}));
        painter.setPen(mark);
        paintExclamation(painter, 4.8);
        break;
    case io::Tone::Muted:
        painter.setPen(QPen(toneColour(tone, theme), 1.3));
        painter.setBrush(mark.color());
        painter.drawEllipse(QPointF(8, 8), 4, 4);
        break;
    case io::Tone::Plain:
        break;
    }
}

} // namespace

QIcon toneIcon(io::Tone tone) {
    if (tone == io::Tone::Plain) {
        return {};
    }
    const Theme theme = themeOf(QApplication::palette());
    const QString key = QString("tone-%1-%2").arg(static_cast<int>(tone)).arg(static_cast<int>(theme));
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(64, 64);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(4, 4);
        painter.scale(3.5, 3.5);
        paintTone(painter, tone, theme);
        painter.end();
        QPixmapCache::insert(key, pixmap);
    }
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace decant::ui
