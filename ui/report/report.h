#pragma once

#include "core/io/output/table.h"
#include "ui/plots/figure.h"

#include <QImage>

#include <optional>
#include <variant>

namespace decant::ui {

/// A sentence or more. With a tone it stands out, as the answer does.
struct Statement {
    QString text;
    io::Tone tone = io::Tone::Plain;
};

struct Subheading {
    QString text;
};

struct SmallPrint {
    QString text;
};

/// A framed heading with sentences below it, which no reader can miss.
struct Banner {
    QString heading;
    QStringList sentences;
    io::Tone tone = io::Tone::Plain;
    bool large = false;
};

/// Labelled values. Those with no text are left out.
using Facts = std::vector<std::pair<QString, QString>>;

/// Two lists of facts side by side. The first value of each is bold.
struct FactColumns {
    Facts left;
    Facts right;
};

/// One figure across the page, or two side by side. An empty figure with no title leaves its half blank.
using FigureRow = std::vector<Figure>;

struct ReportSection {
    QString title;
    std::vector<std::variant<Statement, Subheading, SmallPrint, Banner, Facts, FactColumns, io::Table, FigureRow>>
        parts;
};

/// Who issues a report. Any part may be empty.
struct Letterhead {
    QString name;
    QString contact; ///< Its address and telephone, on a few lines.
    QImage logo;
    QString statement; ///< Its own words on the method, which end a specimen's report.
};

/// What a PDF says, apart from how it is laid out. All text is plain.
struct Report {
    QString title;   ///< Such as "Sample report".
    QString subject; ///< Such as the sample's name. It is repeated on every page.
    std::vector<ReportSection> sections;
    std::optional<Letterhead> letterhead; ///< Stands beside the title. The subject is then only at the foot of a page.
    bool largeType = false;
};

} // namespace decant::ui
