#pragma once

#include "core/history/search.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QDateEdit;
class QLineEdit;
class QStringListModel;

namespace decant::ui {

/// The fields of a search of the history.
class QueryBar : public QWidget {
    Q_OBJECT

public:
    QueryBar();

    /// Offers the history's organisms, specimen types, lots and dates. What was asked for stays.
    void offer(const history::History& history);

    [[nodiscard]] history::HistoryQuery query() const;
    void reset();

    /// Asks for one organism of the history, without its descendants.
    void askFor(const QString& name, int organism);

    /// Trends are of all patients, so they leave out those fields.
    void setPatientsAsked(bool asked);

Q_SIGNALS:
    void changed();

private:
    QLineEdit* m_organism;
    QLineEdit* m_patient;
    QComboBox* m_specimenType;
    QComboBox* m_lot;
    QComboBox* m_assay;
    QDateEdit* m_from;
    QDateEdit* m_to;
    QStringListModel* m_names;
    QDate m_first;
    QDate m_last;
    std::optional<int> m_exactly;
    QTimer m_pause;
};

} // namespace decant::ui
