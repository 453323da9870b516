#include "ui/plots/interactive_canvas.h"

#include "ui/common/look/widgets.h"
#include "ui/plots/marker_layer.h"

#include <QApplication>
#include <QToolTip>

#include <map>

namespace decant::ui {
namespace {

/// Calls `visit(id, point)` for every marker that can be picked, the lowest drawn first.
template <typename Visit>
void forEachPickable(const Figure& figure, Visit visit) {
    for (const Markers& markers : figure.markers) {
        for (std::size_t index = 0; index < markers.ids.size(); ++index) {
            visit(markers.ids[index], markers.points[index]);
        }
    }
}

} // namespace

InteractiveCanvas::InteractiveCanvas(QWidget* parent) : Canvas(parent) {
    setFocusPolicy(Qt::StrongFocus);
    addLayer("halos", layer("main"), limBelow);
    layer("halos")->setMode(QCPLayer::lmBuffered);
    setTool(PointerTool::Pan);
    present({});
}

void InteractiveCanvas::present(Figure figure) {
    const Theme theme = themeOf(QApplication::palette());
    double largest = 4;
    double cellShare = 0;
    for (const Markers& markers : figure.markers) {
        largest = markers.shape == Shape::Star || markers.ids.empty() ? largest : std::max(largest, markers.size);
        cellShare = markers.cellShare > 0 ? 1.1 : cellShare;
    }
    // A halo lies beneath its marker, whose colour and shape stay in sight. Cells and bars would hide one.
    const bool halos = !figure.heatmap && figure.bars.empty();
    setFigure(std::move(figure), theme);
    m_hovered = -1;
    const auto around = [&](Ink ink, Shape shape, double margin) {
        return new MarkerLayer(*this, {.ink = ink, .shape = shape, .size = largest + margin, .cellShare = cellShare},
                               {}, theme);
    };
    m_hoverRings = around(Ink::Muted, Shape::Ring, 6);
    m_selectionMarks = halos ? around(Ink::Halo, Shape::Disc, 7) : around(Ink::Text, Shape::Ring, 3);
    m_selectionMarks->setLayer(halos ? "halos" : "overlay");
    m_finderRings = around(Ink::Text, Shape::Ring, 20);
    m_outlineCurve = new QCPCurve(xAxis, yAxis);
    m_outlineCurve->setPen(QPen(inkColour(Ink::Text, theme), 1, Qt::DashLine));
    m_outlineCurve->setBrush(inkColour(Ink::Blue, theme, 0.1));
    for (QCPLayerable* overlay : std::initializer_list<QCPLayerable*>{m_hoverRings, m_finderRings, m_outlineCurve}) {
        overlay->setLayer("overlay");
    }
    ringSelection();
}

void InteractiveCanvas::ringSelection() {
    constexpr std::size_t fewPlaces = 4;
    const std::vector<QPointF> places = placesOf(m_selected);
    m_selectionMarks->setPoints(places);
    m_finderRings->setPoints(places.size() <= fewPlaces ? places : std::vector<QPointF>());
}

void InteractiveCanvas::setTool(PointerTool tool) {
    m_tool = tool;
    setInteractions(tool == PointerTool::Pan ? QCP::iRangeZoom | QCP::iRangeDrag : QCP::iRangeZoom);
    setCursor(tool == PointerTool::Pan ? Qt::ArrowCursor : Qt::CrossCursor);
}

void InteractiveCanvas::setSelected(std::vector<int> ids) {
    m_selected = std::move(ids);
    std::sort(m_selected.begin(), m_selected.end());
    ringSelection();
    redrawOverlay();
}

void InteractiveCanvas::revealSelection() {
    const std::vector<QPointF> places = placesOf(m_selected);
    const auto inView = [this](QPointF place) {
        return xAxis->range().contains(place.x()) && yAxis->range().contains(place.y());
    };
    if (!places.empty() && std::none_of(places.begin(), places.end(), inView)) {
        for (const auto& [axis, to] : {std::pair(xAxis, places.front().x()), std::pair(yAxis, places.front().y())}) {
            const QCPRange range = axis->range();
            axis->moveRange(axis->scaleType() == QCPAxis::stLinear ? to - range.center()
                                                                   : to / std::sqrt(range.lower * range.upper));
        }
        replot(rpQueuedReplot);
    }
}

QPointF InteractiveCanvas::pixelOf(QPointF point) const {
    return {xAxis->coordToPixel(point.x()), yAxis->coordToPixel(point.y())};
}

int InteractiveCanvas::idAt(QPointF pixel) const {
    if (!axisRect()->rect().contains(pixel.toPoint())) {
        return -1;
    }
    constexpr double reach = 8;
    double nearest = reach * reach;
    int found = -1;
    for (const Markers& markers : figure().markers) {
        // A marker hides those of earlier series beneath it, which must not take its clicks.
        const double radius = pixelSizeOf(markers, *this) / 2;
        double limit = std::max(nearest, radius * radius);
        for (std::size_t index = 0; index < markers.ids.size(); ++index) {
            const QPointF offset = pixelOf(markers.points[index]) - pixel;
            const double distance = QPointF::dotProduct(offset, offset);
            if (distance <= limit) {
                nearest = limit = distance;
                found = markers.ids[index];
            }
        }
    }
    const double x = xAxis->pixelToCoord(pixel.x());
    const double y = yAxis->pixelToCoord(pixel.y());
    for (const Bars& bars : figure().bars) {
        for (std::size_t index = 0; index < bars.ids.size() && found < 0; ++index) {
            const QPointF top = bars.tops[index];
            if (std::abs(x - top.x()) <= bars.width / 2 && pixel.y() >= pixelOf(top).y() - reach) {
                found = bars.ids[index];
            }
        }
    }
    const std::optional<Heatmap>& cells = figure().heatmap;
    if (found < 0 && cells && x > -0.5 && y > -0.5 && x < cells->columns - 0.5 && y < cells->rows - 0.5) {
        found = qRound(y) * cells->columns + qRound(x);
    }
    return found;
}

std::vector<int> InteractiveCanvas::idsInside(const QPolygonF& outline) const {
    // Points are tested at their unrounded positions, so those that share a pixel part at a deeper zoom.
    const QRectF box = outline.boundingRect() & QRectF(axisRect()->rect());
    std::map<int, int> votes;
    forEachPickable(figure(), [&](int id, QPointF point) {
        const QPointF pixel = pixelOf(point);
        votes[id] += box.contains(pixel) && outline.containsPoint(pixel, Qt::WindingFill) ? 1 : -1;
    });
    std::vector<int> ids;
    for (const auto& [id, balance] : votes) {
        if (balance > 0) {
            ids.push_back(id);
        }
    }
    return ids;
}

std::vector<QPointF> InteractiveCanvas::placesOf(const std::vector<int>& ids) const {
    std::vector<QPointF> places;
    const auto consider = [&](int id, QPointF point) {
        if (std::binary_search(ids.begin(), ids.end(), id)) {
            places.push_back(point);
        }
    };
    forEachPickable(figure(), consider);
    for (const Bars& bars : figure().bars) {
        for (std::size_t index = 0; index < bars.ids.size(); ++index) {
            consider(bars.ids[index], bars.tops[index]);
        }
    }
    if (const std::optional<Heatmap>& cells = figure().heatmap; cells && cells->columns > 0) {
        for (const int id : ids) {
            places.push_back(QPoint(id % cells->columns, id / cells->columns));
        }
    }
    return places;
}

void InteractiveCanvas::hover(int id, QPoint onScreen) {
    if (id == m_hovered) {
        return;
    }
    m_hovered = id;
    m_hoverRings->setPoints(id < 0 ? std::vector<QPointF>() : placesOf({id}));
    redrawOverlay();
    QToolTip::showText(onScreen, id >= 0 && figure().describe ? plainToolTip(figure().describe(id)) : QString(), this);
}

void InteractiveCanvas::drawOutline() {
    m_outlineCurve->data()->clear();
    for (qsizetype corner = 0; !m_outline.isEmpty() && corner <= m_outline.size(); ++corner) {
        const QPointF pixel = m_outline[corner % m_outline.size()];
        m_outlineCurve->addData(xAxis->pixelToCoord(pixel.x()), yAxis->pixelToCoord(pixel.y()));
    }
    redrawOverlay();
}

void InteractiveCanvas::redrawOverlay() {
    if (isVisible()) {
        layer("halos")->replot();
        layer("overlay")->replot();
    }
}

void InteractiveCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_pressedAt = event->position();
        m_dragged = false;
    }
    Canvas::mousePressEvent(event);
}

void InteractiveCanvas::mouseMoveEvent(QMouseEvent* event) {
    Canvas::mouseMoveEvent(event);
    const QPointF at = event->position();
    if (!m_pressedAt) {
        hover(idAt(at), event->globalPosition().toPoint());
        return;
    }
    constexpr double tremor = 4;
    m_dragged = m_dragged || (at - *m_pressedAt).manhattanLength() > tremor;
    if (m_dragged && m_tool != PointerTool::Pan) {
        if (m_tool == PointerTool::Rectangle) {
            m_outline = QRectF(*m_pressedAt, at);
        } else {
            m_outline << (m_outline.isEmpty() ? QPolygonF({*m_pressedAt, at}) : QPolygonF({at}));
        }
        drawOutline();
    }
}

void InteractiveCanvas::mouseReleaseEvent(QMouseEvent* event) {
    Canvas::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton || !std::exchange(m_pressedAt, {})) {
        return;
    }
    const QPolygonF outline = std::exchange(m_outline, {});
    drawOutline();
    if (!outline.isEmpty()) {
        Q_EMIT enclosed(idsInside(outline), event->modifiers());
    } else if (const int series = legendSeriesAt(event->position()); !m_dragged && series >= 0) {
        Q_EMIT legendPicked(series, event->modifiers());
    } else if (!m_dragged) {
        Q_EMIT picked(idAt(event->position()), event->modifiers());
    }
}

void InteractiveCanvas::keyPressEvent(QKeyEvent* event) {
    const auto pan = [](QCPAxis* axis, double pixels) {
        const QCPRange range = axis->range();
        axis->setRange(axis->pixelToCoord(axis->coordToPixel(range.lower) + pixels),
                       axis->pixelToCoord(axis->coordToPixel(range.upper) + pixels));
    };
    constexpr double stride = 40;
    constexpr double zoom = 1.25;
    switch (const int key = event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        pan(xAxis, key == Qt::Key_Left ? -stride : stride);
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        pan(yAxis, key == Qt::Key_Up ? -stride : stride);
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        xAxis->scaleRange(key == Qt::Key_Minus ? zoom : 1 / zoom);
        yAxis->scaleRange(key == Qt::Key_Minus ? zoom : 1 / zoom);
        break;
    default:
        return Canvas::keyPressEvent(event);
    }
    replot(rpQueuedReplot);
}

void InteractiveCanvas::leaveEvent(QEvent* event) {
    hover(-1, {});
    Canvas::leaveEvent(event);
}

void InteractiveCanvas::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        present(figure());
    }
    Canvas::changeEvent(event);
}

} // namespace decant::ui
