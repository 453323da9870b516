#include "ui/singlecell/sample_inspector.h"

#include "core/plate/contig_reasons.h"
#include "core/plate/plate_words.h"
#include "ui/common/frame/analysis_tab.h"
#include "ui/common/frame/headline.h"
#include "ui/common/look/widgets.h"
#include "ui/singlecell/embedding_pane.h"
#include "ui/singlecell/gene_dialog.h"
#include "ui/singlecell/sample_tables.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>

#include <algorithm>
#include <set>

namespace decant::ui {

SampleInspector::SampleInspector(AnalysisTab& tab, SampleTables& tables)
    : m_tab(tab), m_tables(tables), m_headline(new Headline("sampleHeadline")),
      m_reviewed(new QCheckBox(tr("Reviewed"))), m_embedding(new EmbeddingPane), m_selectionText(plainLabel()),
      m_cleanText(plainLabel({}, TextRole::Note)) {
    m_reviewed->setObjectName("reviewed");
    setKey(*m_reviewed, Qt::CTRL | Qt::Key_D, tr("Mark this sample as looked at"));
    m_selectionText->setObjectName("selectionText");
    m_cleanText->setObjectName("cleanText");
    m_headline->addButton(m_reviewed);
    auto* decisions = new QHBoxLayout;
    addDecisions(decisions);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(m_headline);
    layout->addWidget(m_embedding, 1);
    layout->addWidget(m_selectionText);
    layout->addLayout(decisions);
    layout->addWidget(m_cleanText);

    connect(m_reviewed, &QCheckBox::clicked, this, [this](bool reviewed) {
        m_reviewed->setChecked(m_sample->reviewed);
        m_tab.decide(reviewed ? tr("Mark as reviewed") : tr("Mark as not reviewed"),
                     plate::markReviewed(*m_sample, reviewed));
    });
    connect(m_embedding, &EmbeddingPane::clusteringChosen, this, [this](plate::ClusteringChoice choice) {
        m_tab.decide(tr("Switch the clustering"), plate::switchClustering(*m_sample, choice));
    });
    connect(m_embedding, &EmbeddingPane::contigsPicked, this, &SampleInspector::pick);
    connect(m_embedding, &EmbeddingPane::genePicked, this, &SampleInspector::showGene);
    connect(&m_tables, &SampleTables::geneActivated, this, &SampleInspector::showGene);
    connect(&m_tables, &SampleTables::contigsSelected, this,
            [this](const std::vector<int>& contigs) { select(contigs, true); });
    setSample(nullptr);
}

void SampleInspector::addDecisions(QHBoxLayout* row) {
    using Decide = std::function<std::vector<review::Decision>()>;
    const auto add = [&](const QString& objectName, const QString& text, const QString& step,
                         const QKeySequence& shortcut, const Decide& decide) {
        auto* action = new QAction(text, this);
        action->setObjectName(objectName);
        action->setShortcut(shortcut);
        action->setToolTip(tr("%1 (%2)").arg(step, shortcut.toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, [this, step, decide] { m_tab.decide(step, decide()); });
        addAction(action);
        m_tables.addSelectionAction(action);
        row->addWidget(pushButton(action));
        m_decisions << action;
        return action;
    };
    add("keepContigs", tr("Keep"), tr("Keep contigs"), Qt::CTRL | Qt::Key_K,
        [this] { return plate::decideContigs(*m_sample, m_selection, singlecell::ContigDecision::Keep); });
    add("removeContigs", tr("Remove"), tr("Remove contigs"), QKeySequence::Delete,
        [this] { return plate::decideContigs(*m_sample, m_selection, singlecell::ContigDecision::Remove); });
    add("resetContigs", tr("Automatic"), tr("Return contigs to their automatic decision"),
        Qt::CTRL | Qt::SHIFT | Qt::Key_K, [this] { return plate::resetContigs(*m_sample, m_selection); });
    add("makeCluster", tr("Make a cluster"), tr("Make a cluster of contigs"), Qt::CTRL | Qt::Key_L,
        [this] { return plate::makeCluster(*m_sample, m_selection, m_tab.review()); });
    m_chooseCell =
        add("chooseCell", tr("This is the cell"), tr("Keep this cluster as the cell, and remove the others"),
            Qt::CTRL | Qt::SHIFT | Qt::Key_L, [this] { return plate::chooseCell(*m_sample, *selectedCluster()); });
    row->addStretch();
}

void SampleInspector::setSample(const plate::SharedCuration& sample) {
    const bool same = m_sample && sample && m_sample->screening == sample->screening;
    m_sample = sample;
    if (!same) {
        m_selection.clear();
        m_embedding->setSelected({}, false);
    }
    m_embedding->setSample(sample);
    m_tables.setSample(sample);
    m_reviewed->setEnabled(sample && !sample->signatures.locked() && !sample->signatures.awaitsNewSignature());
    m_reviewed->setChecked(sample && sample->reviewed);
    if (sample) {
        const io::Term verdict = plate::termOf(sample->screening->cleansing.verdict);
        m_headline->setAnswer(tr("%1: %2").arg(sample->name, verdict.label), verdict.tone,
                              plate::sampleReason(*sample));
    } else {
        m_headline->setAnswer({}, io::Tone::Plain);
    }
    m_cleanText->setText(sample && !sample->screening->failure
                             ? tr("Clean assembly: %1").arg(plate::tallyText(sample->kept))
                             : QString());
    showSelection();
}

/// Shift adds to the selection. Ctrl adds too, or takes away what is all selected already.
void SampleInspector::pick(const std::vector<int>& contigs, Qt::KeyboardModifiers modifiers) {
    std::set<int> chosen;
    if (modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
        chosen.insert(m_selection.begin(), m_selection.end());
    }
    const std::size_t before = chosen.size();
    chosen.insert(contigs.begin(), contigs.end());
    if (modifiers.testFlag(Qt::ControlModifier) && chosen.size() == before) {
        for (const int contig : contigs) {
            chosen.erase(contig);
        }
    }
    select({chosen.begin(), chosen.end()}, false);
    m_tables.setSelected(m_selection);
}

void SampleInspector::select(std::vector<int> contigs, bool reveal) {
    m_selection = std::move(contigs);
    std::sort(m_selection.begin(), m_selection.end());
    m_selection.erase(std::unique(m_selection.begin(), m_selection.end()), m_selection.end());
    m_embedding->setSelected(m_selection, reveal);
    showSelection();
}

void SampleInspector::showSelection() {
    for (QAction* action : std::as_const(m_decisions)) {
        action->setEnabled(!m_selection.empty());
    }
    m_chooseCell->setEnabled(selectedCluster().has_value());
    m_selectionText->setText(m_selection.empty() ? tr("Select contigs by a click, the lasso, the legend or the table.")
                                                 : plate::selectionText(*m_sample, m_selection));
    m_tables.explain(m_selection.size() == 1 ? plate::contigReason(*m_sample, m_selection.front()) : QString());
}

std::optional<int> SampleInspector::selectedCluster() const {
    if (m_selection.empty()) {
        return std::nullopt;
    }
    const std::vector<int>& clusters = m_sample->clusters.ofContig;
    const int cluster = clusters[m_selection.front()];
    const bool shared =
        std::all_of(m_selection.begin(), m_selection.end(), [&](int contig) { return clusters[contig] == cluster; });
    return shared && cluster != singlecell::Clusters::none ? std::optional(cluster) : std::nullopt;
}

void SampleInspector::showGene(int gene) {
    showGeneDialog(m_tab, *m_sample, gene);
}

} // namespace decant::ui
