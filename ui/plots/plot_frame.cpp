#include "ui/plots/plot_frame.h"

#include "core/io/files/output_file.h"
#include "ui/common/dialogs/export_action.h"
#include "ui/common/look/keyboard.h"
#include "ui/common/look/widgets.h"
#include "ui/plots/figure_image.h"

#include <QAction>
#include <QBoxLayout>

namespace decant::ui {

PlotFrame::PlotFrame(const QString& objectName, QWidget* surface, QWidget* parent)
    : QFrame(parent), m_surface(surface), m_title(plainLabel({}, TextRole::Heading)),
      m_note(plainLabel({}, TextRole::Note)), m_controls(new QHBoxLayout) {
    setObjectName(objectName);
    setProperty("card", true);
    markAsPane(*m_surface);
    m_surface->setMinimumSize(200, 130);
    m_surface->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_surface->setAccessibleDescription(tr("The arrow keys pan, plus and minus zoom, and Home shows all."));

    auto* reset = new QAction(tr("Reset"), this);
    reset->setObjectName("resetView");
    reset->setToolTip(tr("Show the whole plot (Home)"));
    reset->setShortcut(Qt::Key_Home);
    reset->setShortcutContext(Qt::WidgetShortcut);
    connect(reset, &QAction::triggered, this, [this] { setExtent(wholeExtent(figure())); });
    auto* save = new ExportAction(
        "exportPlot", tr("Export this plot as PNG, SVG or PDF"), [this] { return imageExport(); }, this);
    m_surface->addActions({reset, save});

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 2, 2, 0);
    bar->setSpacing(2);
    bar->addWidget(m_title, 1);
    bar->addLayout(m_controls);
    bar->addWidget(toolButton(reset));
    bar->addWidget(toolButton(save));
    m_controls->setSpacing(6);
    m_note->setContentsMargins(8, 0, 8, 0);
    m_note->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, 1, 1, 2);
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_note);
    layout->addWidget(m_surface, 1);
}

void PlotFrame::showHeading(const Figure& figure) {
    m_title->setText(figure.title);
    QFont font = m_title->font();
    font.setItalic(figure.titleIsSpecies);
    m_title->setFont(font);
    m_note->setText(figure.note);
    m_note->setHidden(figure.note.isEmpty());
    m_surface->setAccessibleName(figure.title);
}

void PlotFrame::addControl(QWidget* control) {
    m_controls->addWidget(control);
}

FileExport PlotFrame::imageExport() const {
    QStringList filters{tr("PNG image (*.png)"), tr("PDF document (*.pdf)")};
    if (canWriteSvg) {
        filters.insert(1, tr("SVG drawing (*.svg)"));
    }
    const auto writerTo = [shown = figure(), extent = extent(),
                           size = size().expandedTo({720, 480})](const QString& path) {
        const ImageFormat format = canWriteSvg && path.endsWith(".svg", Qt::CaseInsensitive) ? ImageFormat::Svg
                                   : path.endsWith(".pdf", Qt::CaseInsensitive)              ? ImageFormat::Pdf
                                                                                             : ImageFormat::Png;
        Figure named = shown;
        named.title = named.subject.isEmpty() ? named.title : tr("%1: %2").arg(named.subject, named.title);
        const QByteArray bytes = figureImage(named, extent, size, format);
        return [path, bytes] { io::writeFile(path, bytes); };
    };
    return {tr("Export plot"), figure().title, filters, writerTo};
}

} // namespace decant::ui
