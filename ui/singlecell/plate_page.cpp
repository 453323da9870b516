#include "ui/singlecell/plate_page.h"

#include "core/plate/plate_actions.h"
#include "core/plate/plate_tables.h"
#include "core/plate/plate_words.h"
#include "ui/common/frame/headline.h"
#include "ui/common/frame/next_to_review.h"
#include "ui/common/look/keyboard.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/figures/singlecell/plate_figure.h"
#include "ui/singlecell/acceptance_bar.h"
#include "ui/singlecell/export_menu.h"
#include "ui/singlecell/picking.h"
#include "ui/singlecell/plate_map.h"
#include "ui/singlecell/sample_inspector.h"
#include "ui/singlecell/sample_tables.h"
#include "ui/singlecell/single_cell_tab.h"

#include <QTableView>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace decant::ui {
namespace {

/// The columns that are searched and exported, and take no room.
QStringList hiddenPlateColumns(const plate::CuratedPlate& plate) {
    using Row = const plate::SharedCuration&;
    QStringList keys{"well", "contigs", "total_bp", "removed_bp",   "review_bp",  "gc",
                     "n50",  "reason",  "note",     "gtdb_lineage", "nearest_16s"};
    const auto hideUnless = [&](const QStringList& some, bool (*has)(Row)) {
        keys << (std::ranges::any_of(plate, has) ? QStringList() : some);
    };
    hideUnless({"species", "other_species"}, [](Row s) { return s->screening->labels.has_value(); });
    hideUnless({"sign_off"}, [](Row s) { return s->signatures.locked() || s->signatures.amendments > 0; });
    hideUnless({"completeness", "contamination", "misag"}, [](Row s) { return s->quality.completeness.has_value(); });
    hideUnless({"gtdb_taxon"}, [](Row s) { return !s->quality.lineage.isEmpty(); });
    hideUnless({"dip_confidence", "cc_confidence"}, [](Row s) { return s->isCell() && !s->screening->separation; });
    if (!mappedPlates(plate).isEmpty()) {
        keys << "confidence"
             << "kept_bp"
             << "sources"; // The map takes their room.
    }
    return keys;
}

std::vector<int> rowsInOrder(const std::vector<RowGroup>& groups) {
    std::vector<int> rows;
    for (const RowGroup& group : groups) {
        rows.insert(rows.end(), group.rows.begin(), group.rows.end());
    }
    return rows;
}

} // namespace

PlatePage::PlatePage(SingleCellTab& tab)
    : m_headline(new Headline("plateHeadline")), m_map(new PlateMap), m_samples(new TableView("plate", tr("Samples"))),
      m_acceptance(new AcceptanceBar(tab)), m_retry(pushButton("screenFailed", tr("Screen the rest"))),
      m_acceptSettled(pushButton("acceptSettled", {})), m_next(pushButton("nextSample", tr("Next to review"))),
      m_signOff(pushButton("signOffPlate", tr("Sign off…"))) {
    auto* tables = new SampleTables;
    m_inspector = new SampleInspector(tab, *tables, *m_acceptance);

    QPushButton* options = pushButton("screeningOptions", tr("Options…"));
    QPushButton* exportButton = pushButton("exportPlate", tr("Export"), Emphasis::Primary);
    exportButton->setMenu(new PlateExportMenu(tab, *m_inspector));
    QPushButton* save = pushButton("savePlate", tr("Save…"));
    setKey(*m_next, Qt::CTRL | Qt::Key_J, tr("Show the next sample that needs attention"));
    setKey(*exportButton, Qt::CTRL | Qt::Key_E);
    markAsStart(m_samples->view());
    for (QPushButton* button : {m_retry, m_acceptSettled, m_next, options, m_signOff, save, exportButton}) {
        m_headline->addButton(button);
    }
    m_retry->setToolTip(tr("Screen the samples that failed or were not reached"));
    m_acceptSettled->setToolTip(
        tr("Accept every undecided cell that is clean, or cleaned with nothing left to review."));
    m_samples->setEmptyText(tr("Samples appear here as they finish."));
    m_samples->setMultipleSelection(true);
    m_samples->view().addActions(m_acceptance->actions());
    m_map->canvas().addActions(m_acceptance->actions());

    QSplitter* overview = splitter("plateOverview", Qt::Horizontal, {m_map, m_samples}, {44, 56});
    QSplitter* lists = splitter("plateLists", Qt::Vertical, {overview, tables}, {50, 50});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_headline);
    layout->addWidget(splitter("plateColumns", Qt::Horizontal, {lists, m_inspector}, {62, 38}), 1);

    connect(m_samples, &TableView::selectionChanged, this, [this] {
        m_holdsSample = true;
        followSelection();
    });
    connect(m_map, &PlateMap::samplesPicked, this,
            [this](const std::vector<int>& rows, Qt::KeyboardModifiers modifiers) {
                m_holdsSample = true;
                select(afterPicking(m_samples->selectedRows(), rows, modifiers));
            });
    connect(m_acceptSettled, &QPushButton::clicked, this, [this, &tab] {
        tab.decide(tr("Accept cells"), plate::judgeCells(plate::settledCells(m_plate), plate::Acceptance::Accepted));
    });
    connect(m_next, &QPushButton::clicked, this, &PlatePage::showNextToReview);
    connect(save, &QPushButton::clicked, &tab, [&tab] { tab.save(false, {}); });
    connect(m_retry, &QPushButton::clicked, &tab, &SingleCellTab::screenFailedSamples);
    connect(options, &QPushButton::clicked, &tab, &SingleCellTab::askForOptions);
    connect(m_signOff, &QPushButton::clicked, &tab, &AnalysisTab::askToSignOff);
}

void PlatePage::setPlate(const plate::CuratedPlate& plate, int waiting) {
    const QStringList names = plate::namesOf(plate);
    std::vector<int> selection;
    for (const int row : m_samples->selectedRows()) {
        selection.push_back(static_cast<int>(names.indexOf(m_plate[row]->name)));
    }
    std::erase(selection, -1);
    m_plate = plate;
    showAnswer(waiting);
    showTable();
    if (plate.empty()) {
        m_holdsSample = false;
        m_inspector->setSample(nullptr);
        followSelection();
        return;
    }
    m_holdsSample |=
        !m_inspector->selection().empty() || (m_inspector->sample() && m_inspector->sample()->needsAttention());
    if (!m_holdsSample || !names.contains(currentSample())) {
        const std::vector<int> order = rowsInOrder(groups());
        const auto open = std::ranges::find_if(order, [&](int row) { return plate[row]->needsAttention(); });
        selection = {open == order.end() ? order.front() : *open};
    }
    if (selection != m_samples->selectedRows()) {
        m_samples->selectRows(selection);
    }
    followSelection();
}

void PlatePage::showAnswer(int waiting) {
    const plate::PlateAnswer answer = plate::plateAnswer(m_plate);
    if (waiting > 0) {
        const auto done = static_cast<int>(m_plate.size());
        m_headline->setAnswer(tr("Screening: %1 of %2 done").arg(done).arg(done + waiting), io::Tone::Plain,
                              answer.detail);
    } else {
        m_headline->setAnswer(answer.sentence, answer.tone, answer.detail);
    }
    const std::size_t settled = plate::settledCells(m_plate).size();
    m_acceptSettled->setText(tr("Accept the %1 clean or cleaned").arg(settled));
    m_acceptSettled->setVisible(waiting == 0 && settled > 0 && m_plate.size() > 1);
    m_next->setEnabled(std::ranges::any_of(m_plate, &plate::CuratedSample::needsAttention));
    m_retry->setVisible(waiting == 0 && std::ranges::any_of(m_plate, [](const auto& sample) {
                            return sample->screening->failure.has_value();
                        }));
    m_signOff->setEnabled(!m_plate.empty() && waiting == 0);
}

void PlatePage::showTable() {
    auto earlier = std::exchange(m_cameSettled, {});
    for (const plate::SharedCuration& sample : m_plate) {
        m_cameSettled.insert(*earlier.emplace(sample->screening, sample->isSettled()).first);
    }
    const QSignalBlocker quiet(m_samples); // The selection follows once it has been carried over to the new rows.
    m_samples->updateTable(
        plate::plateTable(m_plate).withColumns(
            {"sample",    "verdict",     "removed_share", "acceptance", "sign_off",   "completeness",   "contamination",
             "misag",     "gtdb_taxon",  "species",       "kept_bp",    "confidence", "dip_confidence", "cc_confidence",
             "sources",   "nearest_16s", "other_species", "well",       "contigs",    "total_bp",       "removed_bp",
             "review_bp", "gc",          "n50",           "reason",     "note",       "gtdb_lineage"}),
        groups());
    m_samples->setHiddenColumns(hiddenPlateColumns(m_plate));
}

std::vector<RowGroup> PlatePage::groups() const {
    const QString call = tr("Decant's call: %1");
    std::vector<RowGroup> all{{call.arg(tr("Needs attention"))}, {call.arg(tr("Clean or cleaned"))}, {tr("Controls")}};
    for (int row = 0; row < std::ssize(m_plate); ++row) {
        const singlecell::SharedScreening& screening = m_plate[row]->screening;
        all[screening->isControl() ? 2 : m_cameSettled.at(screening) ? 1 : 0].rows.push_back(row);
    }
    std::erase_if(all, [](const RowGroup& group) { return group.rows.empty(); });
    return all;
}

void PlatePage::showSample(const QString& name) {
    m_holdsSample = true;
    const auto row = static_cast<int>(plate::namesOf(m_plate).indexOf(name));
    if (row >= 0 && std::ranges::count(m_samples->selectedRows(), row) == 0) {
        select({row});
    }
}

QString PlatePage::currentSample() const {
    return m_inspector->sample() ? m_inspector->sample()->name : QString();
}

void PlatePage::select(const std::vector<int>& rows) {
    if (!rows.empty()) {
        m_samples->selectRows(rows);
        followSelection();
    }
}

void PlatePage::followSelection() {
    const std::vector<int> rows = m_samples->selectedRows();
    plate::CuratedPlate selected;
    for (const int row : rows) {
        selected.push_back(m_plate[row]);
    }
    m_map->setSamples(m_plate, rows);
    m_acceptance->setSamples(selected);
    const qsizetype shown = rows.empty() ? plate::namesOf(m_plate).indexOf(currentSample()) : rows.front();
    if (shown >= 0 && m_inspector->sample() != m_plate[shown]) {
        m_inspector->setSample(m_plate[shown]);
    }
}

void PlatePage::showNextToReview() {
    const auto needsAttention = [this](int row) { return m_plate[row]->needsAttention(); };
    const auto current = static_cast<int>(plate::namesOf(m_plate).indexOf(currentSample()));
    if (const std::optional<int> next = nextToReview(rowsInOrder(groups()), current, needsAttention)) {
        m_holdsSample = true;
        select({*next});
    }
}

} // namespace decant::ui
