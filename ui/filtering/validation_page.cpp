#include "ui/filtering/validation_page.h"

#include "ui/common/dialogs/file_dialogs.h"
#include "ui/common/frame/headline.h"
#include "ui/common/frame/job_runner.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"

#include <QFileInfo>
#include <QVBoxLayout>

namespace decant::ui {

ValidationPage::ValidationPage(JobRunner& jobs, QWidget* parent)
    : QWidget(parent), m_jobs(jobs), m_headline(new Headline("validationAnswer")),
      m_contingency(new TableView("contingency", tr("2 × 2 table"))),
      m_measures(new TableView("measures", tr("Measures"))), m_samples(new TableView("agreement", tr("Samples"))),
      m_tables(splitter(
          "validationSplit", Qt::Horizontal,
          {splitter("validationSummarySplit", Qt::Vertical, {m_contingency, m_measures}, {2, 3}), m_samples}, {2, 3})) {
    QPushButton* diagnoses = pushButton("openDiagnoses", tr("Diagnoses…"));
    QPushButton* reportable = pushButton("openReportable", tr("Reportable list…"));
    m_headline->addButton(diagnoses);
    m_headline->addButton(reportable);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_headline);
    layout->addWidget(m_tables, 1);
    layout->addStretch();
    layout->addWidget(plainLabel(tr("A diagnosis that names no organism fits any reportable call. This comparison is "
                                    "not saved with the analysis: export its tables to keep it."),
                                 TextRole::Note));

    connect(diagnoses, &QPushButton::clicked, this, [this] {
        askOpenFiles(this, tr("Open diagnoses"), {},
                     [this](const QStringList& paths) { setFiles(paths.value(0), {}); });
    });
    connect(reportable, &QPushButton::clicked, this, [this] {
        askOpenFiles(this, tr("Open a reportable list"), {},
                     [this](const QStringList& paths) { setFiles({}, paths.value(0)); });
    });
    connect(m_samples, &TableView::rowActivated, this, [this](int row) {
        if (const std::optional<int> sample = m_validation->samples[row].sample) {
            Q_EMIT samplePicked(*sample);
        }
    });
    present({});
}

void ValidationPage::setRun(std::shared_ptr<const background::RunResult> result) {
    if (!result) {
        m_diagnoses.clear();
        m_reportable.clear();
    }
    m_result = std::move(result);
    validate();
}

void ValidationPage::setFiles(const QString& diagnoses, const QString& reportable) {
    m_diagnoses = diagnoses.isEmpty() ? m_diagnoses : diagnoses;
    m_reportable = reportable.isEmpty() ? m_reportable : reportable;
    validate();
}

void ValidationPage::validate() {
    present({});
    if (!m_result || m_diagnoses.isEmpty()) {
        return;
    }
    const auto failed = [this](const io::Problem& problem) {
        m_headline->setAnswer(tr("The run could not be compared with the diagnoses"), io::Tone::Alert, problem.text());
    };
    m_jobs.run(
        {tr("Comparing with the diagnoses…"), "validation", failed},
        [result = m_result, diagnoses = m_diagnoses, reportable = m_reportable](const numerics::Progress&) {
            const background::Watchlist& watchlist = result->options.laboratory.watchlist;
            background::Reference reference{
                {}, reportable.isEmpty() ? watchlist : background::readOrganisms(reportable, watchlist)};
            reference.diagnoses = background::readDiagnoses(diagnoses, reference.reportable);
            return std::make_shared<const background::Validation>(
                background::validate(background::calledSamples(*result), reference));
        },
        [this](std::shared_ptr<const background::Validation> validation) { present(std::move(validation)); });
}

void ValidationPage::present(std::shared_ptr<const background::Validation> validation) {
    using background::Agreement;
    m_validation = std::move(validation);
    m_tables->setVisible(m_validation != nullptr);
    if (m_validation) {
        const int missed = m_validation->count(Agreement::FalseNegative);
        const int right = m_validation->count(Agreement::TruePositive) + m_validation->count(Agreement::TrueNegative);
        const int wrong = missed + m_validation->count(Agreement::FalsePositive);
        m_headline->setAnswer(
            tr("Agreement with the diagnosis in %1 of %2 samples").arg(right).arg(right + wrong),
            missed > 0  ? io::Tone::Alert
            : wrong > 0 ? io::Tone::Caution
                        : io::Tone::Good,
            tr("Reportable organisms: %1. Excluded as invalid or missing: %2. Without a diagnosis: %3.")
                .arg(m_reportable.isEmpty() ? tr("the watchlist") : QFileInfo(m_reportable).fileName(),
                     QString::number(m_validation->count(Agreement::Excluded)),
                     QString::number(m_validation->undiagnosed.size())));
        m_contingency->setTable(background::contingencyTable(*m_validation));
        m_measures->setTable(background::measuresTable(*m_validation));
        m_samples->setTable(background::agreementTable(*m_validation));
    } else {
        m_headline->setAnswer(
            tr("Drop a table of known diagnoses"), io::Tone::Plain,
            tr("It needs the columns sample and diagnosis: positive, negative or the organism. A sample counts as "
               "positive when "
               "a reportable organism is not background; without a list of your own, those are the watchlist’s."));
    }
    Q_EMIT validated();
}

} // namespace decant::ui
