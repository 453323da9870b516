#include "ui/filtering/decision_bar.h"

#include "core/run/run_decisions.h"
#include "ui/common/frame/analysis_tab.h"
#include "ui/common/look/widgets.h"
#include "ui/filtering/reason_dialog.h"

#include <QAction>
#include <QHBoxLayout>

#include <algorithm>

namespace decant::ui {

using run::Standing;

DecisionBar::DecisionBar(AnalysisTab& tab, QWidget* parent) : QWidget(parent), m_tab(tab) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    QLabel* reportAs = plainLabel(tr("Report as:"));
    reportAs->setWordWrap(false);
    row->addWidget(reportAs);
    m_standings[Standing::Reported] =
        addDecision("reportFinding", tr("Detected"), tr("Report as detected"), Qt::CTRL | Qt::Key_R);
    m_standings[Standing::Indeterminate] =
        addDecision("reportIndeterminate", tr("Indeterminate"), tr("Report as indeterminate"), Qt::CTRL | Qt::Key_I);
    m_standings[Standing::NormalFlora] =
        addDecision("reportFlora", tr("Normal flora"), tr("Report as normal flora"), Qt::CTRL | Qt::Key_L);
    row->addSpacing(10);
    m_standings[Standing::Dismissed] =
        addDecision("dismissFinding", tr("Dismiss…"), tr("Leave out of the report"), Qt::CTRL | Qt::Key_D);
    m_standings[Standing::Open] =
        addDecision("withdrawDecision", tr("Withdraw"), tr("Withdraw decision"), Qt::CTRL | Qt::Key_U);
    row->addStretch();
    m_dismissRest = addDecision(
        "dismissRest", tr("Dismiss the rest…"),
        tr("Dismiss what is undecided in the chosen specimens, but for detected organisms of the first tier"),
        Qt::CTRL | Qt::SHIFT | Qt::Key_D);
    m_signNegative =
        addDecision("signNegative", tr("Sign as not detected…"), tr("Dismiss the rest, and sign the chosen specimens"),
                    Qt::CTRL | Qt::SHIFT | Qt::Key_G);

    const auto moveOn = [this] { Q_EMIT decided(); };
    for (const auto& [standing, action] : m_standings) {
        connect(action, &QAction::triggered, this, [this, moveOn, given = standing] {
            askToDecide(m_tab, m_run.value(), m_findings, given,
                        run::isDecided(given) ? moveOn : std::function<void()>());
        });
    }
    connect(m_dismissRest, &QAction::triggered, this, [this, moveOn] {
        askToDecide(m_tab, m_run.value(), run::restOf(m_run.value(), m_specimens), Standing::Dismissed, moveOn);
    });
    connect(m_signNegative, &QAction::triggered, this, &DecisionBar::signAsNegative);
}

/// No key is a bare letter, since a reason typed into the table by mistake would then decide things.
QAction* DecisionBar::addDecision(const QString& objectName, const QString& text, const QString& purpose,
                                  const QKeySequence& key) {
    auto* action = new QAction(text, this);
    action->setObjectName(objectName);
    action->setShortcut(key);
    action->setAutoRepeat(false); // The selection moves on, so a key held down would decide other findings.
    action->setToolTip(tr("%1 (%2)").arg(purpose, key.toString(QKeySequence::NativeText)));
    layout()->addWidget(pushButton(action));
    m_actions << action;
    return action;
}

void DecisionBar::setChosen(const std::optional<run::ReviewedRun>& run, std::vector<int> specimens,
                            std::vector<background::FindingIndex> findings) {
    m_run = run;
    m_specimens = std::move(specimens);
    m_findings = std::move(findings);
    const bool open = run && std::none_of(m_findings.begin(), m_findings.end(), [&](background::FindingIndex index) {
                          return run->markOf(index.sample) == specimen::Mark::Invalid;
                      });
    for (const auto& [standing, action] : m_standings) {
        action->setEnabled(run && open &&
                           !run->review().changesBy(run::decisionsOn(*run, m_findings, standing)).empty());
    }
    m_dismissRest->setEnabled(run && !run::restOf(*run, m_specimens).empty());
    m_signNegative->setEnabled(run && run::canBeSignedNegative(*run, m_specimens));
}

void DecisionBar::signAsNegative() {
    const auto sign = [&tab = m_tab] { tab.askToSignChosen(); };
    if (const std::vector<background::FindingIndex> rest = run::restOf(m_run.value(), m_specimens); rest.empty()) {
        sign();
    } else {
        askToDecide(m_tab, m_run.value(), rest, Standing::Dismissed, sign);
    }
}

} // namespace decant::ui
