#include "ui/common/import/import_choices.h"

#include "core/io/files/encoding.h"
#include "ui/common/look/widgets.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QScrollArea>
#include <QTreeWidget>

namespace decant::ui {
namespace {

/// `labels` stand for `values`, where given.
void offerValues(QComboBox& box, const QStringList& values, const QString& current, const QStringList& labels = {}) {
    box.clear();
    for (qsizetype index = 0; index < values.size(); ++index) {
        box.addItem(labels.value(index, values[index]), values[index]);
    }
    box.setCurrentIndex(static_cast<int>(values.indexOf(current)));
    box.setEnabled(values.size() > 1);
}

QStringList fileNamesOf(const QStringList& paths) {
    QStringList names;
    for (const QString& path : paths) {
        names << QFileInfo(path).fileName();
    }
    return names;
}

bool isChosenValue(const io::CohortRequest& request, const QString& header, const QString& value) {
    const auto onColumn = [&](const io::RowCondition& condition) { return condition.column == header; };
    return std::none_of(request.where.begin(), request.where.end(), onColumn) ||
           std::count(request.where.begin(), request.where.end(), io::RowCondition{header, value}) > 0;
}

} // namespace

QStringList labelsOf(const io::Question& question) {
    QStringList labels;
    for (const QString& choice : question.choices) {
        labels << io::choiceLabel(question, choice);
    }
    return labels;
}

io::CohortRequest withSampleSheet(io::CohortRequest request, const QString& path) {
    request.samples = path;
    request.sheet.clear();
    request.columns.clear();
    request.where.clear();
    request.dateOrder = io::DateOrder::Unknown;
    return request;
}

ImportChoices::ImportChoices(QWidget* parent)
    : QWidget(parent), m_form(new QFormLayout), m_counts(plainLabel()), m_names(plainLabel()), m_rowsPane(new QWidget),
      m_rows(new QTreeWidget) {
    m_counts->setObjectName("importFormat");
    m_form->setContentsMargins(0, 4, 6, 0);
    m_form->setVerticalSpacing(4);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->addRow(plainLabel(tr("Files"), TextRole::Heading));
    m_form->addRow(tr("Counts:"), m_counts);
    m_form->addRow(tr("Names:"), m_names);
    m_file = addBox("sampleSheet", tr("Sample sheet:"),
                    [this](const QString& path) { m_request = withSampleSheet(m_request, path); });
    m_sheet = addBox("worksheet", tr("Worksheet:"), [this](const QString& sheet) {
        m_request = withSampleSheet(m_request, m_request.samples);
        m_request.sheet = sheet;
    });
    m_encoding = addBox("encoding", tr("Text encoding:"), [this](const QString& name) { m_request.encoding = name; });
    m_form->addRow(plainLabel(tr("Columns"), TextRole::Heading));
    for (const io::Role role : io::valuesOf<io::Role>()) {
        m_columns[role] = addBox("column_" + io::keyOf(role), tr("%1:").arg(io::termOf(role).label),
                                 [this, role](const QString& header) { m_request.columns[role] = header; });
    }
    m_more = pushButton("moreColumns", tr("More columns"));
    m_more->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_form->addRow(QString(), m_more);
    connect(m_more, &QPushButton::clicked, this, [this] {
        m_allColumnsShown = true;
        showColumns();
    });
    m_dateOrder = addBox("dateOrder", tr("Dates such as 03/04:"), [this](const QString& order) {
        io::answer(m_request, {io::Question::Topic::DateOrder}, order);
    });
    m_unit = addBox("unit", tr("Unit, where not stated:"), [this](const QString& unit) { m_request.unit = unit; });

    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(new QWidget);
    scroll->widget()->setLayout(m_form);

    m_rows->setObjectName("importRows");
    m_rows->setAccessibleName(tr("Rows to use"));
    m_rows->setHeaderHidden(true);
    connect(m_rows, &QTreeWidget::itemChanged, this, &ImportChoices::takeRows);
    auto* rowsLayout = new QVBoxLayout(m_rowsPane);
    rowsLayout->setContentsMargins(0, 4, 0, 0);
    rowsLayout->addWidget(plainLabel(tr("Rows to use"), TextRole::Heading));
    rowsLayout->addWidget(m_rows);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroll, 2);
    layout->addWidget(m_rowsPane, 1);
}

QComboBox* ImportChoices::addBox(const QString& objectName, const QString& label,
                                 const std::function<void(const QString&)>& edit) {
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    box->setPlaceholderText(tr("Choose…"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(10);
    m_form->addRow(label, box);
    connect(box, &QComboBox::activated, this, [this, box, edit] {
        edit(box->currentData().toString());
        Q_EMIT changed(m_request);
    });
    return box;
}

void ImportChoices::addChoice(QWidget* choice) {
    m_form->addRow(choice);
}

void ImportChoices::present(const io::CohortRequest& request, const io::CohortPreview& preview,
                            const QStringList& sampleSheets) {
    m_request = request;
    QStringList formats;
    for (auto format = preview.formats.cbegin(); format != preview.formats.cend(); ++format) {
        formats << (format.value() == 1 ? format.key()
                                        : tr("%1, %2 files").arg(format.key(), QString::number(format.value())));
    }
    const QString none = tr("None");
    m_counts->setText(formats.isEmpty() ? fileNamesOf(request.counts).value(0, none) : formats.join('\n'));
    m_counts->setToolTip(plainToolTip(request.counts.mid(0, 20).join('\n')));
    const QString taxonomy = preview.cohort ? preview.cohort->taxonomy : QString();
    m_names->setText(request.names.isEmpty() ? taxonomy : QFileInfo(request.names).fileName());
    m_form->setRowVisible(m_names, !m_names->text().isEmpty());

    const QStringList files = sampleSheets.contains(request.samples) ? sampleSheets : QStringList{request.samples};
    offerValues(*m_file, files, request.samples, request.samples.isEmpty() ? QStringList{none} : fileNamesOf(files));
    offerValues(*m_sheet, preview.sheets, preview.sheet);
    offerValues(*m_encoding, io::encodingNames(), request.encoding.isEmpty() ? "utf-8" : request.encoding);
    m_form->setRowVisible(m_sheet, preview.sheets.size() > 1);
    for (const io::Role role : io::valuesOf<io::Role>()) {
        offerValues(*m_columns[role], QStringList{QString()} + preview.headers, preview.columns.value(role), {none});
    }
    showColumns();
    const io::Question dates{io::Question::Topic::DateOrder, io::keysOf<io::DateOrder>().mid(1)};
    offerValues(*m_dateOrder, dates.choices, io::keyOf(request.dateOrder), labelsOf(dates));
    m_form->setRowVisible(m_dateOrder, request.dateOrder != io::DateOrder::Unknown);
    offerValues(*m_unit, {"pM", "nM", "ng/µL"},
                request.unit.isEmpty() ? io::unitSymbol(request.defaultUnit) : request.unit);
    presentRows(preview.groups);
}

void ImportChoices::showColumns() {
    for (const io::Role role : io::valuesOf<io::Role>()) {
        const bool inUse = m_columns[role]->currentIndex() > 0 || m_request.columns.contains(role);
        const bool essential = role == io::Role::Sample || role == io::Role::Concentration ||
                               role == io::Role::TotalReads || role == io::Role::Type;
        m_form->setRowVisible(m_columns[role], m_allColumnsShown || inUse || essential);
    }
    m_form->setRowVisible(m_encoding, m_allColumnsShown || !m_request.encoding.isEmpty());
    m_form->setRowVisible(m_more, !m_allColumnsShown);
}

void ImportChoices::presentRows(const std::vector<io::ColumnValues>& groups) {
    const QSignalBlocker blocker(m_rows);
    m_rowsPane->setVisible(!groups.empty());
    if (groups != m_groups) {
        m_groups = groups;
        m_rows->clear();
        for (const io::ColumnValues& group : groups) {
            auto* column = new QTreeWidgetItem(m_rows, {group.header});
            for (const QString& value : group.values) {
                column->addChild(new QTreeWidgetItem({value.isEmpty() ? tr("(empty)") : value}));
            }
            column->setExpanded(group.values.size() <= 5);
        }
    }
    for (int column = 0; column < std::ssize(groups); ++column) {
        for (int value = 0; value < groups[column].values.size(); ++value) {
            const bool chosen = isChosenValue(m_request, groups[column].header, groups[column].values[value]);
            m_rows->topLevelItem(column)->child(value)->setCheckState(0, chosen ? Qt::Checked : Qt::Unchecked);
        }
    }
}

void ImportChoices::takeRows() {
    m_request.where.clear();
    for (int column = 0; column < std::ssize(m_groups); ++column) {
        const io::ColumnValues& group = m_groups[column];
        std::vector<io::RowCondition> ticked;
        for (int value = 0; value < group.values.size(); ++value) {
            if (m_rows->topLevelItem(column)->child(value)->checkState(0) == Qt::Checked) {
                ticked.push_back({group.header, group.values[value]});
            }
        }
        if (std::ssize(ticked) < group.values.size()) {
            m_request.where.insert(m_request.where.end(), ticked.begin(), ticked.end());
        }
    }
    Q_EMIT changed(m_request);
}

} // namespace decant::ui
