#include "ui/filtering/review_settings.h"

#include "core/io/tr.h"
#include "ui/common/look/widgets.h"
#include "ui/filtering/dismissal_actions.h"
#include "ui/filtering/laboratory_settings.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

#include <algorithm>

namespace decant::ui {
namespace {

QStringList defaultReasonsToDismiss() {
    return {Tr::tr("Likely contaminant"),
            Tr::tr("Too few reads to report"),
            Tr::tr("Reagent or water organism"),
            Tr::tr("Skin organism from collection"),
            Tr::tr("Carry-over from another sample"),
            Tr::tr("Misassigned from a close relative")};
}

QStringList defaultReasonsToReport() {
    return {Tr::tr("Fits the clinical picture"), Tr::tr("Confirmed by another test"),
            Tr::tr("Needs confirmation by another test"), Tr::tr("Usual at this site")};
}

/// Reasons that are the defaults are not stored, so that they follow the language.
void storeReview(const StoredReview& review) {
    QSettings settings;
    settings.beginGroup("review");
    settings.remove(QString());
    settings.setValue("flora", review.flora);
    settings.setValue("dismissals", review.dismissals);
    settings.setValue("needsSecondSignature", review.needsSecondSignature);
    if (review.dismissing != defaultReasonsToDismiss()) {
        settings.setValue("dismissing", review.dismissing);
    }
    if (review.reporting != defaultReasonsToReport()) {
        settings.setValue("reporting", review.reporting);
    }
}

QPlainTextEdit* reasonsField(const QString& objectName, const QStringList& reasons) {
    auto* field = new QPlainTextEdit(reasons.join('\n'));
    field->setObjectName(objectName);
    field->setTabChangesFocus(true);
    field->setPlaceholderText(Tr::tr("One reason on each line"));
    field->setFixedHeight((static_cast<int>(std::clamp<qsizetype>(reasons.size(), 3, 8)) + 1) *
                          field->fontMetrics().lineSpacing());
    return field;
}

QStringList linesIn(const QPlainTextEdit& field) {
    QStringList lines;
    for (const QString& line : field.toPlainText().split('\n')) {
        lines << line.simplified();
    }
    lines.removeAll(QString());
    return lines;
}

} // namespace

run::ReviewRules StoredReview::load() const {
    run::ReviewRules rules = run::readReviewRules(flora, dismissals);
    rules.needsSecondSignature = needsSecondSignature;
    return rules;
}

StoredReview storedReview() {
    QSettings settings;
    settings.beginGroup("review");
    return {settings.value("flora").toString(), settings.value("dismissals").toString(),
            settings.value("needsSecondSignature").toBool(),
            settings.value("dismissing", defaultReasonsToDismiss()).toStringList(),
            settings.value("reporting", defaultReasonsToReport()).toStringList()};
}

SettingsPage reviewPage(Tab& tab, const std::function<void()>& changed) {
    const StoredReview before = storedReview();
    auto* second = new QCheckBox(Tr::tr("A result is released only with a &second signature"));
    second->setObjectName("needsSecondSignature");
    second->setChecked(before.needsSecondSignature);
    QPlainTextEdit* dismissing = reasonsField("reasonsToDismiss", before.dismissing);
    QPlainTextEdit* reporting = reasonsField("reasonsToReport", before.reporting);
    QLineEdit* flora = settingField("flora", before.flora, Tr::tr("The default lists, which are model-labelled"));
    QLineEdit* dismissals = settingField("dismissals", before.dismissals, Tr::tr("None"));
    QPushButton* list = pushButton("showDismissals", Tr::tr("Show or end…"));
    QObject::connect(list, &QPushButton::clicked, dismissals,
                     [&tab, dismissals] { showStandingDismissals(tab, dismissals, dismissals->text().trimmed()); });
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow(second);
    form->addRow(Tr::tr("Reasons to &dismiss:"), dismissing);
    form->addRow(Tr::tr("Reasons to &report:"), reporting);
    form->addRow(Tr::tr("Flora lists:"), fileRow(flora, copyButton(tab, flora, run::defaultFloraFile)));
    form->addRow(Tr::tr("Standing dismissals:"), fileRow(dismissals, list));
    return {page, [=] {
                const StoredReview after{flora->text().trimmed(), dismissals->text().trimmed(), second->isChecked(),
                                         linesIn(*dismissing), linesIn(*reporting)};
                if (after != before) {
                    storeReview(after);
                    changed();
                }
            }};
}

} // namespace decant::ui
