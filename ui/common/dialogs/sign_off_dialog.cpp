#include "ui/common/dialogs/sign_off_dialog.h"

#include "core/io/tr.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/dialogs/reviewer.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QRadioButton>
#include <QSet>
#include <QVBoxLayout>
#include <algorithm>

namespace decant::ui {
namespace {

struct SigningChoice {
    QString objectName;
    QString text;
    review::SigningOffer offer;
    bool signedByReviewer = false; ///< The stored name gave a first signature, so it cannot give the second.
};

auto offerOf(const std::vector<SigningChoice>& choices, const QStringList& samples) {
    return std::find_if(choices.begin(), choices.end(),
                        [wanted = QSet<QString>(samples.begin(), samples.end())](const SigningChoice& choice) {
                            return QSet<QString>(choice.offer.samples.begin(), choice.offer.samples.end()) == wanted;
                        });
}

std::vector<SigningChoice> signingChoices(const review::Document& document, const QStringList& chosen,
                                          const std::vector<SampleSet>& sets) {
    QStringList open;
    QStringList signedOnce;
    for (const QString& sample : document.samples()) {
        const review::Signatures signatures = document.review().signatures(sample);
        if (!signatures.second) {
            (signatures.first ? signedOnce : open) << sample;
        }
    }
    std::vector<SigningChoice> choices;
    const auto add = [&](const QString& objectName, const QString& text, const QStringList& samples, bool second) {
        if (!samples.isEmpty() && offerOf(choices, samples) == choices.cend()) {
            choices.push_back({objectName, text, document.offerToSign(samples, second),
                               document.review().firstSignedBy(reviewerName(), samples).has_value()});
        }
    };
    const auto chosenAmong = [own = document.review().withTheirGroups(chosen)](QStringList samples) {
        samples.removeIf([&](const QString& sample) { return !own.contains(sample); });
        return samples;
    };
    const auto named = [](const QStringList& samples) {
        return samples.size() <= 3 ? samples.join(" + ")
                                   : Tr::tr("the %n chosen sample(s)", nullptr, static_cast<int>(samples.size()));
    };
    add("signCurrent", Tr::tr("Sign %1").arg(named(chosenAmong(open))), chosenAmong(open), false);
    add("countersignCurrent", Tr::tr("Sign %1 as second reviewer").arg(named(chosenAmong(signedOnce))),
        chosenAmong(signedOnce), true);
    for (const SampleSet& set : sets) {
        add(set.objectName, set.text, set.samples, false);
    }
    add("signAll", Tr::tr("Sign the %n unsigned sample(s)", nullptr, static_cast<int>(open.size())), open, false);
    add("countersignAll",
        Tr::tr("Sign the %n signed sample(s) as second reviewer", nullptr, static_cast<int>(signedOnce.size())),
        signedOnce, true);
    return choices;
}

} // namespace

QDialog* askForSignature(QWidget* parent, const review::Document& document, const QStringList& chosen,
                         const std::vector<SampleSet>& sets,
                         const std::function<void(const review::SigningOffer&, const QString&)>& then) {
    const std::vector<SigningChoice> choices = signingChoices(document, chosen, sets);
    auto* form = new QVBoxLayout;
    if (choices.empty()) {
        form->addWidget(plainLabel(Tr::tr("Every sample has both signatures.")));
        return showDialog(parent, Tr::tr("Sign off"), form, {480, 0});
    }
    auto* table = new TableView("signing", Tr::tr("What you sign"));
    table->setMinimumSize(1060, 260);
    table->findChild<QLineEdit*>("search")->hide(); // No row may be hidden from the signer.
    table->setWrapping(true);
    QLabel* remark = plainLabel({}, TextRole::Heading);
    remark->setObjectName("signingRemark");
    auto* confirmed = new QCheckBox(Tr::tr("I have &read the undecided rows, and sign them as they are"));
    confirmed->setObjectName("confirmUndecided");
    auto* name = new QLineEdit;
    name->setObjectName("answer");
    auto* group = new QButtonGroup(form);

    form->addWidget(plainLabel(
        Tr::tr("Signing saves the analysis and locks these samples. A later change is recorded as an amendment.")));
    for (const SigningChoice& choice : choices) {
        auto* button = new QRadioButton(plainCaption(choice.text));
        button->setObjectName(choice.objectName);
        group->addButton(button, static_cast<int>(group->buttons().size()));
        form->addWidget(button);
    }
    auto* nameRow = new QFormLayout;
    nameRow->addRow(Tr::tr("Your &name:"), name);
    form->addWidget(table, 1);
    form->addWidget(remark);
    form->addWidget(confirmed);
    form->addLayout(nameRow);
    form->addWidget(
        plainLabel(Tr::tr("Decant records this name and the time. It does not check who you are."), TextRole::Note));

    const auto isComplete = [choices, group, confirmed, name] {
        return group->checkedId() >= 0 && !name->text().trimmed().isEmpty() &&
               (choices.at(group->checkedId()).offer.summary.undecided == 0 || confirmed->isChecked());
    };
    QDialog* dialog = askForm(
        parent, Tr::tr("Sign off"), form, Tr::tr("Sign"),
        [choices, group, name, then] { then(choices.at(group->checkedId()).offer, name->text().simplified()); },
        isComplete);
    QObject::connect(group, &QButtonGroup::idToggled, dialog, [=](int index, bool chosen) {
        if (!chosen) {
            return;
        }
        const review::SigningSummary& summary = choices.at(index).offer.summary;
        table->setTable(summary.table);
        remark->setText(summary.remark);
        remark->setVisible(!summary.remark.isEmpty());
        confirmed->setChecked(false);
        confirmed->setVisible(summary.undecided > 0);
        if (!name->isModified()) {
            name->setText(choices.at(index).signedByReviewer ? QString() : reviewerName());
        }
    });

    const auto preferred = std::find_if(sets.begin(), sets.end(),
                                        [](const SampleSet& set) { return set.preferred && !set.samples.isEmpty(); });
    group
        ->button(preferred == sets.end() ? 0 : static_cast<int>(offerOf(choices, preferred->samples) - choices.begin()))
        ->setChecked(true);
    name->setFocus();
    return dialog;
}

} // namespace decant::ui
