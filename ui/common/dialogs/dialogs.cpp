#include "ui/common/dialogs/dialogs.h"

#include "core/io/quoting.h"
#include "core/io/tr.h"
#include "ui/common/look/widgets.h"

#include <QAbstractButton>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QScreen>
#include <QVBoxLayout>

namespace decant::ui {
namespace {

QDialog* dialogOf(QWidget* parent, const QString& title, QLayout* content, QDialogButtonBox* buttons) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* layout = new QVBoxLayout(dialog);
    layout->setSpacing(12);
    layout->addLayout(content, 1);
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return dialog;
}

} // namespace

void resizeWithinScreen(QDialog& dialog, QSize size) {
    dialog.resize(size.boundedTo(0.9 * dialog.parentWidget()->screen()->availableSize()));
}

QDialog* showDialog(QWidget* parent, const QString& title, QLayout* content, QSize size) {
    QDialog* dialog = dialogOf(parent, title, content, new QDialogButtonBox(QDialogButtonBox::Close));
    resizeWithinScreen(*dialog, size);
    dialog->open();
    return dialog;
}

QDialog* askForm(QWidget* parent, const QString& title, QLayout* form, const QString& acceptLabel,
                 const std::function<void()>& then, const std::function<bool()>& isComplete) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QDialog* dialog = dialogOf(parent, title, form, buttons);
    dialog->setMinimumWidth(480);
    QPushButton* accept = buttons->button(QDialogButtonBox::Ok);
    accept->setObjectName("accept");
    accept->setText(acceptLabel.isEmpty() ? accept->text() : acceptLabel);
    QObject::connect(dialog, &QDialog::accepted, parent, then);
    if (isComplete) {
        const auto check = [accept, isComplete] { accept->setEnabled(isComplete()); };
        for (const QLineEdit* line : dialog->findChildren<QLineEdit*>()) {
            QObject::connect(line, &QLineEdit::textChanged, accept, check);
        }
        for (const QAbstractButton* button : dialog->findChildren<QAbstractButton*>()) {
            QObject::connect(button, &QAbstractButton::toggled, accept, check);
        }
        check();
    }
    // Wrapped text would otherwise be given the height that it needs at a lesser width.
    const int width = std::max(dialog->minimumWidth(), dialog->sizeHint().width());
    dialog->resize(width, dialog->hasHeightForWidth() ? dialog->heightForWidth(width) : dialog->sizeHint().height());
    dialog->open();
    return dialog;
}

void askText(QWidget* parent, const QString& title, const QString& question,
             const std::function<void(const QString&)>& then) {
    auto* answer = new QLineEdit;
    answer->setObjectName("answer");
    answer->setAccessibleName(question);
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

void askToSave(QWidget* parent, const QString& question, const std::function<void()>& save,
               const std::function<void()>& discard) {
    auto* box = new QMessageBox(QMessageBox::Question, Tr::tr("Unsaved work"), question,
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::Save);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(box, &QDialog::finished, parent, [save, discard](int answer) {
        if (answer == QMessageBox::Save) {
            save();
        } else if (answer == QMessageBox::Discard) {
            discard();
        }
    });
    box->open();
}

void askToUntick(QWidget* parent, const QString& title, const QString& question, const QStringList& paths,
                 const QStringList& unticked, const std::function<void(const QStringList&)>& then) {
    auto* list = new QListWidget;
    list->setObjectName("files");
    list->setAccessibleName(question);
    list->setTextElideMode(Qt::ElideLeft);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const QString& path : paths) {
        (new QListWidgetItem(QDir::toNativeSeparators(path), list))
            ->setCheckState(unticked.contains(path) ? Qt::Unchecked : Qt::Checked);
    }
    auto* form = new QVBoxLayout;
    form->addWidget(plainLabel(question));
    form->addWidget(list, 1);
    askForm(parent, title, form, {}, [list, paths, then] {
        QStringList left;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Unchecked) {
                left << paths[row];
            }
        }
        then(left);
    });
}

void askToReplace(QWidget* parent, const QStringList& paths, const std::function<void()>& then) {
    QStringList existing = paths;
    existing.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (existing.isEmpty()) {
        then();
        return;
    }
    constexpr int mostNamed = 5;
    const QString named = QDir::toNativeSeparators(io::someOf(existing, mostNamed, "\n"));
    askToConfirm(
        parent, Tr::tr("Replace files"),
        Tr::tr("This would replace or remove %n existing file(s):", nullptr, static_cast<int>(existing.size())) +
            "\n\n" + named,
        Tr::tr("Replace"), then);
}

} // namespace decant::ui
