#include "ui/plots/figure_image.h"

#include "ui/plots/canvas.h"
#include "ui/plots/date_chart.h"

#include <QBuffer>
#include <QPdfWriter>

#ifndef DECANT_WITHOUT_SVG
#include <QSvgGenerator>
#endif

namespace decant::ui {
namespace {

void paintFigure(QPaintDevice& device, const Figure& figure, const Extent& extent, QSize size) {
    Canvas canvas;
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized);
    painter.setMode(QCPPainter::pmNonCosmetic);
    painter.fillRect(QRect({}, size), Qt::white);
    QRect free = QRect({}, size).adjusted(8, 4, -8, 0);
    for (const bool heading : {true, false}) {
        QFont font = canvas.font();
        font.setBold(heading);
        font.setItalic(heading && figure.titleIsSpecies);
        painter.setFont(font);
        painter.setPen(inkColour(heading ? Ink::Text : Ink::Muted, Theme::Light));
        if (const QString& text = heading ? figure.title : figure.note; !text.isEmpty()) {
            QRect used;
            painter.drawText(free, Qt::TextWordWrap, text, &used);
            free.setTop(used.bottom() + 1);
        }
    }
    painter.translate(0, free.top());
    if (figure.x.dates) {
        paintDateChart(painter, figure, extent, {size.width(), free.height()});
        return;
    }
    canvas.setFigure(figure, Theme::Light);
    canvas.setExtent(extent);
    canvas.wrapLegend(size.width());
    canvas.toPainter(&painter, size.width(), free.height());
}

} // namespace

QByteArray figureImage(const Figure& figure, const Extent& extent, QSize size, ImageFormat format) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    // Fonts are sized in points, so each device takes the screen's resolution, at which the figure is laid out.
    const int resolution = QPixmap(1, 1).logicalDpiY();
    if (format == ImageFormat::Png) {
        constexpr int sharpness = 2;
        QPixmap image(size * sharpness);
        image.setDevicePixelRatio(sharpness);
        paintFigure(image, figure, extent, size);
        image.save(&file, "PNG");
#ifndef DECANT_WITHOUT_SVG
    } else if (format == ImageFormat::Svg) {
        QSvgGenerator image;
        image.setOutputDevice(&file);
        image.setResolution(resolution);
        image.setSize(size);
        image.setViewBox(QRect({}, size));
        image.setTitle("Decant");
        paintFigure(image, figure, extent, size);
#endif
    } else {
        QPdfWriter page(&file);
        page.setResolution(resolution);
        page.setPageSize(QPageSize(QSizeF(size) / resolution, QPageSize::Inch, {}, QPageSize::ExactMatch));
        page.setPageMargins({});
        paintFigure(page, figure, extent, size);
    }
    return file.data();
}

QPicture figurePicture(const Figure& figure, QSize size) {
    QPicture picture;
    paintFigure(picture, figure, wholeExtent(figure), size);
    return picture;
}

} // namespace decant::ui
