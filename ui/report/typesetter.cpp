#include "ui/report/typesetter.h"

#include "ui/common/look/theme.h"
#include "ui/plots/figure_image.h"
#include "ui/report/column_widths.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTextLayout>

#include <future>

namespace decant::ui {
namespace {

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

Passage passageOf(const io::Cell& cell, io::Look look, double points) {
    const auto* term = std::get_if<io::Term>(&cell);
    const io::Tone tone = term != nullptr ? term->tone : io::Tone::Plain;
    return {marked(io::displayText(cell, look), tone),
            reportFont(points, tone == io::Tone::Alert, io::isItalic(cell, look)), tone,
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

/// Qt also breaks a line after a hyphen or a slash, which would cut names such as "Epstein-Barr" and "CSF-0412".
void breakBetweenWords(QTextLine& line, const QString& text) {
    const int end = line.textStart() + line.textLength();
    if (end > 0 && end < text.size() && (text[end - 1] == '-' || text[end - 1] == '/')) {
        if (const qsizetype space = text.lastIndexOf(' ', end - 1); space > line.textStart()) {
            line.setLineWidth(line.cursorToX(static_cast<int>(space) + 1) - line.cursorToX(line.textStart()));
        }
    }
}

class Typesetter {
public:
    Typesetter(const QPaintDevice& device, double width, numerics::Progress progress)
        : m_device(device), m_width(width), m_point(device.logicalDpiY() / 72.0), m_progress(std::move(progress)) {}

    std::vector<Slab> run(const Report& report) && {
        if (report.largeType) {
            m_bodyPoints = m_tablePoints = 9.5;
        }
        if (report.letterhead) {
            addLetterhead(*report.letterhead, report.title);
        } else {
            m_slabs.push_back(row({{report.title, reportFont(10), io::Tone::Muted}}, {m_width}));
            m_slabs.push_back(row({{report.subject, reportFont(17, true)}}, {m_width}));
        }
        for (const ReportSection& section : report.sections) {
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
            const QString text = printableText(passage.text).replace('\n', QChar::LineSeparator);
            auto layout = std::make_shared<QTextLayout>(text, passage.font, &m_device);
            QTextOption option(passage.alignment);
            option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
            option.setUseDesignMetrics(true);
            layout->setTextOption(option);
            layout->setCacheEnabled(true);
            layout->beginLayout();
            double top = padding;
            for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
                line.setLineWidth(widths[column] - gap());
                breakBetweenWords(line, text);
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
            {{marked(statement.text, statement.tone), reportFont(stands ? 10 : m_bodyPoints, stands), statement.tone}},
            {m_width}));
    }

    void add(const Subheading& subheading) {
        m_slabs.emplace_back(row({{subheading.text, reportFont(m_bodyPoints, true)}}, {m_width})).keepWithNext = true;
    }

    void addLetterhead(const Letterhead& letterhead, const QString& title) {
        std::vector<Slab> parts;
        double left = 0;
        if (!letterhead.logo.isNull()) {
            const QSizeF size = QSizeF(letterhead.logo.size()).scaled(120 * m_point, 48 * m_point, Qt::KeepAspectRatio);
            parts.push_back({size.height(), [logo = letterhead.logo, size](QPainter& painter) {
                                 painter.setRenderHint(QPainter::LosslessImageRendering);
                                 painter.drawImage(QRectF({}, size), logo);
                             }});
            left = size.width() + 1.5 * gap();
        }
        const double middle = m_width - gap() - QFontMetricsF(reportFont(13, true), &m_device).horizontalAdvance(title);
        parts.push_back(shifted(stacked({row({{letterhead.name, reportFont(13, true)}}, {middle - left}),
                                         row({{letterhead.contact, reportFont(8), io::Tone::Muted}}, {middle - left})}),
                                left, 0));
        const Passage heading{title, reportFont(13, true), io::Tone::Plain, Qt::AlignRight};
        parts.push_back(shifted(row({heading}, {m_width - middle + gap()}), middle, 0));
        m_slabs.push_back(overlaid(parts));
        m_slabs.back().height += 5 * m_point;
        m_slabs.back() = ruled(m_slabs.back(), Qt::black);
        space(3);
    }

    void add(const SmallPrint& print) { m_slabs.push_back(row({{print.text, reportFont(7.5)}}, {m_width})); }

    void add(const Banner& banner) {
        const double inner = m_width - 2 * gap();
        std::vector<Slab> lines{row(
            {{marked(banner.heading, banner.tone), reportFont(banner.large ? 17 : 11, true), banner.tone}}, {inner})};
        if (!banner.sentences.isEmpty()) {
            lines.push_back(row({{banner.sentences.join('\n'), reportFont(m_bodyPoints)}}, {inner}));
        }
        const Slab text = shifted(stacked(lines), 1.5 * gap(), 0.6 * gap());
        const QRectF frame(m_point, 0, m_width - 2 * m_point, text.height + 0.6 * gap());
        const QPen pen(toneColour(banner.tone, Theme::Light), (banner.large ? 1.5 : 0.8) * m_point);
        space(3);
        m_slabs.push_back({frame.height(), [text, frame, pen](QPainter& painter) {
                               painter.setPen(pen);
                               painter.drawRect(frame);
                               text.paint(painter);
                           }});
        space(3);
    }

    [[nodiscard]] std::vector<Slab> factRows(const Facts& facts, const std::vector<double>& widths,
                                             bool boldFirst = false) const {
        std::vector<Slab> rows;
        for (const auto& [label, value] : facts) {
            if (!value.isEmpty()) {
                rows.push_back(row({{label, reportFont(m_bodyPoints), io::Tone::Muted},
                                    {value, reportFont(m_bodyPoints, boldFirst && rows.empty())}},
                                   widths));
            }
        }
        return rows;
    }

    void add(const Facts& facts) {
        for (Slab& slab : factRows(facts, {0.28 * m_width, 0.72 * m_width})) {
            m_slabs.push_back(std::move(slab));
        }
    }

    void add(const FactColumns& columns) {
        std::vector<ColumnNeed> needs;
        for (const Facts* facts : {&columns.left, &columns.right}) {
            ColumnNeed labels;
            ColumnNeed values;
            for (const auto& [label, value] : *facts) {
                widen(labels, {label, reportFont(m_bodyPoints)});
                widen(values, {value, reportFont(m_bodyPoints, true)});
            }
            needs.insert(needs.end(), {{labels.whole, labels.whole}, values});
        }
        const std::vector<double> widths = fittedWidths(needs, m_width);
        m_slabs.push_back(overlaid(
            {stacked(factRows(columns.left, {widths[0], widths[1]}, true)),
             shifted(stacked(factRows(columns.right, {widths[2], widths[3]}, true)), widths[0] + widths[1], 0)}));
    }

    void widen(ColumnNeed& need, const Passage& passage) const {
        static const QRegularExpression betweenWords(R"([\s\p{Han}]+)");
        const QFontMetricsF metrics(passage.font, &m_device);
        const auto widthOf = [&](const QString& text) { return metrics.horizontalAdvance(text) + gap() + m_point; };
        const double whole = widthOf(passage.text);
        need.whole = std::max(need.whole, whole);
        if (whole > need.word) {
            for (const QString& word : passage.text.split(betweenWords)) {
                need.word = std::max(need.word, widthOf(word));
            }
        }
    }

    void add(const io::Table& table) {
        std::vector<Passage> titles;
        std::vector<ColumnNeed> needs;
        std::vector<std::vector<Passage>> rows(table.rows);
        for (const io::Column& column : table.columns) {
            Passage& title = titles.emplace_back(Passage{column.title, reportFont(m_tablePoints, true)});
            ColumnNeed& need = needs.emplace_back();
            for (const QString& word : column.title.split(' ')) {
                widen(need, {word, title.font});
            }
            for (int line = 0; line < table.rows; ++line) {
                const io::Cell value = column.cell(line);
                const Passage& cell = rows[line].emplace_back(passageOf(value, column.look, m_tablePoints));
                widen(need, cell);
                if (std::holds_alternative<QDateTime>(value)) {
                    need.word = std::max(need.word, 0.6 * need.whole); // Room for the date, with the time below it.
                }
                title.alignment = cell.alignment == Qt::AlignRight ? cell.alignment : title.alignment;
            }
        }
        // Closing sentences that would get only a sliver of the width go on a line of their own.
        const bool proseBelow = table.columns.back().look == io::Look::Prose &&
                                fittedWidths(needs, m_width).back() < std::min(0.5 * needs.back().whole, 0.3 * m_width);
        if (proseBelow) {
            titles.pop_back();
            needs.pop_back();
        }
        const std::vector<double> widths = fittedWidths(needs, m_width);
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
    double m_bodyPoints = 8.5;
    double m_tablePoints = 7.5;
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

QString printableText(QString text) {
    return std::move(text.removeIf([](QChar letter) {
        return (letter >= QChar(0x202a) && letter <= QChar(0x202e)) ||
               (letter >= QChar(0x2066) && letter <= QChar(0x2069));
    }));
}

std::vector<Slab> typeset(const Report& report, const QPaintDevice& device, double width,
                          const numerics::Progress& progress) {
    return Typesetter(device, width, progress).run(report);
}

} // namespace decant::ui
