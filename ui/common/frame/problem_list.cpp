#include "ui/common/frame/problem_list.h"

#include "ui/common/look/tone_icon.h"
#include "ui/common/look/widgets.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QListWidget>
#include <QTimer>

namespace decant::ui {

ProblemList::ProblemList(QWidget* parent) : QFrame(parent), m_list(new QListWidget) {
    setObjectName("problems");
    setProperty("card", true);
    m_list->setAccessibleName(tr("Problems"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setIconSize({16, 16});
    m_list->setWordWrap(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);

    auto* copy = new QAction(tr("Copy"), this);
    connect(copy, &QAction::triggered, this, [this] { QApplication::clipboard()->setText(text()); });
    auto* close = new QAction(tr("Close"), this);
    close->setObjectName("closeProblems");
    connect(close, &QAction::triggered, this, &ProblemList::clear);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 4, 4, 4);
    layout->addWidget(m_list, 1);
    layout->addWidget(toolButton(copy), 0, Qt::AlignTop);
    layout->addWidget(toolButton(close), 0, Qt::AlignTop);
    hide();
}

void ProblemList::add(const io::Problem& problem, io::Tone tone) {
    io::Problem brief = problem;
    brief.file = QFileInfo(problem.file).fileName();
    if (!m_list->findItems(brief.text(), Qt::MatchExactly).isEmpty()) {
        return;
    }
    auto* item = new QListWidgetItem(toneIcon(tone), brief.text());
    item->setToolTip(plainToolTip(problem.text()));
    m_list->insertItem(tone == io::Tone::Alert ? 0 : m_list->count(), item);
    show();
    QTimer::singleShot(0, this, &ProblemList::fitHeight);
}

void ProblemList::add(const std::vector<io::Problem>& problems, io::Tone tone) {
    for (const io::Problem& problem : problems) {
        add(problem, tone);
    }
}

void ProblemList::clear() {
    m_list->clear();
    hide();
}

QString ProblemList::text() const {
    QStringList lines;
    for (int row = 0; row < m_list->count(); ++row) {
        lines << m_list->item(row)->text();
    }
    return lines.join('\n');
}

void ProblemList::resizeEvent(QResizeEvent* event) {
    QFrame::resizeEvent(event);
    fitHeight();
}

void ProblemList::fitHeight() {
    const int line = fontMetrics().lineSpacing();
    const int needed = m_list->count() == 0 ? 0
                                            : m_list->visualItemRect(m_list->item(m_list->count() - 1)).bottom() -
                                                  m_list->visualItemRect(m_list->item(0)).top();
    m_list->setFixedHeight(std::clamp(needed + 4, line + 6, 5 * line));
}

} // namespace decant::ui
