#include "ui/singlecell/plate_page.h"

#include "core/plate/plate_tables.h"
#include "core/plate/plate_words.h"
#include "ui/common/frame/headline.h"
#include "ui/common/frame/next_to_review.h"
#include "ui/common/look/keyboard.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/singlecell/export_menu.h"
#include "ui/singlecell/sample_inspector.h"
#include "ui/singlecell/sample_tables.h"
#include "ui/singlecell/single_cell_tab.h"

#include <QTableView>
#include <QVBoxLayout>

#include <algorithm>
#include <numeric>

namespace decant::ui {
namespace {

/// The columns that are searched and exported, and take no room.
QStringList hiddenPlateColumns(const plate::CuratedPlate& plate) {
    QStringList keys{"contigs", "removed_bp", "review_bp", "gc", "genes_16s", "reason"};
    if (std::none_of(plate.begin(), plate.end(),
                     [](const auto& sample) { return sample->screening->labels.has_value(); })) {
        keys << "species"
             << "other_species";
    }
    if (std::none_of(plate.begin(), plate.end(), [](const auto& sample) {
            return sample->signatures.locked() || sample->signatures.amendments > 0;
        })) {
        keys << "sign_off";
    } else if (std::all_of(plate.begin(), plate.end(),
                           [](const auto& sample) { return sample->signatures.locked(); })) {
        keys << "reviewed";
    }
    return keys;
}

std::vector<int> doubtfulFirst(const plate::CuratedPlate& plate) {
    std::vector<int> rows(plate.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::stable_partition(rows.begin(), rows.end(), [&](int row) {
        return plate[row]->screening->cleansing.verdict != singlecell::Verdict::Clean;
    });
    return rows;
}

} // namespace

PlatePage::PlatePage(SingleCellTab& tab)
    : m_headline(new Headline("plateHeadline")), m_samples(new TableView("plate", tr("Samples"))),
      m_retry(pushButton("screenFailed", tr("Screen the rest"))),
      m_next(pushButton("nextSample", tr("Next to review"))), m_signOff(pushButton("signOffPlate", tr("Sign off…"))) {
    auto* tables = new SampleTables;
    m_inspector = new SampleInspector(tab, *tables);

    QPushButton* options = pushButton("screeningOptions", tr("Options…"));
    QPushButton* exportButton = pushButton("exportPlate", tr("Export"), Emphasis::Primary);
    exportButton->setMenu(new PlateExportMenu(tab, *m_inspector));
    QPushButton* save = pushButton("savePlate", tr("Save…"));
    setKey(*m_next, Qt::CTRL | Qt::Key_J, tr("Show the next sample that needs attention"));
    setKey(*exportButton, Qt::CTRL | Qt::Key_E);
    markAsStart(m_samples->view());
    for (QPushButton* button : {m_retry, m_next, options, m_signOff, save, exportButton}) {
        m_headline->addButton(button);
    }
    m_retry->setToolTip(tr("Screen the samples that failed or were not reached"));
    m_samples->setEmptyText(tr("Samples appear here as they finish."));

    QSplitter* lists = splitter("plateLists", Qt::Vertical, {m_samples, tables}, {44, 56});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_headline);
    layout->addWidget(splitter("plateColumns", Qt::Horizontal, {lists, m_inspector}, {60, 40}), 1);

    connect(m_samples, &TableView::selectionChanged, this, [this] {
        m_holdsSample = true;
        showRow(m_samples->currentRow());
    });
    connect(m_next, &QPushButton::clicked, this, &PlatePage::showNextToReview);
    connect(save, &QPushButton::clicked, &tab, [&tab] { tab.save(false, {}); });
    connect(m_retry, &QPushButton::clicked, &tab, &SingleCellTab::screenFailedSamples);
    connect(options, &QPushButton::clicked, &tab, &SingleCellTab::askForOptions);
    connect(m_signOff, &QPushButton::clicked, &tab, &AnalysisTab::askToSignOff);
}

void PlatePage::setPlate(const plate::CuratedPlate& plate, int waiting) {
    m_plate = plate;
    const plate::PlateAnswer answer = plate::plateAnswer(plate);
    if (waiting > 0) {
        const auto done = static_cast<int>(plate.size());
        m_headline->setAnswer(tr("Screening: %1 of %2 done").arg(done).arg(done + waiting), io::Tone::Plain,
                              answer.detail);
    } else {
        m_headline->setAnswer(answer.sentence, answer.tone, answer.detail);
    }
    m_samples->updateTable(plate::plateTable(plate).withColumns(
                               {"sample", "verdict", "confidence", "removed_share", "reviewed", "sign_off", "species",
                                "dip_confidence", "cc_confidence", "clusters", "total_bp", "n50", "other_species",
                                "contigs", "removed_bp", "review_bp", "gc", "genes_16s", "reason"}),
                           {{{}, doubtfulFirst(plate)}});
    m_samples->setHiddenColumns(hiddenPlateColumns(plate));
    const auto open =
        std::find_if(plate.begin(), plate.end(), [](const auto& sample) { return sample->needsAttention(); });
    m_next->setEnabled(open != plate.end());
    m_retry->setVisible(waiting == 0 && std::any_of(plate.begin(), plate.end(), [](const auto& sample) {
                            return sample->screening->failure.has_value();
                        }));
    m_signOff->setEnabled(!plate.empty() && waiting == 0);
    if (plate.empty()) {
        m_holdsSample = false;
        m_inspector->setSample(nullptr);
        return;
    }
    m_holdsSample |=
        !m_inspector->selection().empty() || (m_inspector->sample() && m_inspector->sample()->needsAttention());
    const int current = m_holdsSample || open == plate.end() ? rowOf(currentSample()) : -1;
    showRow(current >= 0 ? current : static_cast<int>(open == plate.end() ? 0 : open - plate.begin()));
}

void PlatePage::showSample(const QString& name) {
    m_holdsSample = true;
    showRow(rowOf(name));
}

QString PlatePage::currentSample() const {
    return m_inspector->sample() ? m_inspector->sample()->name : QString();
}

void PlatePage::showRow(int row) {
    if (row < 0) {
        return;
    }
    if (m_samples->currentRow() != row) {
        m_samples->selectRows({row});
    }
    if (m_inspector->sample() != m_plate[row]) {
        m_inspector->setSample(m_plate[row]);
    }
}

void PlatePage::showNextToReview() {
    const auto needsAttention = [this](int row) { return m_plate[row]->needsAttention(); };
    showRow(nextToReview(doubtfulFirst(m_plate), rowOf(currentSample()), needsAttention).value_or(-1));
}

int PlatePage::rowOf(const QString& name) const {
    const auto found =
        std::find_if(m_plate.begin(), m_plate.end(), [&](const auto& sample) { return sample->name == name; });
    return found == m_plate.end() ? -1 : static_cast<int>(found - m_plate.begin());
}

} // namespace decant::ui
