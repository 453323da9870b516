#include "ui/report/pdf_writer.h"

#include "core/io/files/output_file.h"
#include "core/io/tr.h"
#include "core/io/version.h"
#include "ui/common/look/theme.h"
#include "ui/report/typesetter.h"

#include <QBuffer>
#include <QPdfWriter>

namespace decant::ui {
namespace {

void paintFooter(QPainter& painter, const QRectF& area, const Report& report, const QString& pageNumber) {
    painter.setFont(reportFont(7));
    painter.setPen(toneColour(io::Tone::Muted, Theme::Light));
    const QString printed =
        Tr::tr("Printed %1 by Decant %2").arg(io::displayText(QDateTime::currentDateTime()), io::programVersion());
    const QString subject = painter.fontMetrics().elidedText(
        printableText(report.title + " · " + report.subject).simplified(), Qt::ElideRight, qRound(area.width()));
    painter.drawText(area, Qt::AlignLeft | Qt::AlignBottom, subject + '\n' + printed);
    painter.drawText(area, Qt::AlignRight | Qt::AlignBottom, pageNumber);
}

} // namespace

void writePdf(const QString& path, const Report& report, const numerics::Progress& progress) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&file);
    pdf.setResolution(600);
    pdf.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {18, 16, 16, 12}, QPageLayout::Millimeter});
    pdf.setCreator("Decant " + io::programVersion());
    const QRectF area(0, 0, pdf.width(), pdf.height());
    const double footer = 0.45 * pdf.resolution();
    const std::vector<Page> pages = paginate(typeset(report, pdf, area.width(), progress), area.height() - footer);

    QPainter painter(&pdf);
    for (int number = 1; const Page& page : pages) {
        double top = 0;
        for (const Slab& slab : page) {
            painter.save();
            painter.translate(0, top);
            if (slab.paint) {
                slab.paint(painter);
            }
            painter.restore();
            top += slab.height;
        }
        paintFooter(painter, area, report, Tr::tr("Page %1 of %2").arg(number).arg(pages.size()));
        progress.advance(1.0 / static_cast<double>(pages.size()));
        if (number++ < std::ssize(pages)) {
            pdf.newPage();
        }
    }
    painter.end();
    io::writeFile(path, file.data());
}

} // namespace decant::ui
