#include "ui/filtering/run_details.h"

#include "core/background/vocabulary.h"
#include "core/io/tr.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/look/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace decant::ui {

void askForRunDetails(QWidget* parent, const background::Workflow& workflow, background::Method method,
                      const std::function<void(const background::Workflow&, background::Method)>& then) {
    using background::CheckedItem;
    auto* form = new QFormLayout;
    form->addRow(plainLabel(Tr::tr("What you state here is checked against the model, beside what the files state."),
                            TextRole::Note));
    const auto addField = [form](CheckedItem item, const QString& text) {
        auto* field = new QLineEdit(text);
        field->setObjectName(io::keyOf(item));
        form->addRow(Tr::tr("%1:").arg(io::termOf(item).label), field);
        return field;
    };
    const QLineEdit* lot = addField(CheckedItem::Lot, workflow.lot);
    const QLineEdit* protocol = addField(CheckedItem::Protocol, workflow.protocol);
    const QLineEdit* classifier = addField(CheckedItem::Classifier, workflow.classifier);
    const QLineEdit* database = addField(CheckedItem::Database, workflow.database);

    auto* methods = new QComboBox;
    methods->setObjectName("method");
    methods->setAccessibleName(Tr::tr("Method"));
    methods->addItems({Tr::tr("Extended method"), Tr::tr("Published method (regression only)")});
    methods->setCurrentIndex(static_cast<int>(method));
    form->addRow(foldout("advanced", Tr::tr("Advanced"), methods));
    askForm(parent, Tr::tr("Run details"), form, Tr::tr("Filter again"), [=] {
        then({lot->text().trimmed(), protocol->text().trimmed(), classifier->text().trimmed(),
              database->text().trimmed()},
             static_cast<background::Method>(methods->currentIndex()));
    });
}

} // namespace decant::ui
