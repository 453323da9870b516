#include "ui/history/query_bar.h"

#include "core/history/history_tables.h"
#include "ui/common/look/keyboard.h"
#include "ui/common/look/widgets.h"

#include <QComboBox>
#include <QCompleter>
#include <QDateEdit>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QStringListModel>

#include <algorithm>

namespace decant::ui {
namespace {

/// The first choice stands for any.
void offerChoices(QComboBox& box, const QStringList& choices) {
    const QString chosen = box.currentData().toString();
    while (box.count() > 1) {
        box.removeItem(1);
    }
    for (const QString& choice : choices) {
        box.addItem(choice, choice);
    }
    box.setCurrentIndex(std::max(0, box.findData(chosen)));
    box.setVisible(choices.size() > 1 || box.currentIndex() > 0);
}

} // namespace

QueryBar::QueryBar()
    : m_organism(new QLineEdit), m_patient(new QLineEdit), m_specimenType(new QComboBox), m_lot(new QComboBox),
      m_assay(new QComboBox), m_from(new QDateEdit), m_to(new QDateEdit), m_names(new QStringListModel(this)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    const auto place = [row](QWidget* field, const char* name, const QString& purpose, int stretch) {
        field->setObjectName(name);
        field->setAccessibleName(purpose);
        row->addWidget(field, stretch);
    };
    place(m_organism, "historyOrganism", tr("Organism, genus or taxid"), 3);
    place(m_patient, "historyPatient", tr("Patient ID"), 1);
    place(m_specimenType, "historySpecimenType", tr("All specimen types"), 0);
    place(m_lot, "historyLot", tr("All lots"), 0);
    place(m_assay, "historyAssay", tr("All protocols and kits"), 0);
    place(m_from, "historyFrom", tr("First date"), 0);
    row->addWidget(plainLabel("–"));
    place(m_to, "historyTo", tr("Last date"), 0);
    QPushButton* all = pushButton("historyReset", tr("Show all"));
    row->addWidget(all);
    markAsStart(*m_organism);

    constexpr int typingPause = 250;
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    connect(&m_pause, &QTimer::timeout, this, &QueryBar::changed);
    for (QLineEdit* field : {m_organism, m_patient}) {
        field->setPlaceholderText(field->accessibleName());
        field->setClearButtonEnabled(true);
        connect(field, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    }
    connect(m_organism, &QLineEdit::textChanged, this, [this] { m_exactly.reset(); });
    for (QComboBox* box : {m_specimenType, m_lot, m_assay}) {
        box->addItem(box->accessibleName());
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMaximumWidth(280);
        connect(box, &QComboBox::activated, this, &QueryBar::changed);
    }
    for (QDateEdit* field : {m_from, m_to}) {
        field->setCalendarPopup(true);
        field->setDisplayFormat("yyyy-MM-dd");
        connect(field, &QDateEdit::dateChanged, &m_pause, qOverload<>(&QTimer::start));
    }
    auto* completer = new QCompleter(m_names, this);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    m_organism->setCompleter(completer);
    connect(all, &QPushButton::clicked, this, &QueryBar::reset);
}

void QueryBar::offer(const history::History& history) {
    QStringList names;
    for (const history::TaxonRecord& organism : history.organisms()) {
        names << organism.name;
    }
    m_names->setStringList(names);
    m_exactly.reset();
    const std::vector<int> libraries = history::librariesMatching(history, {});
    offerChoices(*m_specimenType, history::statedBy(history, libraries, &history::LibraryRecord::specimenType));
    offerChoices(*m_lot, history::statedBy(history, libraries, &history::LibraryRecord::lot));
    offerChoices(*m_assay, history::statedBy(history, libraries, &history::LibraryRecord::assay));
    const history::HistoryQuery asked = query();
    m_first = history.runs().empty() ? QDate::currentDate() : history.runs().front().date;
    m_last = history.runs().empty() ? QDate::currentDate() : history.runs().back().date;
    m_from->setDate(asked.from.isValid() ? asked.from : m_first);
    m_to->setDate(asked.to.isValid() ? asked.to : m_last);
    m_pause.stop();
}

// A date that is left at the end of the history moves with it.
history::HistoryQuery QueryBar::query() const {
    const auto chosen = [](const QDateEdit* field, QDate end) {
        return end.isValid() && field->date() != end ? field->date() : QDate();
    };
    return {m_organism->text().simplified(),
            m_patient->text().trimmed(),
            m_specimenType->currentData().toString(),
            m_lot->currentData().toString(),
            chosen(m_from, m_first),
            chosen(m_to, m_last),
            m_assay->currentData().toString(),
            m_exactly};
}

void QueryBar::reset() {
    m_organism->clear();
    m_patient->clear();
    m_specimenType->setCurrentIndex(0);
    m_lot->setCurrentIndex(0);
    m_assay->setCurrentIndex(0);
    m_from->setDate(m_first);
    m_to->setDate(m_last);
    m_pause.stop();
    Q_EMIT changed();
}

void QueryBar::askFor(const QString& name, int organism) {
    m_organism->setText(name);
    m_exactly = organism == history::noOrganism ? std::nullopt : std::optional(organism);
    m_pause.stop();
    Q_EMIT changed();
}

void QueryBar::setPatientsAsked(bool asked) {
    m_patient->setVisible(asked);
    m_specimenType->setEnabled(asked);
}

} // namespace decant::ui
