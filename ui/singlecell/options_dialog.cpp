#include "ui/singlecell/options_dialog.h"

#include "core/io/tr.h"
#include "core/plate/plate_words.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/common/look/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSettings>

#include <memory>

namespace decant::ui {
namespace {

constexpr auto krakenDatabaseKey = "kraken/database";
constexpr auto krakenProgramKey = "kraken/program";

enum class PathKind { File, Folder, FileOrFolder };

void addTextRow(QFormLayout* form, const QString& objectName, const QString& title, const QString& hint, QString& value,
                std::optional<PathKind> kind = {}) {
    auto* edit = new QLineEdit(value);
    edit->setObjectName(objectName);
    edit->setAccessibleName(title);
    edit->setPlaceholderText(hint);
    edit->setClearButtonEnabled(true);
    edit->setMinimumWidth(380);
    QObject::connect(edit, &QLineEdit::textChanged, edit, [&value](const QString& text) { value = text.trimmed(); });
    auto* row = new QHBoxLayout;
    row->addWidget(edit, 1);
    const auto show = [edit](const QString& path) { edit->setText(QDir::toNativeSeparators(path)); };
    const auto addButton = [&](const QString& text, const std::function<void()>& ask) {
        QPushButton* button = pushButton(objectName + QString::number(row->count()), text);
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, edit, ask);
        row->addWidget(button);
    };
    if (kind && kind != PathKind::Folder) {
        addButton(Tr::tr("File…"),
                  [=] { askOpenFiles(edit, title, {}, [show](const QStringList& paths) { show(paths.first()); }); });
    }
    if (kind && kind != PathKind::File) {
        addButton(Tr::tr("Folder…"), [=] { askFolder(edit, title, show); });
    }
    form->addRow(title, row);
}

QDoubleSpinBox* parameterField(const singlecell::published::Parameter& parameter,
                               singlecell::published::Options& options) {
    const bool whole = parameter.member.index() == 0;
    auto* field = new QDoubleSpinBox;
    field->setObjectName(parameter.key);
    field->setToolTip(parameter.help);
    field->setDecimals(whole ? 0 : 2);
    field->setSingleStep(parameter.greatest <= 1 ? 0.05 : 1);
    field->setRange(parameter.zeroIsAutomatic ? 0 : parameter.least, parameter.greatest);
    field->setSpecialValueText(parameter.zeroIsAutomatic ? Tr::tr("Automatic") : QString());
    field->setValue(parameter.valueIn(options));
    QObject::connect(field, &QDoubleSpinBox::valueChanged, field, [parameter, &options](double value) {
        const double allowed = value == 0 && parameter.zeroIsAutomatic ? 0 : std::max(value, parameter.least);
        std::visit(
            [&]<typename Number>(Number singlecell::published::Options::*member) {
                options.*member = static_cast<Number>(allowed);
            },
            parameter.member);
    });
    QObject::connect(field, &QDoubleSpinBox::editingFinished, field,
                     [parameter, &options, field] { field->setValue(parameter.valueIn(options)); });
    return field;
}

QWidget* advancedOptions(singlecell::Settings& settings) {
    auto* content = new QWidget;
    auto* columns = new QHBoxLayout(content);
    const std::array forms{new QFormLayout, new QFormLayout};
    auto* method = new QComboBox;
    method->setObjectName("method");
    method->addItems({plate::termOf(singlecell::ScreenMethod::Extended).label,
                      plate::termOf(singlecell::ScreenMethod::Published).label});
    method->setCurrentIndex(static_cast<int>(settings.method));
    QObject::connect(method, &QComboBox::currentIndexChanged, method,
                     [&settings](int index) { settings.method = static_cast<singlecell::ScreenMethod>(index); });
    forms[0]->addRow(Tr::tr("Method"), method);
    for (const singlecell::published::Parameter& parameter : singlecell::published::parameters()) {
        forms[forms[0]->rowCount() < 6 ? 0 : 1]->addRow(parameter.title, parameterField(parameter, settings.published));
    }
    auto* seed = new QLineEdit(QString::number(settings.published.seed));
    seed->setObjectName("seed");
    seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), seed));
    QObject::connect(seed, &QLineEdit::textChanged, seed,
                     [&settings](const QString& text) { settings.published.seed = text.toULongLong(); });
    forms[1]->addRow(Tr::tr("Seed"), seed);
    columns->addLayout(forms[0], 1);
    columns->addSpacing(16);
    columns->addLayout(forms[1], 1);
    return content;
}

void addKrakenRows(QFormLayout* form, singlecell::taxonomy::KrakenOptions& kraken) {
    addTextRow(form, "krakenDatabase", Tr::tr("Kraken 2 database"),
               Tr::tr("The folder with hash.k2d; it is remembered"), kraken.database, PathKind::Folder);
    addTextRow(form, "krakenProgram", Tr::tr("Kraken 2 program"), Tr::tr("kraken2, from the search path"),
               kraken.program, PathKind::File);
}

void remember(const singlecell::taxonomy::KrakenOptions& kraken) {
    QSettings stored;
    stored.setValue(krakenDatabaseKey, kraken.database);
    stored.setValue(krakenProgramKey, kraken.program);
}

} // namespace

singlecell::taxonomy::KrakenOptions rememberedKraken() {
    const QSettings stored;
    return {stored.value(krakenDatabaseKey).toString(), stored.value(krakenProgramKey).toString()};
}

SettingsPage krakenSettingsPage() {
    const auto kraken = std::make_shared<singlecell::taxonomy::KrakenOptions>(rememberedKraken());
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow(plainLabel(Tr::tr("With a database, Kraken 2 labels the contigs of each plate that you screen."),
                            TextRole::Note));
    addKrakenRows(form, *kraken);
    return {page, [kraken] { remember(*kraken); }};
}

void askScreeningOptions(QWidget* parent, const singlecell::Settings& current, const QString& acceptLabel,
                         const std::function<void(const singlecell::Settings&)>& then) {
    // The fields write into these, which the dialog keeps alive through `accept`.
    const auto settings = std::make_shared<singlecell::Settings>(current);
    settings->kraken = rememberedKraken();
    const QString shownLabels =
        current.labelFiles.size() > 1 ? Tr::tr("%1 files").arg(current.labelFiles.size()) : current.labelFiles.value(0);
    const auto labels = std::make_shared<QString>(shownLabels);
    auto* form = new QFormLayout;
    form->addRow(plainLabel(Tr::tr("Screening needs none of these. Taxon labels help to separate near relatives."),
                            TextRole::Note));
    addTextRow(form, "wellSheet", Tr::tr("Sample sheet"), Tr::tr("Wells, no-template controls and target taxa"),
               settings->sheet.path, PathKind::File);
    addTextRow(form, "control", Tr::tr("No-template control"), Tr::tr("The assembly of one that is not on the plate"),
               settings->control, PathKind::File);
    addKrakenRows(form, settings->kraken);
    addTextRow(form, "labelFiles", Tr::tr("Or import labels"),
               Tr::tr("Kraken 2's output, or tables of contig and taxon"), *labels, PathKind::FileOrFolder);
    addTextRow(form, "targetTaxon", Tr::tr("Target taxon"),
               Tr::tr("The cell's name, a pattern such as Prochloro*, or a taxid"), settings->targetTaxon);
    form->addRow(foldout("screeningAdvanced", Tr::tr("Advanced"), advancedOptions(*settings)));
    const auto accept = [settings, labels, shownLabels, then] {
        if (*labels != shownLabels) {
            settings->labelFiles = labels->isEmpty() ? QStringList() : QStringList{*labels};
        }
        remember(settings->kraken);
        then(*settings);
    };
    askForm(parent, Tr::tr("Screening options"), form, acceptLabel, accept)
        ->layout()
        ->setSizeConstraint(QLayout::SetFixedSize);
}

} // namespace decant::ui
