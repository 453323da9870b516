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

#include <array>

namespace decant::ui {
namespace {

constexpr std::array classesWithThresholds{io::OrganismClass::Bacterium, io::OrganismClass::Virus,
                                           io::OrganismClass::Fungus, io::OrganismClass::Parasite};

QString thresholdKey(io::OrganismClass organisms) {
    return "threshold_" + io::keyOf(organisms);
}

void storeLaboratory(const StoredLaboratory& laboratory) {
    QSettings settings;
    settings.beginGroup("laboratory");
    settings.setValue("minimumReads", laboratory.minimumReads);
    settings.setValue("dirtyBlankReads", laboratory.dirtyBlankReads);
    settings.setValue("positiveControl", laboratory.positiveControl);
    settings.setValue("internalControl", laboratory.internalControl);
    settings.setValue("watchlist", laboratory.watchlist);
    for (const io::OrganismClass organisms : classesWithThresholds) {
        settings.setValue(thresholdKey(organisms), laboratory.thresholds[organisms]);
    }
}

QSpinBox* readsField(const QString& objectName, qint64 reads, int least) {
    auto* field = new QSpinBox;
    field->setObjectName(objectName);
    field->setRange(least, 2'000'000'000);
    field->setGroupSeparatorShown(true);
    field->setValue(static_cast<int>(reads));
    return field;
}

} // namespace

QLineEdit* settingField(const QString& objectName, const QString& text, const QString& hint) {
    auto* field = new QLineEdit(text);
    field->setObjectName(objectName);
    field->setPlaceholderText(hint);
    field->setMinimumWidth(field->fontMetrics().horizontalAdvance(hint) + 16);
    return field;
}

QLayout* fileRow(QLineEdit* path, QPushButton* further) {
    QPushButton* choose = pushButton(path->objectName() + "Choose", Tr::tr("Choose…"));
    QObject::connect(choose, &QPushButton::clicked, path, [path] {
        askOpenFiles(path, Tr::tr("Choose a list"), {},
                     [path](const QStringList& paths) { path->setText(paths.value(0)); });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(path, 1);
    row->addWidget(choose);
    row->addWidget(further);
    return row;
}

QPushButton* copyButton(Tab& tab, QLineEdit* path, QByteArray (*defaultFile)()) {
    QPushButton* copy = pushButton(path->objectName() + "Copy", Tr::tr("Save a copy to edit…"));
    QObject::connect(copy, &QPushButton::clicked, path, [&tab, path, defaultFile] {
        askSaveFile(path, Tr::tr("Save the default list"), path->objectName(), {Tr::tr("Tab-separated text (*.tsv)")},
                    [&tab, path, defaultFile](const QString& file) {
                        tab.writeExport({file}, [file, defaultFile](const numerics::Progress&) {
                            io::writeFile(file, defaultFile());
                        });
                        path->setText(file);
                    });
    });
    return copy;
}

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
    for (const io::OrganismClass organisms : classesWithThresholds) {
        if (thresholds[organisms] != background::defaultReadThreshold) {
            settings.thresholds.push_back({organisms, thresholds[organisms]});
        }
    }
    return settings;
}

StoredLaboratory storedLaboratory() {
    QSettings settings;
    settings.beginGroup("laboratory");
    StoredLaboratory stored{settings.value("minimumReads", background::defaultMinimumReads).toLongLong(),
                            settings.value("dirtyBlankReads", background::defaultDirtyBlankReads).toLongLong(),
                            settings.value("positiveControl").toString(), settings.value("internalControl").toString(),
                            settings.value("watchlist").toString()};
    for (const io::OrganismClass organisms : classesWithThresholds) {
        stored.thresholds[organisms] =
            settings.value(thresholdKey(organisms), background::defaultReadThreshold).toLongLong();
    }
    return stored;
}

SettingsPage laboratoryPage(Tab& tab, const std::function<void()>& changed) {
    const StoredLaboratory before = storedLaboratory();
    QSpinBox* minimum = readsField("minimumReads", before.minimumReads, 0);
    QSpinBox* blank = readsField("dirtyBlankReads", before.dirtyBlankReads, 1);
    QLineEdit* positive =
        settingField("positiveControl", before.positiveControl, Tr::tr("Taxids or names, between semicolons"));
    QLineEdit* internal = settingField("internalControl", before.internalControl,
                                       Tr::tr("A taxid or name; a sample without it is invalid"));
    QLineEdit* watchlist =
        settingField("watchlist", before.watchlist, Tr::tr("The default list, which is model-labelled"));
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow(Tr::tr("&Minimum total reads of a sample:"), minimum);
    form->addRow(Tr::tr("Reads that make a &blank dirty:"), blank);
    form->addRow(Tr::tr("&Positive control’s organisms:"), positive);
    form->addRow(Tr::tr("&Internal control:"), internal);
    form->addRow(Tr::tr("Watchlist:"),
                 fileRow(watchlist, copyButton(tab, watchlist, background::defaultWatchlistFile)));
    QMap<io::OrganismClass, QSpinBox*> thresholds;
    for (const io::OrganismClass organisms : classesWithThresholds) {
        thresholds[organisms] = readsField(thresholdKey(organisms), before.thresholds[organisms], 1);
        form->addRow(Tr::tr("Fewest reads for Detected, %1:").arg(io::termOf(organisms).label.toLower()),
                     thresholds[organisms]);
    }
    return {page, [=] {
                StoredLaboratory after{minimum->value(), blank->value(), positive->text().trimmed(),
                                       internal->text().trimmed(), watchlist->text().trimmed()};
                for (const io::OrganismClass organisms : classesWithThresholds) {
                    after.thresholds[organisms] = thresholds[organisms]->value();
                }
                if (after != before) {
                    storeLaboratory(after);
                    changed();
                }
            }};
}

} // namespace decant::ui
