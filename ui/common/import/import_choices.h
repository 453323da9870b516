#pragma once

#include "core/io/cohort/cohort_preview.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace decant::ui {

/// The part of the import preview that a person can change: sheet, columns, unit and rows.
class ImportChoices : public QWidget {
    Q_OBJECT

public:
    explicit ImportChoices(QWidget* parent = nullptr);

    /// `sampleSheets` are the files that could be the sample sheet.
    void present(const io::CohortRequest& request, const io::CohortPreview& preview, const QStringList& sampleSheets);

    void addChoice(QWidget* choice);

Q_SIGNALS:
    void changed(const decant::io::CohortRequest& request);

private:
    /// Adds a row to the form. `edit` puts the data of the item that a person picks into the request.
    QComboBox* addBox(const QString& objectName, const QString& label, const std::function<void(const QString&)>& edit);
    void presentRows(const std::vector<io::ColumnValues>& groups);
    void showColumns();
    void takeRows();

    io::CohortRequest m_request;
    std::vector<io::ColumnValues> m_groups;
    QFormLayout* m_form;
    QLabel* m_counts;
    QLabel* m_names;
    QComboBox* m_file = nullptr;
    QComboBox* m_sheet = nullptr;
    QComboBox* m_unit = nullptr;
    QComboBox* m_encoding = nullptr;
    QComboBox* m_dateOrder = nullptr;
    QPushButton* m_more = nullptr;
    bool m_allColumnsShown = false;
    QMap<io::Role, QComboBox*> m_columns;
    QWidget* m_rowsPane;
    QTreeWidget* m_rows;
};

/// The choices of a question, for people.
[[nodiscard]] QStringList labelsOf(const io::Question& question);

/// The request with another sample sheet, and without the choices that belonged to the last.
[[nodiscard]] io::CohortRequest withSampleSheet(io::CohortRequest request, const QString& path);

} // namespace decant::ui
