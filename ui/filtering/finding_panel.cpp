#include "ui/filtering/finding_panel.h"

#include "core/background/filtering/run_wording.h"
#include "core/background/model/model_wording.h"
#include "core/background/vocabulary.h"
#include "core/run/run_overview.h"
#include "ui/common/look/widgets.h"
#include "ui/figures/background/finding_figure.h"
#include "ui/plots/plot_view.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace decant::ui {
namespace {

QString evidenceFor(const run::ReviewedRun& run, background::FindingIndex index, const FindingNotes& notes) {
    const background::RunResult& result = run.result();
    const background::Finding& finding = run.finding(index);
    const io::Detection& detection = result.run.libraries[index.sample].detections[finding.detection];
    QStringList lines;
    if (const QString why = run.decisionReason(index); !why.isEmpty()) {
        lines << FindingPanel::tr("%1: %2").arg(run.stateOf(index).label, why);
    }
    lines << run::explanationOf(run, index) << (notes ? notes(run, index) : QStringList());
    if (finding.tier != background::Tier::None) {
        lines << (finding.tier == background::Tier::NeverBackground
                      ? FindingPanel::tr("On the watchlist’s first tier.")
                      : FindingPanel::tr("On the watchlist’s second tier."));
    }
    if (finding.z) {
        lines << FindingPanel::tr("%1 RPM against %2 expected; Z is %3.")
                     .arg(io::displayText(io::cellOf(finding.rpm)), io::displayText(io::cellOf(finding.expectedRpm)),
                          io::displayText(*finding.z));
    }
    if (const background::Model* model = result.modelOf(index.sample);
        finding.grounds == background::Grounds::Scored && finding.fit && model != nullptr) {
        lines << background::explanationOf(model->taxa[*finding.fit], *model);
    }
    if (!detection.strains.empty()) {
        lines << FindingPanel::tr("Strains: %1").arg(background::strainsOf(detection));
    }
    if (const qint64 minimizers = detection.distinctMinimizers; minimizers > 0) {
        lines << FindingPanel::tr("Distinct minimizers: %1").arg(io::displayText(minimizers));
    }
    return lines.join('\n');
}

} // namespace

FindingPanel::FindingPanel(QWidget* parent)
    : QWidget(parent), m_text(plainLabel()), m_plot(new PlotView("findingPlot")) {
    m_text->setObjectName("findingReason");
    m_text->setAlignment(Qt::AlignTop);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_text);
    scroller->viewport()->setAutoFillBackground(false);
    m_text->setAutoFillBackground(false);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(scroller, 1);
    row->addWidget(m_plot, 2);
    connect(m_plot, &PlotView::picked, this, &FindingPanel::pickSample);
}

void FindingPanel::setFinding(const std::optional<run::ReviewedRun>& run,
                              std::optional<background::FindingIndex> chosen) {
    const bool samePlot = run && m_run && run->sharedResult() == m_run->sharedResult() && chosen == m_chosen;
    m_run = run;
    m_chosen = chosen;
    m_text->setText(run && chosen ? evidenceFor(*run, *chosen, m_notes) : QString());
    if (!samePlot) {
        m_plot->setFigure(run && chosen ? findingFigure(run->sharedResult(), *chosen)
                                        : Figure{{}, tr("Choose a finding to see what it was compared with.")});
    }
}

void FindingPanel::setNotes(FindingNotes notes) {
    m_notes = std::move(notes);
    setFinding(m_run, m_chosen);
}

void FindingPanel::pickSample(int sample) {
    if (!m_run || !m_chosen || sample < 0 || sample >= std::ssize(m_run->result().samples)) {
        return;
    }
    if (const auto index = m_run->findingOf(sample, m_run->itemOf(*m_chosen))) {
        Q_EMIT findingPicked(*index);
    }
}

} // namespace decant::ui
