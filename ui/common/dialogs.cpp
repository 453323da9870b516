#include "ui/common/dialogs.h"

#include "core/io/output_file.h"
#include "core/io/tr.h"
#include "ui/common/widgets.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>
#include <QVBoxLayout>

namespace decant::ui {
namespace {

constexpr auto lastFolderKey = "lastFolder";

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
        then(*std::max_element(paths.begin(), paths.end(), [](auto& a, auto& b) { return a.size() < b.size(); }));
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
    const QString suffix = suffixOf(filters.value(0));
    dialog->setDefaultSuffix(suffix);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog](const QString& filter) { dialog->setDefaultSuffix(suffixOf(filter)); });
    const QString name = io::safeFileNames({suggestedName}).front();
    dialog->selectFile(suffix.isEmpty() || name.endsWith('.' + suffix) ? name : name + '.' + suffix);
    dialog->open();
}

QDialog* askForm(QWidget* parent, const QString& title, QLayout* form, const QString& acceptLabel,
                 const std::function<void()>& then, const std::function<bool()>& isComplete) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(480);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->button(QDialogButtonBox::Ok);
    accept->setObjectName("accept");
    accept->setText(acceptLabel.isEmpty() ? accept->text() : acceptLabel);
    auto* layout = new QVBoxLayout(dialog);
    layout->setSpacing(12);
    layout->addLayout(form, 1);
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent, then);
    if (isComplete) {
        const auto check = [accept, isComplete] { accept->setEnabled(isComplete()); };
        for (const QLineEdit* line : dialog->findChildren<QLineEdit*>()) {
            QObject::connect(line, &QLineEdit::textChanged, accept, check);
        }
        check();
    }
    dialog->open();
    return dialog;
}

void askText(QWidget* parent, const QString& title, const QString& question,
             const std::function<void(const QString&)>& then, const QString& suggestion) {
    auto* answer = new QLineEdit(suggestion);
    answer->setObjectName("answer");
    answer->setAccessibleName(question);
    answer->selectAll();
    auto* form = new QVBoxLayout;
    form->addWidget(plainLabel(question));
    form->addWidget(answer);
    askForm(
        parent, title, form, {}, [answer, then] { then(answer->text().trimmed()); },
        [answer] { return !answer->text().trimmed().isEmpty(); });
}

void askToConfirm(QWidget* parent, const QString& title, const QString& question, const QString& acceptLabel,
                  const std::function<void()>& then) {
    auto* form = new QVBoxLayout;
    form->addWidget(plainLabel(question));
    askForm(parent, title, form, acceptLabel, then);
}

void askToReplace(QWidget* parent, const QStringList& paths, const std::function<void()>& then) {
    QStringList existing = paths;
    existing.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (existing.isEmpty()) {
        then();
        return;
    }
    constexpr int mostNamed = 5;
    const QString named = QDir::toNativeSeparators(existing.mid(0, mostNamed).join('\n'));
    askToConfirm(parent, Tr::tr("Replace files"),
                 Tr::tr("This would replace %n existing file(s):", nullptr, static_cast<int>(existing.size())) +
                     "\n\n" + named + (existing.size() > mostNamed ? "\n…" : ""),
                 Tr::tr("Replace"), then);
}

} // namespace decant::ui
