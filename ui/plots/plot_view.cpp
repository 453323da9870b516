#include "ui/plots/plot_view.h"

#include "core/io/files/output_file.h"
#include "ui/common/dialogs/export_action.h"
#include "ui/common/look/keyboard.h"
#include "ui/common/look/widgets.h"
#include "ui/plots/figure_image.h"
#include "ui/plots/interactive_canvas.h"

#include <QAction>
#include <QBoxLayout>

namespace decant::ui {

PlotView::PlotView(const QString& objectName, QWidget* parent)
    : QFrame(parent), m_canvas(new InteractiveCanvas), m_title(plainLabel({}, TextRole::Heading)),
      m_note(plainLabel({}, TextRole::Note)), m_controls(new QHBoxLayout) {
    setObjectName(objectName);
    setProperty("card", true);
    markAsPane(*m_canvas);
    m_canvas->setMinimumSize(200, 130);
    m_canvas->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_canvas->setAccessibleDescription(tr("The arrow keys pan, plus and minus zoom, and Home shows all."));
    connect(m_canvas, &InteractiveCanvas::picked, this, &PlotView::picked);
    connect(m_canvas, &InteractiveCanvas::enclosed, this, &PlotView::enclosed);
    connect(m_canvas, &InteractiveCanvas::legendPicked, this, &PlotView::legendPicked);

    auto* reset = new QAction(tr("Reset"), this);
    reset->setObjectName("resetView");
    reset->setToolTip(tr("Show the whole plot (Home)"));
    reset->setShortcut(Qt::Key_Home);
    reset->setShortcutContext(Qt::WidgetShortcut);
    connect(reset, &QAction::triggered, this, [this] { setExtent(wholeExtent(figure())); });
    auto* save = new ExportAction(
        "exportPlot", tr("Export this plot as PNG, SVG or PDF"), [this] { return imageExport(); }, this);
    m_canvas->addActions({reset, save});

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
    layout->addWidget(m_canvas, 1);
}

void PlotView::setFigure(Figure figure) {
    const Extent whole = wholeExtent(figure);
    m_canvas->setSelected({});
    updateFigure(std::move(figure));
    setExtent(whole);
}

void PlotView::updateFigure(Figure figure) {
    m_title->setText(figure.title);
    QFont font = m_title->font();
    font.setItalic(figure.titleIsSpecies);
    m_title->setFont(font);
    m_note->setText(figure.note);
    m_note->setHidden(figure.note.isEmpty());
    m_canvas->setAccessibleName(figure.title);
    m_canvas->present(std::move(figure));
}

const Figure& PlotView::figure() const {
    return m_canvas->figure();
}

void PlotView::setSelected(const std::vector<int>& ids, bool reveal) {
    m_canvas->setSelected(ids);
    if (reveal) {
        m_canvas->revealSelection();
    }
}

const std::vector<int>& PlotView::selected() const {
    return m_canvas->selected();
}

void PlotView::setTool(PointerTool tool) {
    m_canvas->setTool(tool);
}

void PlotView::setExtent(const Extent& extent) {
    m_canvas->setExtent(extent);
}

Extent PlotView::extent() const {
    return m_canvas->extent();
}

void PlotView::addControl(QWidget* control) {
    m_controls->addWidget(control);
}

QWidget& PlotView::canvas() const {
    return *m_canvas;
}

QPointF PlotView::pixelOf(QPointF point) const {
    return m_canvas->pixelOf(point);
}

FileExport PlotView::imageExport() const {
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
