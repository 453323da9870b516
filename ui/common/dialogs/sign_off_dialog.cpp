#include "ui/common/dialogs/sign_off_dialog.h"

#include "core/io/tr.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/dialogs/reviewer.h"
#include "ui/common/look/widgets.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QLineEdit>
#include <QRadioButton>

namespace decant::ui {
namespace {

struct SigningChoice {
    QString objectName;
    QString text;
    Signing signing;
};

std::vector<SigningChoice> signingChoices(const review::Review& review, const QStringList& samples,
                                          const QString& current) {
    QStringList open;
    QStringList signedOnce;
    for (const QString& sample : samples) {
        const review::Signatures signatures = review.signatures(sample);
        if (!signatures.second) {
            (signatures.first ? signedOnce : open) << sample;
        }
    }
    std::vector<SigningChoice> choices;
    if (open.contains(current)) {
        choices.push_back({"signCurrent", Tr::tr("Sign %1").arg(current), {{current}}});
    }
    if (signedOnce.contains(current)) {
        choices.push_back(
            {"countersignCurrent", Tr::tr("Sign %1 as second reviewer").arg(current), {{current}, {}, true}});
    }
    if (!open.isEmpty() && open != QStringList{current}) {
        choices.push_back(
            {"signAll", Tr::tr("Sign the %n unsigned sample(s)", nullptr, static_cast<int>(open.size())), {open}});
    }
    if (!signedOnce.isEmpty() && signedOnce != QStringList{current}) {
        choices.push_back(
            {"countersignAll",
             Tr::tr("Sign the %n signed sample(s) as second reviewer", nullptr, static_cast<int>(signedOnce.size())),
             {signedOnce, {}, true}});
    }
    return choices;
}

} // namespace

void askForSignature(QWidget* parent, const review::Review& review, const QStringList& samples, const QString& current,
                     const std::function<QString(const QStringList&)>& remark,
                     const std::function<void(const Signing&)>& then) {
    const std::vector<SigningChoice> choices = signingChoices(review, samples, current);
    auto* form = new QFormLayout;
    form->addRow(plainLabel(choices.empty()
                                ? Tr::tr("Every sample has both signatures.")
                                : Tr::tr("Signing locks a sample. A later change is recorded as an amendment.")));
    QLabel* open = plainLabel({}, TextRole::Heading);
    open->setObjectName("signingRemark");
    open->setMinimumHeight(2 * open->fontMetrics().lineSpacing());
    auto* group = new QButtonGroup(form);
    for (const SigningChoice& choice : choices) {
        auto* button = new QRadioButton(plainCaption(choice.text));
        button->setObjectName(choice.objectName);
        QObject::connect(button, &QRadioButton::toggled, open,
                         [open, text = remark(choice.signing.samples)](bool chosen) {
                             if (chosen) {
                                 open->setText(text);
                             }
                         });
        button->setChecked(group->buttons().isEmpty());
        group->addButton(button, static_cast<int>(group->buttons().size()));
        form->addRow(button);
    }
    form->addRow(open);
    auto* name = new QLineEdit(reviewerName());
    name->setObjectName("answer");
    form->addRow(Tr::tr("Your &name:"), name);
    form->addRow(
        plainLabel(Tr::tr("Decant records this name and the time. It does not check who you are."), TextRole::Note));
    askForm(
        parent, Tr::tr("Sign off"), form, Tr::tr("Sign"),
        [choices, group, name, then] {
            Signing signing = choices.at(group->checkedId()).signing;
            signing.who = name->text().simplified();
            then(signing);
        },
        [name, possible = !choices.empty()] { return possible && !name->text().trimmed().isEmpty(); });
}

} // namespace decant::ui
