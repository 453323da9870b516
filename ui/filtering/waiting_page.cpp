#include "ui/filtering/waiting_page.h"

#include "core/background/filtering/model_choice.h"
#include "core/background/filtering/run_tables.h"
#include "ui/common/frame/headline.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/filtering/decontam_page.h"

#include <QVBoxLayout>

namespace decant::ui {

WaitingPage::WaitingPage(JobRunner& jobs, QWidget* parent)
    : QWidget(parent), m_headline(new Headline("waitingAnswer")),
      m_accept(pushButton("acceptLot", tr("Accept this lot…"))),
      m_details(pushButton("runDetails", tr("Run details…"))),
      m_useBlanks(pushButton("useBlanks", tr("Use the run’s blanks"))),
      m_retry(pushButton("filterAgain", tr("Filter"))), m_back(pushButton("keepResult", tr("Keep the earlier result"))),
      m_checks(new TableView("mismatch", tr("Fit to the model"))), m_decontam(new DecontamPage(jobs)) {
    const auto addButton = [this](QPushButton* button, void (WaitingPage::*signal)()) {
        m_headline->addButton(button);
        connect(button, &QPushButton::clicked, this, signal);
    };
    addButton(m_back, &WaitingPage::earlierResultRequested);
    addButton(m_retry, &WaitingPage::retryRequested);
    addButton(pushButton("chooseModel", tr("Choose a model…"), Emphasis::Primary), &WaitingPage::modelRequested);
    addButton(m_useBlanks, &WaitingPage::blanksRequested);
    addButton(m_accept, &WaitingPage::acceptanceRequested);
    addButton(m_details, &WaitingPage::detailsRequested);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_headline);
    layout->addWidget(m_checks, 1);
    layout->addWidget(m_decontam, 1);
    layout->addStretch();
}

void WaitingPage::showObstacle(const run::RunDocument& document) {
    const run::Obstacle& obstacle = document.obstacle().value();
    m_back->setVisible(document.hasResults());
    m_useBlanks->setVisible(obstacle.cause == run::Obstacle::Hindrance::Mismatch &&
                            background::hasBlank(*document.request().run));
    switch (obstacle.cause) {
    case run::Obstacle::Hindrance::NoModel:
        showMissingModel(document.request().run);
        break;
    case run::Obstacle::Hindrance::Mismatch:
        showMismatch(obstacle.checks);
        break;
    case run::Obstacle::Hindrance::Interrupted:
        showInterrupted();
        break;
    }
}

void WaitingPage::showOnly(const QWidgetList& parts) {
    for (QWidget* part : QWidgetList{m_accept, m_details, m_retry, m_checks, m_decontam}) {
        part->setVisible(parts.contains(part));
    }
}

void WaitingPage::showMissingModel(std::shared_ptr<const io::Cohort> run) {
    m_headline->setAnswer(
        tr("Not filtered yet: the run needs a model or blanks"), io::Tone::Caution,
        tr("Drop a .decant-model file, or a sample sheet that marks the negative controls in a sample_type column."));
    showOnly({m_decontam});
    m_decontam->setBatch(std::move(run));
}

void WaitingPage::showMismatch(const std::vector<background::Check>& checks) {
    const bool acceptable = !background::acceptableLots(checks).isEmpty();
    const io::Problem objection = background::objectionTo(checks).value();
    m_headline->setAnswer(tr("Not filtered: no sample has a result"), io::Tone::Alert,
                          acceptable ? objection.what : objection.text());
    m_checks->setTable(background::checksTable(checks));
    showOnly({m_checks, m_details, acceptable ? m_accept : nullptr});
}

void WaitingPage::showInterrupted() {
    m_headline->setAnswer(tr("Not filtered: no sample has a result"), io::Tone::Alert);
    showOnly({m_retry});
}

} // namespace decant::ui
