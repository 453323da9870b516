#include "ui/training/model_page.h"

#include "core/background/model/model_tables.h"
#include "core/background/training/training.h"
#include "ui/common/frame/headline.h"
#include "ui/common/frame/job_runner.h"
#include "ui/common/look/tone_icon.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/plots/plot_view.h"
#include "ui/training/comparison_view.h"
#include "ui/training/libraries_view.h"
#include "ui/training/taxa_view.h"
#include "ui/training/training_forms.h"

#include <QComboBox>
#include <QListWidget>
#include <QTabWidget>
#include <QVBoxLayout>

namespace decant::ui {

ModelPage::ModelPage(JobRunner& jobs, QWidget* parent)
    : QWidget(parent), m_headline(new Headline("modelHeadline")),
      m_files(pushButton("backToFiles", tr("Rows and columns…"))), m_covariate(covariateBox("covariate")),
      m_views(new QTabWidget), m_taxa(new TaxaView), m_occurrences(new PlotView("occurrences")),
      m_quality(new PlotView("fitQuality")), m_libraries(new LibrariesView(jobs)),
      m_comparison(new ComparisonView(jobs)), m_identity(new TableView("identity", tr("Identity"))),
      m_warnings(new QListWidget), m_jobs(jobs) {
    QPushButton* report = pushButton("modelReport", tr("PDF report…"));
    QPushButton* save = pushButton("saveModel", tr("Save model…"), Emphasis::Primary);
    for (QPushButton* button : {m_files, report, save}) {
        m_headline->addButton(button);
    }
    QSplitter* overview = splitter("modelOverview", Qt::Horizontal, {m_occurrences, m_quality}, {73, 27});
    overview->setContentsMargins(0, 6, 0, 0);
    m_identity->setContentsMargins(0, 6, 0, 0);
    m_views->setObjectName("modelViews");
    m_views->setDocumentMode(true);
    m_views->addTab(m_taxa, tr("Taxa"));
    m_views->addTab(overview, tr("Occurrences"));
    m_views->addTab(m_libraries, tr("Libraries and runs"));
    m_views->addTab(m_comparison, tr("Another model"));
    m_views->addTab(m_identity, tr("Identity"));
    m_views->addTab(m_warnings, QString());
    m_warnings->setObjectName("warnings");
    m_warnings->setAccessibleName(tr("Warnings"));
    m_warnings->setIconSize({16, 16});
    m_warnings->setWordWrap(true);
    m_warnings->setSpacing(4);
    m_identity->addControl(m_covariate);
    m_identity->setWrapping(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_headline);
    layout->addWidget(m_views, 1);

    connect(m_files, &QPushButton::clicked, this, &ModelPage::filesRequested);
    connect(report, &QPushButton::clicked, this, &ModelPage::reportRequested);
    connect(save, &QPushButton::clicked, this, &ModelPage::saveRequested);
    connect(m_taxa, &TaxaView::leaveOutRequested, this, &ModelPage::leaveOutRequested);
    connect(m_libraries, &LibrariesView::leaveOutRequested, this, &ModelPage::leaveOutRequested);
    connect(m_libraries, &LibrariesView::putBackRequested, this, &ModelPage::putBackRequested);
    connect(m_libraries, &LibrariesView::taxonPicked, this, &ModelPage::showTaxon);
    connect(m_taxa, &TaxaView::chosen, this, [this](int taxon) {
        for (PlotView* plot : {m_occurrences, m_quality}) {
            plot->setSelected(taxon < 0 ? std::vector<int>() : std::vector{taxon});
        }
    });
    connect(m_occurrences, &PlotView::picked, this, &ModelPage::showTaxon);
    connect(m_quality, &PlotView::picked, this, &ModelPage::showTaxon);
    connect(m_covariate, &QComboBox::activated, this, [this](int index) {
        // The box follows the model, which changes only if the refit succeeds.
        m_covariate->setCurrentIndex(m_fitted);
        if (index != m_fitted) {
            Q_EMIT covariateRequested(m_covariate->itemData(index).value<background::Covariate>());
        }
    });
}

void ModelPage::setModel(const SharedModel& model, bool sameSeries, bool hasFiles) {
    showWarnings({});
    showAnswer(*model, io::Tone::Plain);
    m_jobs.run(
        {tr("Checking the model…"), "warnings"},
        [model](const numerics::Progress&) {
            return background::trainingWarnings(*model, background::defaultWatchlist());
        },
        [this, model](const std::vector<io::Problem>& warnings) {
            showWarnings(warnings);
            showAnswer(*model, warnings.empty() ? io::Tone::Good : io::Tone::Caution);
        });
    m_files->setVisible(hasFiles);
    const bool series = model->kind == background::ModelKind::Series;
    m_covariate->setVisible(series);
    m_quality->setVisible(series);
    m_fitted = m_covariate->findData(QVariant::fromValue(model->options.covariate));
    m_covariate->setCurrentIndex(m_fitted);
    m_occurrences->setFigure(occurrenceFigure(model));
    m_quality->setFigure(fitQualityFigure(model));
    m_taxa->setModel(model, sameSeries);
    m_libraries->setModel(model, sameSeries);
    m_comparison->setModel(model, sameSeries);
    m_identity->setTable(background::identityTable(*model));
    if (!sameSeries) {
        bringForward(*m_taxa);
    }
}

void ModelPage::showWarnings(const std::vector<io::Problem>& warnings) {
    m_warnings->clear();
    for (const io::Problem& warning : warnings) {
        m_warnings->addItem(new QListWidgetItem(toneIcon(io::Tone::Caution), warning.text()));
    }
    const int index = m_views->indexOf(m_warnings);
    m_views->setTabText(index, tr("Warnings (%1)").arg(m_warnings->count()));
    m_views->setTabIcon(index, toneIcon(io::Tone::Caution));
    m_views->setTabVisible(index, m_warnings->count() > 0);
}

void ModelPage::showAnswer(const background::Model& model, io::Tone tone) {
    const auto hasRegression = [](const background::TaxonModel& fit) {
        return fit.status == background::TaxonStatus::Regression;
    };
    const auto regressions = static_cast<int>(std::count_if(model.taxa.begin(), model.taxa.end(), hasRegression));
    const auto number = [](std::size_t count) { return io::displayText(qint64(count)); };
    const bool series = model.kind == background::ModelKind::Series;
    QStringList details{
        background::modelTitle(model),
        tr("%1 of %2 libraries").arg(number(model.libraries.size()), number(model.series.libraries.size())),
        series
            ? tr("%1 to %2 %3")
                  .arg(io::displayText(model.lowest), io::displayText(model.highest), background::covariateUnit(model))
            : tr("scaled by %1").arg(background::scaleName(model.options.covariate))};
    if (series && regressions == 0) {
        details << tr("Check that the libraries were PCR-free, and quantified before pooling.");
    }
    if (m_warnings->count() > 0) {
        details << tr("Read the warnings before using it.");
    }
    details.removeAll(QString());
    const QString tested = model.crossValidation ? '\n' + background::crossValidationSummary(model) : QString();
    m_headline->setAnswer(series ? tr("The model knows %1 background taxa, %2 of them by a regression")
                                       .arg(number(model.taxa.size()), number(regressions))
                                 : tr("The model knows %1 background taxa from %2 blanks")
                                       .arg(number(model.taxa.size()), number(model.libraries.size())),
                          !series || regressions > 0 ? tone : io::Tone::Caution, details.join(" · ") + tested);
}

void ModelPage::showTaxon(int taxon) {
    if (taxon >= 0) {
        bringForward(*m_taxa);
        m_taxa->choose(taxon);
    }
}

void ModelPage::bringForward(QWidget& view) {
    m_views->setCurrentWidget(&view);
}

bool ModelPage::isComparing() const {
    return isVisible() && m_views->currentWidget() == m_comparison;
}

} // namespace decant::ui
