#include "ui/singlecell/sample_tables.h"

#include "core/plate/contig_reasons.h"
#include "core/plate/plate_tables.h"
#include "core/plate/plate_words.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/figures/singlecell/distance_figure.h"
#include "ui/plots/plot_view.h"

#include <QTableView>

namespace decant::ui {
namespace {

/// The doubtful contigs come first. A person's decision moves no row, so that a list can be worked through.
std::vector<RowGroup> contigGroups(const singlecell::Screening& screening) {
    enum Group { Doubtful, Foreign, Unjudged, Own };
    const auto called = [](singlecell::ContigDecision decision) {
        return RowGroup{SampleTables::tr("Decant's call: %1").arg(plate::termOf(decision).label)};
    };
    std::vector<RowGroup> groups{called(singlecell::ContigDecision::Review),
                                 called(singlecell::ContigDecision::Remove),
                                 {plate::reasonLabel(singlecell::Reason::Unjudged), {}, true},
                                 called(singlecell::ContigDecision::Keep)};
    for (int contig = 0; contig < screening.contigCount(); ++contig) {
        const singlecell::ContigCall call = screening.cleansing.calls[contig];
        const Group group = call.reason == singlecell::Reason::Unjudged           ? Unjudged
                            : call.decision == singlecell::ContigDecision::Keep   ? Own
                            : call.decision == singlecell::ContigDecision::Review ? Doubtful
                                                                                  : Foreign;
        groups[group].rows.push_back(contig);
    }
    std::erase_if(groups, [](const RowGroup& group) { return group.rows.empty(); });
    return groups;
}

QStringList hiddenContigColumns(const singlecell::Screening& screening) {
    QStringList keys{"reason"}; // It is searched and exported, and shown in full beneath the table.
    if (!screening.labels) {
        keys << "taxon"
             << "support";
    }

    if (screening.contigs.empty() || !screening.contigs.front().coverage) {
        keys << "coverage";
    }
    return keys;
}

} // namespace

SampleTables::SampleTables(QWidget* parent)
    : QTabWidget(parent), m_contigs(new TableView("contigs", tr("Contigs"))),
      m_clusters(new TableView("clusters", tr("Clusters"))), m_genes(new TableView("genes", tr("16S genes"))),
      m_distances(new PlotView("distances")), m_reason(plainLabel()), m_unclustered(plainLabel({}, TextRole::Note)) {
    setObjectName("sampleTables");
    setDocumentMode(true);
    addTab(m_contigs, tr("Contigs"));
    addTab(m_clusters, tr("Clusters"));
    addTab(m_genes, tr("16S genes"));
    addTab(m_distances, tr("Dip test"));
    for (TableView* table : {m_contigs, m_clusters, m_genes}) {
        table->layout()->setContentsMargins(0, 4, 0, 0);
    }
    m_reason->setObjectName("contigReason");
    m_contigs->layout()->addWidget(m_reason);
    m_clusters->layout()->addWidget(m_unclustered);
    m_contigs->setMultipleSelection(true);
    m_clusters->setMultipleSelection(true);
    m_genes->setEmptyText(tr("No 16S gene was found."));
    m_genes->view().setToolTip(tr("Double-click a gene for its sequence."));

    connect(m_contigs, &TableView::selectionChanged, this, [this](const std::vector<int>& contigs) {
        m_clusters->selectRows({});
        Q_EMIT contigsSelected(contigs);
    });
    connect(m_clusters, &TableView::selectionChanged, this, &SampleTables::selectClusters);
    connect(m_genes, &TableView::selectionChanged, this, [this](const std::vector<int>& genes) {
        if (!genes.empty()) {
            const std::vector<int> contigs{m_sample->screening->genes[genes.front()].contig};
            m_contigs->selectRows(contigs);
            Q_EMIT contigsSelected(contigs);
        }
    });
    connect(m_genes, &TableView::rowActivated, this, &SampleTables::geneActivated);
}

void SampleTables::setSample(const plate::SharedCuration& sample) {
    const bool same = m_sample && sample && m_sample->screening == sample->screening;
    m_sample = sample;
    setEnabled(sample && !sample->screening->failure);
    if (!sample) {
        for (TableView* table : {m_contigs, m_clusters, m_genes}) {
            table->setTable({});
        }
        m_distances->setFigure({});
        return;
    }
    const auto show = same ? &TableView::updateTable : &TableView::setTable;
    const io::Table contigs = plate::contigTable(sample).withColumns(
        {"contig", "decision", "basis", "length", "gc", "coverage", "cluster", "taxon", "support", "flags", "reason"});
    (m_contigs->*show)(contigs, contigGroups(*sample->screening));
    m_clusters->setTable(plate::clusterTable(sample));
    const std::vector<int>& clusters = sample->clusters.ofContig;
    const auto unclustered = std::count(clusters.begin(), clusters.end(), singlecell::Clusters::none);
    m_unclustered->setText(tr("Contigs too short for any cluster: %1").arg(io::displayText(qint64(unclustered))));
    m_unclustered->setVisible(unclustered > 0);
    (m_genes->*show)(plate::geneTable(sample), {});
    if (!same) {
        m_contigs->setHiddenColumns(hiddenContigColumns(*sample->screening));
        m_clusters->setHiddenColumns(hiddenContigColumns(*sample->screening));
        m_contigs->setTitle(tr("Contigs of %1").arg(sample->name));
        m_clusters->setTitle(tr("Clusters of %1").arg(sample->name));
        m_genes->setTitle(tr("16S genes of %1").arg(sample->name));
        m_distances->setFigure(distanceFigure(*sample->screening));
    }
}

void SampleTables::setSelected(const std::vector<int>& contigs) {
    m_contigs->selectRows(contigs);
    m_clusters->selectRows({});
    m_genes->selectRows({});
}

void SampleTables::explain(const QString& reason) {
    m_reason->setText(reason.isEmpty() ? tr("Select a contig to read its reason.") : reason);
}

void SampleTables::addSelectionAction(QAction* action) {
    m_contigs->view().addAction(action);
    m_clusters->view().addAction(action);
}

void SampleTables::selectClusters(const std::vector<int>& clusters) {
    std::vector<int> contigs;
    for (const int cluster : clusters) {
        const std::vector<int> members = m_sample->clusters.contigsOf(cluster);
        contigs.insert(contigs.end(), members.begin(), members.end());
    }
    m_contigs->selectRows(contigs);
    Q_EMIT contigsSelected(contigs);
}

} // namespace decant::ui
