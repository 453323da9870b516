#include "ui/window/letterhead_page.h"

#include "core/io/input_error.h"
#include "core/io/tr.h"
#include "ui/common/dialogs/file_dialogs.h"
#include "ui/common/look/widgets.h"
#include "ui/report/letterhead.h"

#include <QFormLayout>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <memory>

namespace decant::ui {
namespace {

QPlainTextEdit* linesField(const QString& objectName, const QString& text, const QString& hint) {
    auto* field = new QPlainTextEdit(text);
    field->setObjectName(objectName);
    field->setPlaceholderText(hint);
    field->setTabChangesFocus(true);
    field->setMaximumHeight(5 * field->fontMetrics().lineSpacing());
    return field;
}

QLayout* logoChooser(const std::shared_ptr<QImage>& logo) {
    QLabel* preview = plainLabel({}, TextRole::Note);
    preview->setObjectName("logoPreview");
    QPushButton* choose = pushButton("chooseLogo", Tr::tr("Choose…"));
    QPushButton* remove = pushButton("removeLogo", Tr::tr("Remove"));
    const auto show = [=](const QImage& image) {
        *logo = image;
        remove->setEnabled(!image.isNull());
        preview->setPixmap(
            image.isNull() ? QPixmap()
                           : QPixmap::fromImage(image.scaled(120, 48, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    };
    show(*logo);
    QObject::connect(remove, &QPushButton::clicked, preview, [show] { show({}); });
    QObject::connect(choose, &QPushButton::clicked, preview, [=] {
        askOpenFiles(preview, Tr::tr("Choose a logo"), {}, [=](const QStringList& paths) {
            try {
                show(readLogo(paths.value(0)));
            } catch (const io::InputError& error) {
                preview->setText(error.problem().text());
            }
        });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(choose);
    row->addWidget(remove);
    row->addWidget(preview, 1);
    return row;
}

} // namespace

SettingsPage letterheadPage() {
    const Letterhead before = storedLetterhead();
    auto* name = new QLineEdit(before.name);
    name->setObjectName("letterheadName");
    name->setPlaceholderText(Tr::tr("As the model names it"));
    QPlainTextEdit* contact =
        linesField("letterheadContact", before.contact, Tr::tr("Address, telephone, accreditation"));
    QPlainTextEdit* statement =
        linesField("letterheadStatement", before.statement, Tr::tr("Printed under “Method and limits”"));
    const auto logo = std::make_shared<QImage>(before.logo);
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow(Tr::tr("&Laboratory:"), name);
    form->addRow(Tr::tr("&Contact:"), contact);
    form->addRow(Tr::tr("Logo:"), logoChooser(logo));
    form->addRow(Tr::tr("Your &statement on the test:"), statement);
    return {page, [=] {
                storeLetterhead({name->text().trimmed(), contact->toPlainText().trimmed(), *logo,
                                 statement->toPlainText().trimmed()});
            }};
}

} // namespace decant::ui
