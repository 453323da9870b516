#pragma once

#include "core/io/output/table.h"
#include "ui/plots/figure.h"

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

/// Labelled values. Those with no text are left out.
using Facts = std::vector<std::pair<QString, QString>>;

/// One figure across the page, or two side by side. An empty figure with no title leaves its half blank.
using FigureRow = std::vector<Figure>;

struct Section {
    QString title;
    std::vector<std::variant<Statement, Subheading, Facts, io::Table, FigureRow>> parts;
};

/// What a PDF says, apart from how it is laid out. All text is plain.
struct Report {
    QString title;   ///< Such as "Sample report".
    QString subject; ///< Such as the sample's name. It is repeated on every page.
    std::vector<Section> sections;
};

} // namespace decant::ui
