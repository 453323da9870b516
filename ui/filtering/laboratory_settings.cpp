#include "ui/filtering/laboratory_settings.h"

#include "core/io/files/output_file.h"
#include "core/io/tr.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/common/frame/tab.h"
#include "ui/common/look/widgets.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

namespace decant::ui {
namespace {

void storeLaboratory(const StoredLaboratory& laboratory) {
    QSettings settings;
    settings.beginGroup("laboratory");
    settings.setValue("minimumReads", laboratory.minimumReads);
    settings.setValue("dirtyBlankReads", laboratory.dirtyBlankReads);
    settings.setValue("positiveControl", laboratory.positiveControl);
    settings.setValue("internalControl", laboratory.internalControl);
    settings.setValue("watchlist", laboratory.watchlist);
}

QSpinBox* readsField(const QString& objectName, qint64 reads, int least) {
    auto* field = new QSpinBox;
    field->setObjectName(objectName);
    field->setRange(least, 2'000'000'000);
    field->setGroupSeparatorShown(true);
    field->setValue(static_cast<int>(reads));
    return field;
}

QLineEdit* settingField(const QString& objectName, const QString& text, const QString& hint) {
    auto* field = new QLineEdit(text);
    field->setObjectName(objectName);
    field->setPlaceholderText(hint);
    return field;
}

QLayout* watchlistButtons(Tab& tab, QLineEdit* path) {
    QPushButton* choose = pushButton("chooseWatchlist", Tr::tr("Choose…"));
    QPushButton* copy = pushButton("copyWatchlist", Tr::tr("Save a copy of the default to edit…"));
    QObject::connect(choose, &QPushButton::clicked, path, [path] {
        askOpenFiles(path, Tr::tr("Choose a watchlist"), {},
                     [path](const QStringList& paths) { path->setText(paths.value(0)); });
    });
    QObject::connect(copy, &QPushButton::clicked, path, [&tab, path] {
        askSaveFile(path, Tr::tr("Save the default watchlist"), "watchlist", {Tr::tr("Tab-separated text (*.tsv)")},
                    [&tab, path](const QString& file) {
                        tab.writeExport({file}, [file](const numerics::Progress&) {
                            io::writeFile(file, background::defaultWatchlistFile());
                        });
                        path->setText(file);
                    });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(choose);
    row->addWidget(copy);
    row->addStretch();
    return row;
}

} // namespace

background::LabSettings StoredLaboratory::load() const {
    background::LabSettings settings{minimumReads,
                                     dirtyBlankReads,
                                     background::typedOrganisms(positiveControl),
                                     {},
                                     watchlist.isEmpty() ? background::defaultWatchlist()
                                                         : background::readWatchlist(watchlist)};
    if (!internalControl.isEmpty()) {
        settings.internalControl = background::typedOrganism(internalControl);
    }
    return settings;
}

StoredLaboratory storedLaboratory() {
    QSettings settings;
    settings.beginGroup("laboratory");
    return {settings.value("minimumReads", background::defaultMinimumReads).toLongLong(),
            settings.value("dirtyBlankReads", background::defaultDirtyBlankReads).toLongLong(),
            settings.value("positiveControl").toString(), settings.value("internalControl").toString(),
            settings.value("watchlist").toString()};
}

SettingsPage laboratoryPage(Tab& tab, const std::function<void()>& changed) {
    const StoredLaboratory before = storedLaboratory();
    QSpinBox* minimum = readsField("minimumReads", before.minimumReads, 0);
    QSpinBox* blank = readsField("dirtyBlankReads", before.dirtyBlankReads, 1);
    QLineEdit* positive =
        settingField("positiveControl", before.positiveControl, Tr::tr("Taxids or names, between semicolons"));
    QLineEdit* internal = settingField("internalControl", before.internalControl,
                                       Tr::tr("A taxid or name; a sample without it is invalid"));
    QLineEdit* watchlist = settingField("watchlist", before.watchlist, Tr::tr("The default list"));
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow(Tr::tr("&Minimum total reads of a sample:"), minimum);
    form->addRow(Tr::tr("Reads that make a &blank dirty:"), blank);
    form->addRow(Tr::tr("&Positive control’s organisms:"), positive);
    form->addRow(Tr::tr("&Internal control:"), internal);
    form->addRow(Tr::tr("&Watchlist:"), watchlist);
    form->addRow(QString(), watchlistButtons(tab, watchlist));
    form->addRow(QString(), plainLabel(Tr::tr("The default list is model-labelled. Review it before clinical use."),
                                       TextRole::Note));
    return {page, [=] {
                const StoredLaboratory after{minimum->value(), blank->value(), positive->text().trimmed(),
                                             internal->text().trimmed(), watchlist->text().trimmed()};
                if (after != before) {
                    storeLaboratory(after);
                    changed();
                }
            }};
}

} // namespace decant::ui
