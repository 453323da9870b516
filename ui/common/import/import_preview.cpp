#include "ui/common/import/import_preview.h"

#include "core/io/cohort/cohort_tables.h"
#include "core/io/counts/count_batch.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/common/frame/headline.h"
#include "ui/common/frame/tab.h"
#include "ui/common/import/import_choices.h"
#include "ui/common/look/keyboard.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"

#include <QAction>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QTableView>

#include <utility>

namespace decant::ui {
namespace {

/// The keys of the columns that no library has a value in, and of those whose room a note needs.
QStringList hiddenLibraryColumns(const io::Table& table) {
    QStringList keys;
    for (const io::Column& column : table.withColumns({"type", "input_mass", "run", "note"}).columns) {
        int row = 0;
        while (row < table.rows && io::exactText(column.cell(row)).isEmpty()) {
            ++row;
        }
        if (row == table.rows) {
            keys << column.key;
        }
    }
    return keys.contains("note") ? keys : keys + QStringList{"taxa", "input_mass", "run"};
}

int readyLibraries(const io::Cohort& cohort) {
    const auto ready = [](const io::Library& library) { return library.faults.empty(); };
    return static_cast<int>(std::count_if(cohort.libraries.begin(), cohort.libraries.end(), ready));
}

} // namespace

ImportPreview::ImportPreview(Tab& tab, const QString& acceptLabel)
    : QWidget(&tab), m_tab(tab), m_headline(new Headline("importHeadline")), m_notices(new ProblemList),
      m_choices(new ImportChoices), m_libraries(new TableView("importLibraries", tr("Libraries"))),
      m_choose(pushButton("chooseFiles", tr("Leave out files…"))),
      m_accept(pushButton("acceptImport", acceptLabel, Emphasis::Primary)) {
    setObjectName("importPreview");
    hide();
    m_notices->setObjectName("importNotices");
    QPushButton* again = pushButton("startAgain", tr("Start again"));
    QPushButton* more = pushButton("addFiles", tr("Add files…"));
    setKey(*m_accept, Qt::CTRL | Qt::Key_Return);
    markAsStart(*m_accept);
    for (QPushButton* button : {again, more, m_choose, m_accept}) {
        m_headline->addButton(button);
    }
    makeLibraryTable();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_headline);
    layout->addWidget(makeQuestionBar());
    layout->addWidget(m_notices);
    layout->addWidget(splitter("importSplitter", Qt::Horizontal, {m_choices, m_libraries}, {40, 60}), 1);

    connect(m_accept, &QPushButton::clicked, this, [this] { apply(m_request, Then::Accept); });
    connect(m_choices, &ImportChoices::changed, this, [this](const io::CohortRequest& request) { apply(request); });
    connect(m_choose, &QPushButton::clicked, this, &ImportPreview::askToChooseFiles);
    connect(more, &QPushButton::clicked, this, [this] {
        askOpenFiles(this, tr("Add counts, a sample sheet or names"), {},
                     [this](const QStringList& paths) { add(paths); });
    });
    connect(again, &QPushButton::clicked, this, [this] {
        clear();
        Q_EMIT abandoned();
    });
}

QWidget* ImportPreview::makeQuestionBar() {
    m_answers = new QComboBox;
    m_answers->setObjectName("importAnswer");
    m_answers->setPlaceholderText(tr("Choose…"));
    m_answers->setMinimumWidth(260);
    m_questionBar = new QWidget;
    auto* layout = new QFormLayout(m_questionBar);
    layout->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    layout->addRow(tr("Your answer:"), m_answers);
    connect(m_answers, &QComboBox::activated, this, [this](int choice) {
        if (m_preview.question) {
            io::CohortRequest request = m_request;
            io::answer(request, *m_preview.question, m_preview.question->choices.value(choice));
            apply(request);
        }
    });
    return m_questionBar;
}

void ImportPreview::makeLibraryTable() {
    m_type = new QAction(tr("Type values…"), this);
    m_type->setObjectName("typeValues");
    m_type->setToolTip(tr("Type the selected library's concentration or total reads"));
    markAsStart(m_libraries->view());
    m_libraries->setWrapping(true);
    m_libraries->addControl(toolButton(m_type));
    m_libraries->addRowAction(m_type);
    m_libraries->setEmptyText(tr("The libraries appear here once the files are understood."));
    connect(m_libraries, &TableView::selectionChanged, this,
            [this] { m_type->setEnabled(m_libraries->currentRow() >= 0); });
    connect(m_libraries, &TableView::rowActivated, m_type, &QAction::trigger);
    connect(m_type, &QAction::triggered, this, [this] {
        if (m_preview.cohort && m_libraries->currentRow() >= 0) {
            askToType(m_preview.cohort->libraries[m_libraries->currentRow()].name);
        }
    });
}

void ImportPreview::addButton(QPushButton* button) {
    m_headline->insertButton(button);
}

void ImportPreview::askToChooseFiles() {
    m_tab.jobs().run(
        {tr("Looking at the files…")},
        [paths = m_request](const numerics::Progress&) { return io::countFilesOf(paths); },
        [this](const QStringList& files) {
            QString question = tr("Untick the files that are not counts of these libraries.");
            if (m_preview.problem && files.contains(m_preview.problem->file)) {
                question +=
                    '\n' + tr("The present problem is in %1.").arg(QFileInfo(m_preview.problem->file).fileName());
            }
            askToUntick(&m_tab, tr("Leave out files"), question, files, m_request.leftOut,
                        [this](const QStringList& unticked) {
                            io::CohortRequest request = m_request;
                            request.leftOut = unticked;
                            apply(request);
                        });
        });
}

void ImportPreview::addChoice(QWidget* choice) {
    m_choices->addChoice(choice);
}

void ImportPreview::add(const QStringList& paths) {
    m_tab.jobs().run(
        {tr("Looking at the files…")}, [paths](const numerics::Progress&) { return io::sortInputs(paths); },
        [this, era = m_era](const io::SortedInputs& inputs) {
            if (era == m_era) {
                take(inputs);
            }
        });
}

void ImportPreview::take(const io::SortedInputs& inputs) {
    // Counts that could not be used give way to the next.
    const bool replaces = !inputs.counts.isEmpty() && m_preview.problem && !m_preview.question && !m_preview.files;
    m_request.counts = (replaces ? QStringList() : m_request.counts) + inputs.counts;
    m_request.counts.removeDuplicates();
    m_request.leftOut.removeIf([&](const QString& path) { return inputs.counts.contains(path); });
    m_request.names = inputs.names.value(0, m_request.names);
    if (!inputs.sampleSheets.isEmpty()) {
        m_sampleSheets = inputs.sampleSheets + m_sampleSheets;
        m_sampleSheets.removeDuplicates();
        m_request = withSampleSheet(m_request, inputs.sampleSheets.front());
    }
    // A file that is dropped again may have been corrected.
    m_preview.files.reset();
    const bool maySkip = m_skippedWhenClear && inputs.sampleSheets.size() <= 1;
    refresh([maySkip](const io::Cohort& cohort) { return maySkip && io::isBeyondDoubt(cohort); });
}

void ImportPreview::clear() {
    ++m_era;
    const io::CohortRequest earlier = std::exchange(m_request, {});
    m_request.defaultUnit = earlier.defaultUnit;
    m_request.concentrationsNeeded = earlier.concentrationsNeeded;
    m_request.blanksSuffice = earlier.blanksSuffice;
    m_preview = {};
    m_sampleSheets.clear();
    showPreview();
}

void ImportPreview::apply(io::CohortRequest request, Then then) {
    m_request = std::move(request);
    refresh([then](const io::Cohort&) { return then == Then::Accept; });
}

void ImportPreview::refresh(const std::function<bool(const io::Cohort&)>& accepts) {
    const auto deliver = [this, accepts, request = m_request, era = m_era](io::CohortPreview preview) {
        if (era != m_era) {
            return;
        }
        m_preview = std::move(preview);
        m_read = request;
        showPreview();
        if (m_preview.cohort && accepts(*m_preview.cohort)) {
            Q_EMIT accepted(std::shared_ptr(m_preview.cohort));
        } else {
            Q_EMIT needsShowing();
        }
    };
    if (m_request.counts.isEmpty()) {
        deliver({});
        return;
    }
    // The samples' names tell which way round a table of counts lies.
    const bool sameFiles =
        static_cast<const io::CohortPaths&>(m_read) == static_cast<const io::CohortPaths&>(m_request) &&
        m_read.columns.value(io::Role::Sample) == m_request.columns.value(io::Role::Sample);
    const auto files = sameFiles ? m_preview.files : nullptr;
    const auto cancelled = [this] {
        clear();
        Q_EMIT abandoned();
    };
    m_tab.jobs().run(
        {.title = tr("Reading the counts…"),
         .lane = "import",
         .cancelled = files ? std::function<void()>() : cancelled},
        [request = m_request, files](const numerics::Progress& progress) {
            return io::previewCohort(request, files, progress);
        },
        deliver);
}

void ImportPreview::askToType(const QString& library, Then then) {
    const io::TypedValues typed = m_request.typed.value(library);
    auto* concentration = new QLineEdit(typed.concentration);
    concentration->setObjectName("concentration");
    auto* total = new QLineEdit(typed.totalReads);
    total->setObjectName("totalReads");
    const QString unit = io::unitSymbol(m_preview.cohort ? m_preview.cohort->unit : m_request.defaultUnit);
    auto* form = new QFormLayout;
    form->addRow(plainLabel(library, TextRole::Heading));
    form->addRow(tr("Library concentration (%1):").arg(unit), concentration);
    form->addRow(tr("Total reads, host included:"), total);
    form->addRow(plainLabel(tr("An empty field keeps what the files say. What you type is recorded with the result."),
                            TextRole::Note));
    askForm(&m_tab, tr("Type values"), form, tr("Use these"), [this, library, then, concentration, total] {
        io::CohortRequest request = m_request;
        request.typed[library] = {concentration->text(), total->text()};
        apply(request, then);
    });
}

void ImportPreview::showPreview() {
    showAnswer();
    showLibraries();
    m_choices->present(m_request, m_preview, m_sampleSheets);
    m_choose->setVisible(m_request.counts.size() > 1 || QFileInfo(m_request.counts.value(0)).isDir());
    setEmphasis(*m_choose, m_preview.problem && !m_preview.question ? Emphasis::Primary : Emphasis::Normal);
    m_answers->clear();
    m_answers->addItems(m_preview.question ? labelsOf(*m_preview.question) : QStringList());
    m_questionBar->setVisible(m_preview.question.has_value());
    m_notices->clear();
    if (m_preview.cohort) {
        m_notices->add(m_preview.cohort->notices, io::Tone::Caution);
        m_notices->add(io::adviceOnNames(*m_preview.cohort, m_request), io::Tone::Caution);
        m_notices->add(m_preview.cohort->failures, io::Tone::Alert);
    }
}

void ImportPreview::showAnswer() {
    const io::Cohort* cohort = m_preview.cohort.get();
    const int ready = cohort == nullptr ? 0 : readyLibraries(*cohort);
    m_accept->setEnabled(cohort != nullptr && (ready > 0 || !m_request.samples.isEmpty()));
    if (m_preview.problem) {
        io::Problem brief = *m_preview.problem;
        brief.file = QFileInfo(brief.file).fileName();
        const bool open = m_preview.question.has_value();
        m_headline->setAnswer(open ? tr("One question before going on") : tr("These files cannot be used as they are"),
                              open ? io::Tone::Caution : io::Tone::Alert, brief.text());
    } else if (cohort == nullptr) {
        m_headline->setAnswer(tr("Now drop the counts"), io::Tone::Plain,
                              tr("Classifier reports, a folder of them, or a table of reads."));
    } else if (ready == 0 && m_request.samples.isEmpty()) {
        m_headline->setAnswer(tr("Now drop the sample sheet"), io::Tone::Plain,
                              tr("It gives each library's concentration and total reads. You can also type them in."));
    } else {
        const auto all = static_cast<int>(cohort->libraries.size());
        const QString totals = cohort->denominator == io::Denominator::Report
                                   ? tr("Taxa: %1. Total reads come from the classifier's reports.")
                                   : tr("Taxa: %1. Total reads come from the sample sheet, and should count a pair of "
                                        "reads as the classifier does.");
        m_headline->setAnswer(tr("Libraries ready: %1 of %2").arg(ready).arg(all),
                              ready == all ? io::Tone::Good : io::Tone::Caution,
                              totals.arg(QLocale().toString(qint64(cohort->taxa.size()))));
    }
}

void ImportPreview::showLibraries() {
    m_type->setEnabled(false);
    if (!m_preview.cohort) {
        m_libraries->setTable({});
        return;
    }
    std::vector<RowGroup> groups{{tr("Incomplete or not matched")}, {tr("Ready")}};
    for (int row = 0; row < std::ssize(m_preview.cohort->libraries); ++row) {
        groups[m_preview.cohort->libraries[row].faults.empty() ? 1 : 0].rows.push_back(row);
    }
    const bool mixed = !groups[0].rows.empty() && !groups[1].rows.empty();
    const io::Table table = io::libraryTable(m_preview.cohort);
    m_libraries->setHiddenColumns(hiddenLibraryColumns(table));
    m_libraries->setTable(table, mixed ? groups : std::vector<RowGroup>());
}

} // namespace decant::ui
