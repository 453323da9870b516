#include "ui/report/typesetter.h"

#include "ui/common/look/theme.h"
#include "ui/plots/figure_image.h"

#include <QCoreApplication>
#include <QTextLayout>

#include <future>
#include <numeric>

namespace decant::ui {
namespace {

constexpr double bodyPoints = 8.5;
constexpr double tablePoints = 7.5;

struct Passage {
    QString text;
    QFont font;
    io::Tone tone = io::Tone::Plain;
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// Status is told by shape too, since records are copied in black and white.
QString marked(const QString& text, io::Tone tone) {
    const QString mark = tone == io::Tone::Alert ? "◆" : tone == io::Tone::Caution ? "▲" : "";
    return mark.isEmpty() ? text : mark + QChar::Nbsp + text;
}

Passage passageOf(const io::Cell& cell, io::Look look) {
    const auto* term = std::get_if<io::Term>(&cell);
    const io::Tone tone = term != nullptr ? term->tone : io::Tone::Plain;
    return {marked(io::displayText(cell, look), tone),
            reportFont(tablePoints, tone == io::Tone::Alert, io::isItalic(cell, look)), tone,
            io::isNumber(cell) ? Qt::AlignRight : Qt::AlignLeft};
}

/// Plots are widgets, so they are drawn on the window's thread while a worker waits, ready to be cancelled.
QPicture pictureOf(const Figure& figure, QSize size, const numerics::Progress& progress) {
    const auto task = std::make_shared<std::packaged_task<QPicture()>>([=] { return figurePicture(figure, size); });
    std::future<QPicture> picture = task->get_future();
    QMetaObject::invokeMethod(QCoreApplication::instance(), [task] { (*task)(); });
    while (picture.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        progress.checkCancelled();
    }
    return picture.get();
}

/// Gives every column what it needs, up to an equal limit that makes the total fit. Spare width is shared out.
std::vector<double> fittedWidths(std::vector<double> widths, double total) {
    std::vector<double> sorted = widths;
    std::sort(sorted.begin(), sorted.end());
    double left = total;
    double limit = total;
    for (std::size_t column = 0; column < sorted.size() && limit == total; left -= sorted[column++]) {
        const double share = left / static_cast<double>(sorted.size() - column);
        limit = sorted[column] > share ? share : limit;
    }
    for (double& width : widths) {
        width = limit == total ? width + left / static_cast<double>(widths.size()) : std::min(width, limit);
    }
    return widths;
}

class Typesetter {
public:
    Typesetter(const QPaintDevice& device, double width, numerics::Progress progress)
        : m_device(device), m_width(width), m_point(device.logicalDpiY() / 72.0), m_progress(std::move(progress)) {}

    std::vector<Slab> run(const Report& report) && {
        m_slabs.push_back(row({{report.title, reportFont(10), io::Tone::Muted}}, {m_width}));
        m_slabs.push_back(row({{report.subject, reportFont(17, true)}}, {m_width}));
        for (const Section& section : report.sections) {
            if (!section.title.isEmpty()) {
                space(10);
                m_slabs.push_back(ruled(row({{section.title, reportFont(10.5, true)}}, {m_width}), Qt::black));
                m_slabs.back().keepWithNext = true;
            }
            for (const auto& part : section.parts) {
                space(4);
                m_slabs.back().keepWithNext = true;
                std::visit([this](const auto& content) { add(content); }, part);
                m_progress.checkCancelled();
            }
        }
        return std::move(m_slabs);
    }

private:
    void space(double points) { m_slabs.push_back({points * m_point}); }

    [[nodiscard]] double gap() const { return 7 * m_point; }

    /// Passages side by side, each wrapped to its width.
    [[nodiscard]] Slab row(const std::vector<Passage>& passages, const std::vector<double>& widths) const {
        const double padding = 1.6 * m_point;
        std::vector<std::pair<std::shared_ptr<QTextLayout>, QColor>> layouts;
        double left = 0;
        double height = 0;
        for (std::size_t column = 0; column < passages.size(); left += widths[column++]) {
            const Passage& passage = passages[column];
            auto layout = std::make_shared<QTextLayout>(QString(passage.text).replace('\n', QChar::LineSeparator),
                                                        passage.font, &m_device);
            QTextOption option(passage.alignment);
            option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
            option.setUseDesignMetrics(true);
            layout->setTextOption(option);
            layout->beginLayout();
            double top = padding;
            for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
                line.setLineWidth(widths[column] - gap());
                line.setPosition({left, top});
                top += line.height();
            }
            layout->endLayout();
            height = std::max(height, top + padding);
            layouts.emplace_back(layout, toneColour(passage.tone, Theme::Light));
        }
        return {height, [layouts](QPainter& painter) {
                    for (const auto& [layout, colour] : layouts) {
                        painter.setPen(colour);
                        layout->draw(&painter, {});
                    }
                }};
    }

    [[nodiscard]] Slab ruled(const Slab& slab, const QColor& colour) const {
        return {slab.height, [slab, pen = QPen(colour, 0.4 * m_point), width = m_width](QPainter& painter) {
                    slab.paint(painter);
                    painter.setPen(pen);
                    painter.drawLine(QLineF(0, slab.height, width, slab.height));
                }};
    }

    void add(const Statement& statement) {
        const bool stands = statement.tone != io::Tone::Plain && statement.tone != io::Tone::Muted;
        m_slabs.push_back(row(
            {{marked(statement.text, statement.tone), reportFont(stands ? 10 : bodyPoints, stands), statement.tone}},
            {m_width}));
    }

    void add(const Subheading& subheading) {
        m_slabs.emplace_back(row({{subheading.text, reportFont(bodyPoints, true)}}, {m_width})).keepWithNext = true;
    }

    void add(const Facts& facts) {
        for (const auto& [label, value] : facts) {
            if (!value.isEmpty()) {
                m_slabs.push_back(
                    row({{label, reportFont(bodyPoints), io::Tone::Muted}, {value, reportFont(bodyPoints)}},
                        {0.28 * m_width, 0.72 * m_width}));
            }
        }
    }

    void add(const io::Table& table) {
        const auto needs = [this](const QString& text, const QFont& font) {
            return QFontMetricsF(font, &m_device).horizontalAdvance(text) + gap() + m_point;
        };
        std::vector<Passage> titles;
        std::vector<double> widths;
        std::vector<std::vector<Passage>> rows(table.rows);
        for (const io::Column& column : table.columns) {
            Passage& title = titles.emplace_back(Passage{column.title, reportFont(tablePoints, true)});
            double& width = widths.emplace_back(0);
            for (const QString& word : column.title.split(' ')) {
                width = std::max(width, needs(word, title.font));
            }
            for (int line = 0; line < table.rows; ++line) {
                const Passage& cell = rows[line].emplace_back(passageOf(column.cell(line), column.look));
                width = std::max(width, needs(cell.text, cell.font));
                title.alignment = cell.alignment == Qt::AlignRight ? cell.alignment : title.alignment;
            }
        }
        // Closing sentences that would get only a sliver of the width go on a line of their own.
        const bool proseBelow = table.columns.back().look == io::Look::Prose &&
                                fittedWidths(widths, m_width).back() < std::min(0.5 * widths.back(), 0.3 * m_width);
        if (proseBelow) {
            titles.pop_back();
            widths.pop_back();
        }
        widths = fittedWidths(widths, m_width);
        const QColor rule(0xdde1e6);
        const auto header = std::make_shared<const Slab>(ruled(row(titles, widths), Qt::darkGray));
        m_slabs.emplace_back(*header).keepWithNext = true;
        for (std::vector<Passage>& cells : rows) {
            const Passage last = cells.back();
            cells.resize(widths.size());
            if (proseBelow && !last.text.isEmpty()) {
                Slab& above = m_slabs.emplace_back(row(cells, widths));
                above.keepWithNext = true;
                above.header = header;
                m_slabs.push_back(
                    ruled(row({{}, {last.text, last.font, io::Tone::Muted}}, {2 * gap(), m_width - 2 * gap()}), rule));
                continue;
            }
            m_slabs.emplace_back(ruled(row(cells, widths), rule)).header = header;
        }
    }

    void add(const FigureRow& figures) {
        // Figures are laid out as on a screen, then shrunk to match the report's smaller type.
        const QSize size(figures.size() == 1 ? 940 : 470, figures.size() == 1 ? 420 : 340);
        const double scale = m_width / 940;
        std::vector<QPicture> pictures;
        for (const Figure& figure : figures) {
            pictures.push_back(figure.title.isEmpty() ? QPicture() : pictureOf(figure, size, m_progress));
        }
        m_slabs.push_back({size.height() * scale, [pictures, size, scale](QPainter& painter) {
                               // Playing a picture scales it from its own resolution to the device's.
                               const double played = 1.0 * painter.device()->logicalDpiY() / QPicture().logicalDpiY();
                               painter.scale(scale / played, scale / played);
                               for (const QPicture& picture : pictures) {
                                   painter.drawPicture(QPointF(), picture);
                                   painter.translate(size.width() * played, 0);
                               }
                           }});
    }

    const QPaintDevice& m_device;
    double m_width;
    double m_point; ///< A typographic point in the device's units.
    numerics::Progress m_progress;
    std::vector<Slab> m_slabs;
};

} // namespace

QFont reportFont(double points, bool bold, bool italic) {
    QFont font;
    font.setPointSizeF(points);
    font.setBold(bold);
    font.setItalic(italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::PreferNoShaping); // Ligatures would hide words from a search of the PDF.
    return font;
}

std::vector<Slab> typeset(const Report& report, const QPaintDevice& device, double width,
                          const numerics::Progress& progress) {
    return Typesetter(device, width, progress).run(report);
}

} // namespace decant::ui
