#include "ui/singlecell/sample_inspector.h"

#include "core/plate/contig_reasons.h"
#include "core/plate/plate_actions.h"
#include "core/plate/plate_tables.h"
#include "core/plate/plate_words.h"

#include "ui/common/frame/headline.h"
#include "ui/common/look/widgets.h"
#include "ui/singlecell/copies_dialog.h"
#include "ui/singlecell/embedding_pane.h"
#include "ui/singlecell/gene_dialog.h"
#include "ui/singlecell/keyed_action.h"
#include "ui/singlecell/picking.h"
#include "ui/singlecell/sample_tables.h"
#include "ui/singlecell/single_cell_tab.h"

#include <QAction>
#include <QBoxLayout>
#include <QMenu>

#include <algorithm>

namespace decant::ui {

SampleInspector::SampleInspector(SingleCellTab& tab, SampleTables& tables, QWidget& acceptance)
    : m_tab(tab), m_tables(tables), m_headline(new Headline("sampleHeadline")), m_embedding(new EmbeddingPane),
      m_selectionText(plainLabel()), m_cleanText(plainLabel({}, TextRole::Note)) {
    m_selectionText->setObjectName("selectionText");
    m_cleanText->setObjectName("cleanText");
    auto* decisions = new QHBoxLayout;
    addDecisions(decisions);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(m_headline);
    layout->addWidget(&acceptance);
    layout->addWidget(m_embedding, 1);
    layout->addWidget(m_selectionText);
    layout->addLayout(decisions);
    layout->addWidget(m_cleanText);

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
    const auto add = [&](const QString& objectName, const QString& text, const QString& tip,
                         const QKeySequence& shortcut, const std::function<void()>& run) {
        QAction* action = m_decisions.emplace_back(addKeyedAction(*this, objectName, text, tip, shortcut, run));
        m_tables.addSelectionAction(action);
        return action;
    };
    const auto addStep = [&](const QString& objectName, const QString& text, const QString& step,
                             const QKeySequence& shortcut, const auto& decide) {
        return add(objectName, text, step, shortcut, [this, step, decide] { m_tab.decide(step, decide()); });
    };
    QAction* keep = addStep("keepContigs", tr("Keep"), tr("Keep contigs"), Qt::CTRL | Qt::Key_K, [this] {
        return plate::decideContigs(*m_sample, m_selection, singlecell::ContigDecision::Keep);
    });
    QAction* remove = addStep("removeContigs", tr("Remove"), tr("Remove contigs"), QKeySequence::Delete, [this] {
        return plate::decideContigs(*m_sample, m_selection, singlecell::ContigDecision::Remove);
    });
    m_removeEverywhere =
        add("removeEverywhere", tr("From every well…"), tr("Remove this sequence from every well"),
            Qt::SHIFT | Qt::Key_Delete, [this] { askToRemoveEverywhere(m_tab, m_sample, m_selection); });
    m_chooseCell = addStep("chooseCell", tr("This is the cell"),
                           tr("Keep this cluster as the cell, and remove the others"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
                           [this] { return plate::chooseCell(*m_sample, selectedCluster().value()); });
    for (QAction* action : {keep, remove, m_removeEverywhere, m_chooseCell}) {
        row->addWidget(pushButton(action));
    }
    QPushButton* more = pushButton("moreDecisions", tr("More"));
    more->setMenu(new QMenu(more));
    more->menu()->addAction(addStep("resetContigs", tr("Return to Decant's call"), tr("Return to Decant's call"),
                                    Qt::CTRL | Qt::SHIFT | Qt::Key_K,
                                    [this] { return plate::resetContigs(*m_sample, m_selection); }));
    more->menu()->addAction(addStep("makeCluster", tr("Make a cluster"), tr("Make a cluster of contigs"),
                                    Qt::CTRL | Qt::Key_L,
                                    [this] { return plate::makeCluster(*m_sample, m_selection, m_tab.review()); }));
    row->addWidget(more);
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
    if (sample) {
        const io::Term verdict = plate::outcomeOf(*sample);
        m_headline->setAnswer(tr("%1: %2").arg(sample->name, verdict.label), verdict.tone,
                              plate::sampleReason(*sample));
    } else {
        m_headline->setAnswer({}, io::Tone::Plain);
    }
    QStringList genome;
    if (sample && sample->isCell()) {
        genome << tr("Genome: %1").arg(plate::tallyText(sample->kept)) << plate::qualityText(*sample);
        const io::Cell nearest = plate::plateTable({sample}).withColumns({"nearest_16s"}).columns.front().cell(0);
        if (const QString name = io::displayText(nearest); !name.isEmpty()) {
            genome << tr("16S: %1.").arg(name);
        }
        genome.removeAll(QString());
    }
    m_cleanText->setText(genome.join('\n'));
    showSelection();
}

void SampleInspector::pick(const std::vector<int>& contigs, Qt::KeyboardModifiers modifiers) {
    select(afterPicking(m_selection, contigs, modifiers), false);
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
    m_removeEverywhere->setEnabled(!m_selection.empty() && m_tab.curated().size() > 1);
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
