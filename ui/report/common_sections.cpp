#include "ui/report/common_sections.h"

#include "core/io/tr.h"

namespace decant::ui {
namespace {

QString signatureText(const std::optional<review::Stamp>& stamp) {
    return stamp ? Tr::tr("%1, %2").arg(stamp->who, io::displayText(stamp->when)) : QString();
}

} // namespace

Facts originFacts(const review::AnalysisFile& analysis) {
    return {{Tr::tr("Analysed"),
             Tr::tr("%1 by Decant %2").arg(io::displayText(analysis.created.toLocalTime()), analysis.program)}};
}

Facts factsOf(const io::Table& table, int rows) {
    Facts facts;
    for (int row = 0; row < rows; ++row) {
        facts.emplace_back(io::displayText(table.columns[0].cell(row)), io::displayText(table.columns[1].cell(row)));
    }
    return facts;
}

void addFigures(ReportSection& section, const std::vector<Figure>& figures) {
    for (std::size_t index = 0; index < figures.size(); index += 2) {
        section.parts.emplace_back(
            FigureRow{figures[index], index + 1 < figures.size() ? figures[index + 1] : Figure()});
    }
}

ReportSection trailSection(const review::Review& review, const review::Wording& wording, const QString& onlySample,
                           review::TrailDetail detail) {
    const io::Table trail = review::trailTable(review, wording, onlySample, detail);
    ReportSection section{Tr::tr("Overrides and audit trail")};
    if (trail.rows == 0) {
        section.parts.emplace_back(Statement{Tr::tr("Nobody has changed or signed a result.")});
    } else if (onlySample.isEmpty()) {
        section.parts.emplace_back(trail);
    } else {
        section.parts.emplace_back(trail.withColumns({"when", "who", "action", "item", "before", "after", "reason"}));
    }
    return section;
}

ReportSection signatureSection(const review::Review& review, const QStringList& samples) {
    std::vector<std::pair<QString, review::Signatures>> rows;
    for (const QString& sample : samples) {
        if (const review::Signatures state = review.signatures(sample); state.locked() || state.amendments > 0) {
            rows.emplace_back(sample, state);
        }
    }
    ReportSection section{Tr::tr("Signatures")};
    const auto open = static_cast<int>(std::count_if(
        samples.begin(), samples.end(), [&](const QString& sample) { return !review.signatures(sample).locked(); }));
    if (open > 0) {
        section.parts.emplace_back(
            Statement{samples.size() == 1 ? Tr::tr("Not signed off. This report is preliminary.")
                                          : Tr::tr("Not signed off: %1 of %2 samples.").arg(open).arg(samples.size()),
                      io::Tone::Caution});
    }
    if (!rows.empty()) {
        section.parts.emplace_back(io::Table{
            static_cast<int>(rows.size()),
            {{"sample", Tr::tr("Sample"), [rows](int row) { return rows[row].first; }},
             {"sign_off", Tr::tr("Sign-off"), [rows](int row) { return review::signOffTerm(rows[row].second); }},
             {"first", Tr::tr("Reviewer"), [rows](int row) { return signatureText(rows[row].second.first); }},
             {"second", Tr::tr("Second reviewer"),
              [rows](int row) { return signatureText(rows[row].second.second); }}}});
        section.parts.emplace_back(
            Statement{Tr::tr("Decant records the name that a reviewer gives. It does not authenticate anyone."),
                      io::Tone::Muted});
    }
    return section;
}

ReportSection limitsSection(const QString& particular) {
    return {Tr::tr("Limits"),
            {Statement{particular + ' ' +
                       Tr::tr("Contamination from sample collection may remain. The laboratory must validate the "
                              "method for its own use.")}}};
}

} // namespace decant::ui
