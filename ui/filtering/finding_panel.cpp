#include "ui/filtering/finding_panel.h"

#include "core/background/filtering/run_wording.h"
#include "core/background/model/model_tables.h"
#include "core/io/quoting.h"
#include "ui/common/frame/analysis_tab.h"
#include "ui/common/look/widgets.h"
#include "ui/figures/background/run_figures.h"
#include "ui/plots/plot_view.h"

#include <QAction>
#include <QGridLayout>
#include <QScrollArea>

namespace decant::ui {

using run::Standing;

FindingPanel::FindingPanel(AnalysisTab& tab, QWidget* parent)
    : QWidget(parent), m_tab(tab), m_text(plainLabel()), m_plot(new PlotView("findingPlot")),
      m_report(addDecision("reportFinding", tr("Include in report…"), Qt::CTRL | Qt::Key_R, &FindingPanel::report)),
      m_dismiss(addDecision("dismissFinding", tr("Dismiss…"), Qt::CTRL | Qt::Key_D, &FindingPanel::dismiss)),
      m_dismissEverywhere(addDecision("dismissEverywhere", tr("Dismiss in whole run…"),
                                      Qt::CTRL | Qt::SHIFT | Qt::Key_D, &FindingPanel::dismissEverywhere)),
      m_withdraw(
          addDecision("withdrawDecision", tr("Withdraw decision"), Qt::CTRL | Qt::Key_U, &FindingPanel::withdraw)) {
    m_text->setObjectName("findingReason");
    m_text->setAlignment(Qt::AlignTop);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_text);
    scroller->viewport()->setAutoFillBackground(false);
    m_text->setAutoFillBackground(false);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(2, 1);
    int place = 0;
    for (QAction* action : decisionActions()) {
        grid->addWidget(pushButton(action), place / 2, place % 2);
        ++place;
    }
    grid->addWidget(scroller, 2, 0, 1, 2);
    grid->addWidget(m_plot, 0, 2, 3, 1);
    connect(m_plot, &PlotView::picked, this, &FindingPanel::pickSample);
}

/// No key is a bare letter, since a reason typed into the table by mistake would then decide things.
QAction* FindingPanel::addDecision(const QString& objectName, const QString& text, const QKeySequence& key,
                                   void (FindingPanel::*ask)()) {
    auto* action = new QAction(text, this);
    action->setObjectName(objectName);
    action->setShortcut(key);
    action->setToolTip(tr("In the table of findings: %1").arg(key.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, ask);
    return action;
}

void FindingPanel::setFindings(const std::optional<run::ReviewedRun>& run,
                               std::vector<background::FindingIndex> chosen) {
    const bool samePlot = run && m_run && run->sharedResult() == m_run->sharedResult() && chosen == m_chosen;
    m_run = run;
    m_chosen = std::move(chosen);
    const bool any = m_run && !m_chosen.empty();
    const auto changes = [&](Standing standing) {
        return any && !m_run->review().changesBy(decisions(standing)).empty();
    };
    m_report->setEnabled(changes(Standing::Reported));
    m_dismiss->setEnabled(changes(Standing::Dismissed));
    m_withdraw->setEnabled(changes(Standing::Open));
    m_dismissEverywhere->setEnabled(any && m_chosen.size() == 1 &&
                                    m_run->finding(m_chosen.front()).has(background::Flag::RunWide) &&
                                    !m_run->runWideDismissal(m_run->finding(m_chosen.front()).taxon).empty());
    m_text->setText(any ? description() : QString());
    if (!samePlot) {
        m_plot->setFigure(any ? findingFigure(m_run->sharedResult(), m_chosen.front())
                              : Figure{{}, tr("Choose a row to see it against the training data.")});
    }
}

QString FindingPanel::description() const {
    const background::RunResult& result = m_run->result();
    const background::FindingIndex index = m_chosen.front();
    const background::Finding& finding = m_run->finding(index);
    const io::Detection& detection = result.run.libraries[index.sample].detections[finding.detection];
    QStringList lines{background::reasonFor(finding, result)};
    if (finding.grounds == background::Grounds::Scored) {
        const background::Model& model = *result.modelOf(index.sample);
        lines << background::explanationOf(model.taxa[finding.fit.value()], model);
    }
    if (!detection.strains.empty()) {
        lines << tr("Strains: %1").arg(background::strainsOf(detection));
    }
    if (detection.distinctMinimizers) {
        lines << tr("Distinct minimizers: %1").arg(io::displayText(*detection.distinctMinimizers));
    }
    if (const QString why = m_run->decisionReason(index); !why.isEmpty()) {
        lines.prepend(tr("%1: %2").arg(io::termOf(m_run->standingOf(index)).label, why));
    }
    return lines.join("\n\n");
}

std::vector<review::Decision> FindingPanel::decisions(Standing standing) const {
    std::vector<review::Decision> all;
    all.reserve(m_chosen.size());
    for (const background::FindingIndex index : m_chosen) {
        all.push_back(m_run->decision(index, standing));
    }
    return all;
}

QString FindingPanel::chosenNames() const {
    QStringList names;
    for (const review::Decision& decision : decisions(Standing::Open)) {
        names << decision.label;
    }
    return io::someOf(names);
}

void FindingPanel::report() {
    m_tab.decide(tr("Report"), decisions(Standing::Reported),
                 tr("Why report %1 in %2?").arg(chosenNames(), m_run->nameOf(m_chosen.front().sample)));
}

void FindingPanel::dismiss() {
    m_tab.decide(tr("Dismiss"), decisions(Standing::Dismissed),
                 tr("Why dismiss %1 in %2?").arg(chosenNames(), m_run->nameOf(m_chosen.front().sample)));
}

void FindingPanel::dismissEverywhere() {
    const std::vector<review::Decision> all = m_run->runWideDismissal(m_run->finding(m_chosen.front()).taxon);
    m_tab.decide(tr("Dismiss in whole run"), all,
                 tr("Why dismiss %1 in %n sample(s)? Samples in which it stands far above the rest, or is decided "
                    "already, are left as they are.",
                    nullptr, static_cast<int>(all.size()))
                     .arg(chosenNames()));
}

void FindingPanel::withdraw() {
    m_tab.decide(tr("Withdraw decision"), decisions(Standing::Open));
}

void FindingPanel::pickSample(int sample) {
    if (!m_run || m_chosen.empty() || sample < 0 || sample >= std::ssize(m_run->result().samples)) {
        return;
    }
    const int taxon = m_run->finding(m_chosen.front()).taxon;
    for (const background::FindingIndex index : background::findingsOf(m_run->result(), sample)) {
        if (m_run->finding(index).taxon == taxon) {
            Q_EMIT findingPicked(index);
            return;
        }
    }
}

} // namespace decant::ui
