#include "ui/training/libraries_view.h"

#include "core/background/model/model_tables.h"
#include "ui/common/frame/job_runner.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/figures/background/comparison_figures.h"
#include "ui/plots/plot_view.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QVBoxLayout>

namespace decant::ui {

LibrariesView::LibrariesView(JobRunner& jobs, QWidget* parent)
    : QWidget(parent), m_jobs(jobs), m_table(new TableView("libraries", tr("Libraries"))), m_pcoa(new PlotView("pcoa")),
      m_slopes(new PlotView("slopes")), m_grouping(new QComboBox), m_shading(new QCheckBox(tr("Shade by input"))),
      m_leaveOut(new QAction(tr("Leave out…"), this)), m_putBack(new QAction(tr("Put back"), this)) {
    m_leaveOut->setObjectName("leaveOut");
    m_leaveOut->setShortcut(QKeySequence::Delete);
    m_putBack->setObjectName("putBack");
    for (QAction* action : {m_leaveOut, m_putBack}) {
        m_table->addControl(toolButton(action));
        m_table->addRowAction(action);
    }
    m_grouping->setObjectName("grouping");
    m_grouping->setAccessibleName(tr("Column to group libraries by"));
    m_shading->setChecked(true);
    m_pcoa->addControl(m_grouping);
    m_pcoa->addControl(m_shading);

    QSplitter* plots = splitter("libraryPlots", Qt::Vertical, {m_pcoa, m_slopes}, {58, 42});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(splitter("librariesSplitter", Qt::Horizontal, {m_table, plots}, {53, 47}));

    connect(m_table, &TableView::selectionChanged, this, &LibrariesView::showSelection);
    connect(m_pcoa, &PlotView::picked, this, &LibrariesView::selectPoint);
    connect(m_slopes, &PlotView::picked, this, &LibrariesView::taxonPicked);
    connect(m_grouping, &QComboBox::activated, this, &LibrariesView::compareGroups);
    connect(m_shading, &QCheckBox::toggled, this, &LibrariesView::showOrdination);
    connect(m_leaveOut, &QAction::triggered, this, [this] { Q_EMIT leaveOutRequested(selectedLibrary()); });
    connect(m_putBack, &QAction::triggered, this, [this] { Q_EMIT putBackRequested(selectedLibrary()); });
}

void LibrariesView::setModel(const SharedModel& model, bool sameSeries) {
    m_model = model;
    std::vector<RowGroup> groups{{tr("Not in the model")}, {tr("In the model"), model->libraries}};
    for (int row = 0; row < std::ssize(model->series.libraries); ++row) {
        if (!std::binary_search(model->libraries.begin(), model->libraries.end(), row)) {
            groups.front().rows.push_back(row);
        }
    }
    const bool allUsed = groups.front().rows.empty();
    const std::vector<int> selected = sameSeries ? m_table->selectedRows() : std::vector<int>();
    m_table->setHiddenColumns(allUsed ? QStringList{"use", "reason"} : QStringList{"use"});
    m_table->setTable(background::seriesTable(model), allUsed ? std::vector<RowGroup>() : groups);
    m_table->selectRows(selected);

    const QString grouping = sameSeries ? m_grouping->currentData().toString() : QString();
    m_grouping->clear();
    for (const QString& column : background::groupingColumns(model->series)) {
        m_grouping->addItem(tr("By %1").arg(column.left(24)), column);
    }
    m_grouping->setCurrentIndex(std::max(0, m_grouping->findData(grouping)));
    m_grouping->setVisible(m_grouping->count() > 0);
    compareGroups();
}

void LibrariesView::compareGroups() {
    const auto showNothing = [this](const QString& why) {
        m_ordination = {};
        m_pcoa->setFigure({tr("PCoA"), why});
        m_slopes->setFigure({tr("Slope agreement"), why});
    };
    showNothing(tr("Comparing…"));
    showSelection();
    m_jobs.run(
        {tr("Comparing the libraries…"), "groups",
         [showNothing](const io::Problem& problem) { showNothing(problem.text()); },
         [showNothing] { showNothing(tr("Cancelled.")); }},
        [model = m_model, column = m_grouping->currentData().toString()](const numerics::Progress& progress) {
            return std::pair(background::compareLibraries(background::fittedSeries(*model), column, 0, progress),
                             slopeAgreementFigure(model, background::slopeAgreement(*model, column)));
        },
        [this](std::pair<background::Ordination, Figure> result) {
            m_ordination = std::move(result.first);
            m_slopes->setFigure(std::move(result.second));
            showOrdination();
        });
}

void LibrariesView::showOrdination() {
    if (!m_ordination.points.empty()) {
        m_pcoa->setFigure(ordinationFigure(m_ordination, m_shading->isChecked()));
        showSelection();
    }
}

QString LibrariesView::selectedLibrary() const {
    return m_table->currentRow() < 0 ? QString() : m_model->series.libraries[m_table->currentRow()].name;
}

void LibrariesView::showSelection() {
    const QString name = selectedLibrary();
    std::vector<int> points;
    for (int point = 0; point < std::ssize(m_ordination.points); ++point) {
        if (m_ordination.points[point].library == name) {
            points.push_back(point);
        }
    }
    m_pcoa->setSelected(points, true);
    const auto& leftOut = m_model->options.leftOut;
    m_leaveOut->setEnabled(
        std::binary_search(m_model->libraries.begin(), m_model->libraries.end(), m_table->currentRow()));
    m_putBack->setEnabled(
        std::any_of(leftOut.begin(), leftOut.end(), [&](const auto& library) { return library.name == name; }));
}

void LibrariesView::selectPoint(int point) {
    std::vector<int> rows;
    for (const int library : m_model->libraries) {
        if (point >= 0 && m_model->series.libraries[library].name == m_ordination.points[point].library) {
            rows.push_back(library);
        }
    }
    m_table->selectRows(rows);
    showSelection();
}

} // namespace decant::ui
