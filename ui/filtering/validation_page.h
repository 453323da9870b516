#pragma once

#include "core/background/validation/validation.h"

#include <QWidget>

namespace decant::ui {

class Headline;
class JobRunner;
class TableView;

/// The run against known diagnoses: the 2 × 2 table, its measures, and each sample's part in it.
class ValidationPage : public QWidget {
    Q_OBJECT

public:
    explicit ValidationPage(JobRunner& jobs, QWidget* parent = nullptr);

    /// Null empties the page and forgets its files.
    void setRun(std::shared_ptr<const background::RunResult> result);

    /// An empty path keeps the file that is set. Without a list of its own, the watchlist is what is reportable.
    void setFiles(const QString& diagnoses, const QString& reportable);

    [[nodiscard]] QStringList files() const { return {m_diagnoses, m_reportable}; }

    /// Null until there is one.
    [[nodiscard]] const std::shared_ptr<const background::Validation>& validation() const { return m_validation; }

Q_SIGNALS:
    void validated();
    void samplePicked(int sample);

private:
    void validate();
    void present(std::shared_ptr<const background::Validation> validation);

    JobRunner& m_jobs;
    Headline* m_headline;
    TableView* m_contingency;
    TableView* m_measures;
    TableView* m_samples;
    QWidget* m_tables;
    QString m_diagnoses;
    QString m_reportable;
    std::shared_ptr<const background::RunResult> m_result;
    std::shared_ptr<const background::Validation> m_validation;
};

} // namespace decant::ui
