#include "core/history/history_tables.h"

#include "core/background/vocabulary.h"
#include "core/io/tr.h"

#include <QDir>
#include <QSet>

namespace decant::history {
namespace {

/// Builds the columns of a table that owns its rows and the history that they point into.
template <typename Row>
class HistoryColumns {
public:
    HistoryColumns(SharedHistory history, const std::vector<Row>& rows)
        : m_history(std::move(history)),
          m_rows(std::make_shared<const std::vector<Row>>(rows)), m_table{static_cast<int>(rows.size())} {}

    void add(const QString& key, const QString& title, const std::function<io::Cell(const History&, const Row&)>& cell,
             io::Look look = io::Look::Plain) {
        m_table.columns.push_back(
            {key, title, [history = m_history, rows = m_rows, cell](int row) { return cell(*history, (*rows)[row]); },
             look});
    }

    [[nodiscard]] const io::Table& table() const { return m_table; }

private:
    SharedHistory m_history;
    std::shared_ptr<const std::vector<Row>> m_rows;
    io::Table m_table;
};

/// ISO dates sort as text, and read the same in every country.
io::Cell dayCell(QDate date) {
    return date.toString(Qt::ISODate);
}

io::Cell signOffCell(const LibraryTally& tally) {
    if (tally.samples == 0) {
        return {};
    }
    const auto open = static_cast<int>(tally.unsignedSamples);
    return open == 0 ? io::Term{"signed", Tr::tr("Signed"), io::Tone::Good}
                     : io::Term{"unsigned", Tr::tr("%n unsigned", nullptr, open), io::Tone::Caution};
}

io::Cell controlsCell(const LibraryTally& tally) {
    const auto failed = static_cast<int>(tally.failedControls);
    return failed > 0           ? io::Term{"failed", Tr::tr("%n failed", nullptr, failed), io::Tone::Alert}
           : tally.controls > 0 ? io::Term{"passed", Tr::tr("%n passed", nullptr, static_cast<int>(tally.controls))}
                                : io::Term{"none", Tr::tr("None"), io::Tone::Muted};
}

} // namespace

LibraryTally tallyOf(const History& history, const std::vector<int>& libraries) {
    LibraryTally tally;
    for (const int index : libraries) {
        const PastLibrary& library = history.libraries()[index];
        if (library.isPatient()) {
            ++tally.samples;
            tally.detected += library.result == background::TestResult::Detected ? 1 : 0;
            tally.invalid += library.result == background::TestResult::Invalid ? 1 : 0;
            tally.unsignedSamples += library.isSigned ? 0 : 1;
        } else {
            ++tally.controls;
            tally.failedControls += library.failed ? 1 : 0;
        }
    }
    return tally;
}

QStringList statedBy(const History& history, const std::vector<int>& libraries, QString LibraryRecord::*field) {
    const auto fold = field == &LibraryRecord::assay ? foldedAssay : foldedText;
    QStringList values;
    QSet<QString> typed;
    QSet<QString> folded{QString()};
    for (const int index : libraries) {
        const QString& value = history.libraries()[index].*field;
        if (!typed.contains(value) && !folded.contains(fold(value))) {
            folded << fold(value);
            values << value;
        }
        typed << value;
    }
    return values;
}

QString seriesName(const PastLibrary& library) {
    if (library.lot.isEmpty() && library.assay.isEmpty()) {
        return Tr::tr("No lot stated");
    }
    return library.lot + (library.lot.isEmpty() || library.assay.isEmpty() ? "" : ", ") + library.assay;
}

io::Table runsTable(const SharedHistory& history, const std::vector<int>& runs) {
    struct RunRow {
        const PastRun* run;
        LibraryTally tally;
    };
    std::vector<RunRow> rows;
    rows.reserve(runs.size());
    for (const int run : runs) {
        rows.push_back({&history->runs()[run], tallyOf(*history, history->runs()[run].libraries)});
    }
    HistoryColumns columns(history, rows);
    columns.add("date", Tr::tr("Date"), [](auto&, auto& row) { return dayCell(row.run->date); });
    columns.add("run", Tr::tr("Run"), [](auto&, auto& row) { return row.run->name; });
    columns.add("lot", Tr::tr("Reagent lot"), [](auto& past, auto& row) {
        return statedBy(past, row.run->libraries, &LibraryRecord::lot).join(", ");
    });
    columns.add("samples", Tr::tr("Samples"), [](auto&, auto& row) { return row.tally.samples; });
    columns.add("detected", Tr::tr("Detected"), [](auto&, auto& row) { return row.tally.detected; });
    columns.add("invalid", Tr::tr("Invalid"), [](auto&, auto& row) { return row.tally.invalid; });
    columns.add("controls", Tr::tr("Controls"), [](auto&, auto& row) { return controlsCell(row.tally); });
    columns.add("sign_off", Tr::tr("Sign-off"), [](auto&, auto& row) { return signOffCell(row.tally); });
    columns.add(
        "file", Tr::tr("File"),
        [](auto& past, auto& row) { return QDir::toNativeSeparators(past.files()[row.run->file].path); },
        io::Look::Prose);
    return columns.table();
}

io::Table hitsTable(const SharedHistory& history, const std::vector<Sighting>& hits) {
    HistoryColumns columns(history, hits);
    const auto ofLibrary = [](QString LibraryRecord::*field) {
        return [field](const History& past, const Sighting& hit) { return past.libraries()[hit.library].*field; };
    };
    const auto ofOrganism = [](const auto& cell) {
        return [cell](const History& past, const Sighting& hit) {
            return hit.taxon == noOrganism ? io::Cell() : io::Cell(cell(past, hit));
        };
    };
    columns.add("run", Tr::tr("Run"),
                [](auto& past, auto& hit) { return past.runs()[past.libraries()[hit.library].pastRun].name; });
    columns.add("date", Tr::tr("Date"),
                [](auto& past, auto& hit) { return dayCell(past.libraries()[hit.library].date); });
    columns.add("sample", Tr::tr("Sample"), ofLibrary(&LibraryRecord::name));
    columns.add("type", Tr::tr("Type"),
                [](auto& past, auto& hit) { return io::termOf(past.libraries()[hit.library].type); });
    columns.add("patient_id", Tr::tr("Patient ID"), ofLibrary(&LibraryRecord::patient));
    columns.add("taxid", Tr::tr("Taxid"),
                ofOrganism([](auto& past, auto& hit) { return past.organisms()[hit.taxon].taxid; }));
    columns.add("name", Tr::tr("Organism"),
                ofOrganism([](auto& past, auto& hit) { return past.organisms()[hit.taxon].label(); }),
                io::Look::Species);
    columns.add("reads", Tr::tr("Reads"), ofOrganism([](auto&, auto& hit) { return hit.reads; }));
    columns.add("rpm", Tr::tr("RPM"), ofOrganism([](auto& past, auto& hit) {
                    const double millions = past.libraries()[hit.library].millions();
                    return millions > 0 ? io::Cell(static_cast<double>(hit.reads) / millions) : io::Cell();
                }));
    columns.add("result", Tr::tr("Result"), [](auto&, auto& hit) { return io::termOf(hit.result); });
    columns.add("decision", Tr::tr("Decision"), ofOrganism([](auto&, auto& hit) { return io::termOf(hit.decision); }));
    columns.add("answer", Tr::tr("Result"), [](auto&, auto& hit) {
        return hit.taxon == noOrganism ? io::termOf(hit.result) : io::termOf(hit.answer);
    });
    columns.add("specimen_type", Tr::tr("Specimen type"), ofLibrary(&LibraryRecord::specimenType));
    columns.add("lot", Tr::tr("Reagent lot"), ofLibrary(&LibraryRecord::lot));
    return columns.table();
}

io::Table alertsTable(const SharedHistory& history, const std::vector<HistoryAlert>& alerts) {
    HistoryColumns columns(history, alerts);
    columns.add("date", Tr::tr("Date"), [](auto&, auto& alert) { return dayCell(alert.point.reading.date); });
    columns.add("run", Tr::tr("Run"), [](auto& past, auto& alert) {
        return past.runs()[past.libraries()[alert.point.libraries.back()].pastRun].name;
    });
    columns.add("since", Tr::tr("First raised"), [](auto&, auto& alert) { return dayCell(alert.since); });
    columns.add("subject", Tr::tr("What"), [](auto& past, auto& alert) {
        const bool overall = alert.organism == noOrganism;
        const QString name = overall ? io::termOf(alert.measure).label : past.organisms()[alert.organism].label();
        return io::Term{name, name, io::Tone::Caution, !overall};
    });
    columns.add("change", Tr::tr("Change"), [](auto&, auto& alert) {
        const double usual = alert.point.verdict.limits.value_or(ChartLimits()).centre;
        return alert.point.clustered > 0
                   ? Tr::tr("%n patient(s)", nullptr, alert.point.clustered)
                   : io::displayText(usual, isShare(alert.measure) ? io::Look::Percent : io::Look::Plain) + " → " +
                         valueText(alert.measure, alert.point.reading.value());
    });
    columns.add("alert", Tr::tr("Alert"), sentenceOf, io::Look::Prose);
    return columns.table();
}

io::Table regularsTable(const SharedHistory& history, const PeriodSurvey& survey) {
    HistoryColumns columns(history, survey.regulars);
    columns.add(
        "name", Tr::tr("Organism"), [](auto& past, auto& row) { return past.organisms()[row.organism].label(); },
        io::Look::Species);
    columns.add(
        "blanks", Tr::tr("Blanks"),
        [all = survey.blanks](auto&, auto& row) { return static_cast<double>(row.blanks) / all; }, io::Look::Percent);
    columns.add("rpm", Tr::tr("Median RPM"), [](auto&, auto& row) { return row.medianRpm; });
    return columns.table();
}

} // namespace decant::history
