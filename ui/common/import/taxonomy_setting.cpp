#include "ui/common/import/taxonomy_setting.h"

#include "core/io/files/output_file.h"
#include "core/io/taxonomy/taxonomy.h"
#include "core/io/tr.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/common/frame/job_runner.h"
#include "ui/common/look/widgets.h"

#include <QDir>
#include <QFile>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

namespace decant::ui {
namespace {

constexpr auto taxdumpKey = "taxdump";

QString packedTaxonomyPath() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/laboratory.decant-taxonomy";
}

void storeTaxdump(const QString& folder) {
    QSettings().setValue(taxdumpKey, folder);
    useStoredTaxonomy();
}

} // namespace

SettingsPage taxonomyPage(JobRunner& jobs) {
    auto* folder = new QLineEdit(QSettings().value(taxdumpKey).toString());
    folder->setObjectName(taxdumpKey);
    folder->setPlaceholderText(Tr::tr("None: the built-in taxonomy is used"));
    folder->setClearButtonEnabled(true);
    QPushButton* choose = pushButton("chooseTaxdump", Tr::tr("Choose a folder…"));
    choose->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow(
        plainLabel(Tr::tr("Decant names organisms by a built-in copy of NCBI's taxonomy. If your classifier's "
                          "database is newer, unpack NCBI's taxdump.tar.gz and choose its folder. Decant keeps "
                          "its own copy, and saved analyses keep their names."),
                   TextRole::Note));
    form->addRow(Tr::tr("Newer ta&xdump:"), folder);
    form->addRow(QString(), choose);
    QObject::connect(choose, &QPushButton::clicked, page, [page, folder] {
        askFolder(page, Tr::tr("Choose an NCBI taxdump"), [folder](const QString& path) {
            folder->setText(QDir::toNativeSeparators(path));
            // The same folder may hold a newer dump.
            folder->setModified(true);
        });
    });
    return {page, [folder, &jobs] {
                const QString path = folder->text().trimmed();
                if (path.isEmpty()) {
                    storeTaxdump({});
                    QFile::remove(packedTaxonomyPath());
                } else if (folder->isModified() || path != QSettings().value(taxdumpKey).toString()) {
                    jobs.run(
                        {.title = Tr::tr("Reading the taxonomy…"), .lane = "taxonomy", .writes = true},
                        [path](const numerics::Progress& progress) {
                            io::writeFile(packedTaxonomyPath(), io::Taxonomy::read(path, progress).packed());
                        },
                        [path] { storeTaxdump(path); });
                }
            }};
}

void useStoredTaxonomy() {
    io::useTaxonomy(QSettings().value(taxdumpKey).toString().isEmpty() ? QString() : packedTaxonomyPath());
}

} // namespace decant::ui
