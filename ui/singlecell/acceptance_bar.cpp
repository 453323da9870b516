#include "ui/singlecell/acceptance_bar.h"

#include "core/io/quoting.h"
#include "core/plate/plate_actions.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/look/widgets.h"
#include "ui/singlecell/keyed_action.h"
#include "ui/singlecell/single_cell_tab.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>

#include <algorithm>

namespace decant::ui {

AcceptanceBar::AcceptanceBar(SingleCellTab& tab) : m_tab(tab), m_state(plainLabel()) {
    m_accept = addKeyedAction(*this, "acceptCells", tr("Accept"), tr("Accept the selected cells for submission"),
                              Qt::CTRL | Qt::Key_D, [this] { accept(); });
    m_reject = addKeyedAction(
        *this, "rejectCells", tr("Reject…"), tr("Leave the selected cells out of the exports"),
        Qt::CTRL | Qt::SHIFT | Qt::Key_D, [this] {
            askForNote(tr("Reject cells"), tr("Reject"), [this, samples = m_samples](const QString& note) {
                m_tab.decide(tr("Reject cells"), plate::judgeCells(samples, plate::Acceptance::Rejected, note));
            });
        });
    QAction* annotate =
        addKeyedAction(*this, "annotateCells", tr("Note…"), tr("Write a note on the selected cells"), {}, [this] {
            askForNote(tr("Write a note"), {}, [this, samples = m_samples](const QString& note) {
                m_tab.decide(tr("Write a note"), plate::annotateCells(samples, note));
            });
        });
    addKeyedAction(*this, "undecideCells", tr("Leave undecided"), {}, {}, [this] {
        m_tab.decide(tr("Leave undecided"), plate::judgeCells(m_samples, plate::Acceptance::Undecided));
    });
    m_control = addKeyedAction(*this, "markControls", tr("No-template control"), {}, {}, [this] {
        const bool wanted = m_control->isChecked();
        m_control->setChecked(!wanted); // It follows the new results, which may not come.
        m_tab.markControls(plate::namesOf(m_samples), wanted);
    });
    m_control->setCheckable(true);

    m_state->setObjectName("acceptanceText");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QAction* action : {m_accept, m_reject, annotate}) {
        layout->addWidget(pushButton(action));
    }
    layout->addWidget(m_state, 1);
    setSamples({});
}

void AcceptanceBar::setSamples(const plate::CuratedPlate& samples) {
    m_samples = samples;
    const bool controls = !samples.empty() && std::ranges::all_of(samples, [](const auto& sample) {
        return sample->screening->isControl();
    });
    for (QAction* action : actions()) {
        action->setEnabled(!samples.empty());
    }
    m_accept->setEnabled(std::ranges::any_of(samples, &plate::CuratedSample::isCell));
    m_reject->setEnabled(!samples.empty() && !controls);
    m_control->setChecked(controls);
    QStringList state;
    if (samples.size() > 1) {
        state << tr("%1 samples selected").arg(samples.size());
    } else if (m_reject->isEnabled()) {
        state << io::termOf(samples.front()->acceptance).label;
    }
    state << io::excerpt(sharedNote());
    state.removeAll(QString());
    m_state->setText(state.join(" · "));
    m_state->setToolTip(plainToolTip(sharedNote()));
}

void AcceptanceBar::accept() {
    const auto record = [this, samples = m_samples] {
        m_tab.decide(tr("Accept cells"), plate::judgeCells(samples, plate::Acceptance::Accepted));
    };
    if (const std::vector<io::Problem> doublets = plate::doubletRemarks(m_samples); !doublets.empty()) {
        askToConfirm(&m_tab, tr("Accept cells"), doublets.front().text(), tr("Accept anyway"), record);
    } else {
        record();
    }
}

void AcceptanceBar::askForNote(const QString& title, const QString& acceptLabel,
                               const std::function<void(const QString&)>& then) {
    const QString question = tr("A note on %1, if you want one:").arg(io::someOf(plate::namesOf(m_samples)));
    auto* note = new QLineEdit(sharedNote());
    note->setObjectName("answer");
    note->setAccessibleName(question);
    auto* form = new QVBoxLayout;
    form->addWidget(plainLabel(question));
    form->addWidget(note);
    askForm(&m_tab, title, form, acceptLabel, [note, then] { then(note->text().trimmed()); });
}

QString AcceptanceBar::sharedNote() const {
    const QString first = m_samples.empty() ? QString() : m_samples.front()->note;
    return std::ranges::count(m_samples, first, &plate::CuratedSample::note) == std::ssize(m_samples) ? first
                                                                                                      : QString();
}

} // namespace decant::ui
