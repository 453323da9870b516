#include "ui/common/dialogs/file_dialogs.h"

#include "core/io/files/output_file.h"
#include "core/io/tr.h"

#include <QFileDialog>
#include <QSettings>

namespace decant::ui {
namespace {

constexpr auto lastFolderKey = "lastFolder";
constexpr auto laboratoryFolderKey = "laboratoryFolder";

QFileDialog* fileDialog(QWidget* parent, const QString& title, const std::function<void(const QStringList&)>& then) {
    auto* dialog = new QFileDialog(parent, title, QSettings().value(lastFolderKey, QDir::homePath()).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, then] {
        const QStringList paths = dialog->selectedFiles();
        QSettings().setValue(lastFolderKey, QFileInfo(paths.value(0)).path());
        then(paths);
    });
    return dialog;
}

QString suffixOf(const QString& filter) {
    return filter.section("*.", 1, 1).section(')', 0, 0).trimmed();
}

} // namespace

void askOpenFiles(QWidget* parent, const QString& title, const QStringList& filters,
                  const std::function<void(const QStringList&)>& then) {
    QFileDialog* dialog = fileDialog(parent, title, then);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setNameFilters(filters + QStringList{Tr::tr("All files (*)")});
    dialog->open();
}

void askFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& then) {
    // While "run12" is typed, Qt's own dialog selects "run1" on the way and keeps both. The longest is what was meant.
    QFileDialog* dialog = fileDialog(parent, title, [then](const QStringList& paths) {
        const QString folder =
            *std::max_element(paths.begin(), paths.end(), [](auto& a, auto& b) { return a.size() < b.size(); });
        QSettings().setValue(lastFolderKey, folder);
        then(folder);
    });
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

void askSaveFile(QWidget* parent, const QString& title, const QString& suggestedName, const QStringList& filters,
                 const std::function<void(const QString&)>& then) {
    QFileDialog* dialog = fileDialog(parent, title, [then](const QStringList& paths) { then(paths.front()); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    if (const QString laboratory = laboratoryFolder();
        !laboratory.isEmpty() && (filters.contains(modelFileFilter()) || filters.contains(analysisFileFilter())) &&
        !(dialog->directory().absolutePath() + '/').startsWith(laboratory + '/')) {
        dialog->setDirectory(laboratory);
    }
    const QString suffix = suffixOf(filters.value(0));
    dialog->setDefaultSuffix(suffix);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog](const QString& filter) { dialog->setDefaultSuffix(suffixOf(filter)); });
    const QString name = io::safeFileNames({suggestedName}).front();
    dialog->selectFile(suffix.isEmpty() || name.endsWith('.' + suffix) ? name : name + '.' + suffix);
    dialog->open();
}

QString laboratoryFolder() {
    return QSettings().value(laboratoryFolderKey).toString();
}

void setLaboratoryFolder(const QString& folder) {
    QSettings().setValue(laboratoryFolderKey, folder);
}

QString modelFileFilter() {
    return Tr::tr("Decant model (*.decant-model)");
}

QString analysisFileFilter() {
    return Tr::tr("Decant analysis (*.decant)");
}

} // namespace decant::ui
