#pragma once

#include "core/io/cohort/cohort_preview.h"
#include "core/io/files/sorted_inputs.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace decant::ui {

class Headline;
class ImportChoices;
class ProblemList;
class Tab;
class TableView;

/// A page that shows how dropped counts and a sample sheet were understood, and lets a person correct it.
class ImportPreview : public QWidget {
    Q_OBJECT

public:
    enum class Then { Show, Accept };

    /// Its jobs run in `tab`, which should own it. `acceptLabel` names the next step.
    ImportPreview(Tab& tab, const QString& acceptLabel);

    /// Adds counts to the earlier drops. A sample sheet or a table of names takes the place of the last.
    void add(const QStringList& paths);

    /// Forgets files and choices, but not what the two setters below set.
    void clear();
    [[nodiscard]] bool isEmpty() const { return m_request.counts.isEmpty() && m_request.samples.isEmpty(); }

    [[nodiscard]] const io::CohortRequest& request() const { return m_request; }

    /// Takes another request, and reads files only if its paths differ. A problem is shown whatever `then` says.
    void apply(io::CohortRequest request, Then then = Then::Show);

    /// Makes the next add() go on from these files and choices.
    void startFrom(io::CohortRequest request) { m_request = std::move(request); }

    /// Takes effect with the next add() or apply().
    void setDefaultUnit(io::ConcentrationUnit unit) { m_request.defaultUnit = unit; }
    void setConcentrationsNeeded(bool needed) { m_request.concentrationsNeeded = needed; }
    void letBlanksSuffice() { m_request.blanksSuffice = true; }

    /// Makes a drop that leaves nothing in doubt go straight to accepted().
    void setSkippedWhenClear(bool skipped) { m_skippedWhenClear = skipped; }

    /// Asks for a library's concentration and total reads.
    void askToType(const QString& library, Then then = Then::Show);

    /// Adds a button of the tab's own before the others.
    void addButton(QPushButton* button);

    /// Adds a setting of the tab's own below the columns.
    void addChoice(QWidget* choice);

Q_SIGNALS:
    void needsShowing();
    void accepted(const std::shared_ptr<const decant::io::Cohort>& cohort);

    /// The user chose to start again. The preview is empty by then.
    void abandoned();

private:
    QWidget* makeQuestionBar();
    void makeLibraryTable();
    void askToChooseFiles();
    void take(const io::SortedInputs& inputs);
    void refresh(const std::function<bool(const io::Cohort&)>& accepts);
    void showPreview();
    void showAnswer();
    void showLibraries();

    Tab& m_tab;
    io::CohortRequest m_request;
    io::CohortPreview m_preview;
    io::CohortRequest m_read; ///< What `m_preview.files` was read for.
    QStringList m_sampleSheets;
    bool m_skippedWhenClear = false;
    int m_era = 0; ///< Counts clear(), after which what a job delivers is stale.

    Headline* m_headline;
    ProblemList* m_notices;
    ImportChoices* m_choices;
    TableView* m_libraries;
    QPushButton* m_choose;
    QPushButton* m_accept;
    QWidget* m_questionBar = nullptr;
    QComboBox* m_answers = nullptr;
    QAction* m_type = nullptr;
};

} // namespace decant::ui
