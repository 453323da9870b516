#include "ui/singlecell/embedding_pane.h"

#include "ui/common/look/widgets.h"
#include "ui/plots/plot_view.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>

#include <algorithm>

namespace decant::ui {
namespace {

QComboBox* addChoice(QHBoxLayout* row, const QString& objectName, const QString& title, const QStringList& items) {
    auto* choice = new QComboBox;
    choice->setObjectName(objectName);
    choice->setAccessibleName(title);
    choice->addItems(items);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(6);
    QLabel* label = plainLabel(title, TextRole::Note);
    label->setWordWrap(false);
    row->addWidget(label);
    row->addWidget(choice, 6 + static_cast<int>(std::ranges::max(items, {}, &QString::size).size()));
    return choice;
}

} // namespace

EmbeddingPane::EmbeddingPane(QWidget* parent)
    : QWidget(parent), m_plot(new PlotView("embedding")), m_clusteringBox(new QWidget) {
    auto* choices = new QHBoxLayout;
    QStringList clusterings;
    for (const plate::ClusteringChoice choice : io::valuesOf<plate::ClusteringChoice>()) {
        clusterings << io::termOf(choice).label;
    }
    // In the order of Projection and of Colouring.
    m_projection = addChoice(choices, "projection", tr("View"), {tr("t-SNE"), tr("PCA"), tr("GC and coverage")});
    m_colouring = addChoice(choices, "colouring", tr("Colour"),
                            {tr("Decision"), tr("Cluster"), tr("Taxon"), tr("GC"), tr("Coverage")});
    auto* clusteringRow = new QHBoxLayout(m_clusteringBox);
    clusteringRow->setContentsMargins({});
    m_clustering = addChoice(clusteringRow, "clustering", tr("Clustering"), clusterings);
    choices->addWidget(m_clusteringBox, 28);
    m_clusteringBox->hide();
    m_clustering->setToolTip(tr("Groups the contigs in another way. It removes nothing by itself."));
    addPointerTools();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(choices);
    layout->addWidget(m_plot, 1);

    connect(m_projection, &QComboBox::currentIndexChanged, this, [this] { draw(false); });
    connect(m_colouring, &QComboBox::currentIndexChanged, this, [this] { draw(true); });
    connect(m_clustering, &QComboBox::activated, this, [this](int index) {
        // It shows the new clustering once that is recorded, which for a signed sample may not happen.
        m_clustering->setCurrentIndex(static_cast<int>(m_sample->clustering));
        Q_EMIT clusteringChosen(static_cast<plate::ClusteringChoice>(index));
    });
    connect(m_plot, &PlotView::enclosed, this, &EmbeddingPane::pick);
    connect(m_plot, &PlotView::legendPicked, this, [this](int series, Qt::KeyboardModifiers modifiers) {
        pick(m_plot->figure().markers[series].ids, modifiers);
    });
    connect(m_plot, &PlotView::picked, this, [this](int id, Qt::KeyboardModifiers modifiers) {
        pick(id < 0 ? std::vector<int>() : std::vector<int>{id}, modifiers);
        if (const std::optional<int> gene = geneOfId(*m_sample->screening, id); gene && modifiers == Qt::NoModifier) {
            Q_EMIT genePicked(*gene);
        }
    });
}

void EmbeddingPane::addPointerTools() {
    auto* tools = new QActionGroup(this);
    const auto add = [&](PointerTool tool, const QString& objectName, const QString& text, const QString& tip) {
        QAction* action = tools->addAction(text);
        action->setObjectName(objectName);
        action->setToolTip(tip);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, tool] { m_plot->setTool(tool); });
        m_plot->addControl(toolButton(action));
        return action;
    };
    add(PointerTool::Pan, "panTool", tr("Pan"), tr("Drag to move the plot. The wheel zooms."))->trigger();
    add(PointerTool::Lasso, "lassoTool", tr("Lasso"),
        tr("Draw around most of a contig's points to select it. Shift adds to the selection."));
    add(PointerTool::Rectangle, "rectangleTool", tr("Rectangle"),
        tr("Drag a rectangle to select contigs. Shift adds to the selection."));
}

void EmbeddingPane::setSample(const plate::SharedCuration& sample) {
    const bool samePlane = m_sample && sample && m_sample->screening == sample->screening;
    m_sample = sample;
    setEnabled(sample && !sample->screening->failure);
    m_clustering->setCurrentIndex(sample ? static_cast<int>(sample->clustering) : 0);
    draw(samePlane);
}

void EmbeddingPane::setSelected(const std::vector<int>& contigs, bool reveal) {
    m_plot->setSelected(contigs, reveal);
}

void EmbeddingPane::draw(bool samePlane) {
    m_clusteringBox->setVisible(m_colouring->currentIndex() == static_cast<int>(Colouring::Cluster));
    if (!m_sample) {
        m_plot->setFigure({});
        return;
    }
    Figure figure = embeddingFigure(m_sample, static_cast<Projection>(m_projection->currentIndex()),
                                    static_cast<Colouring>(m_colouring->currentIndex()));
    if (samePlane) {
        m_plot->updateFigure(std::move(figure));
        return;
    }
    const std::vector<int> selected = m_plot->selected();
    m_plot->setFigure(std::move(figure));
    m_plot->setSelected(selected);
}

void EmbeddingPane::pick(const std::vector<int>& ids, Qt::KeyboardModifiers modifiers) {
    std::vector<int> contigs;
    contigs.reserve(ids.size());
    for (const int id : ids) {
        contigs.push_back(contigOfId(*m_sample->screening, id));
    }
    Q_EMIT contigsPicked(contigs, modifiers);
}

} // namespace decant::ui
