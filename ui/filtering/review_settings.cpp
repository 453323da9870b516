#include "ui/filtering/review_settings.h"

#include "core/io/output/tsv_writer.h"
#include "core/io/tr.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/frame/tab.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/filtering/laboratory_settings.h"

#include <QCheckBox>
#include <QDialog>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QSettings>
#include <QStandardPaths>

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
    field->setFixedHeight(5 * field->fontMetrics().lineSpacing());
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

void askToEndDismissals(Tab& tab, QWidget* parent, const QString& path,
                        const std::vector<run::StandingDismissal>& all) {
    auto* table = new TableView("standingDismissals", Tr::tr("Standing dismissals"));
    table->setMultipleSelection(true);
    table->setMinimumSize(880, 300);
    table->setHiddenColumns({"taxid"});
    table->setEmptyText(
        Tr::tr("There are none. To make one, dismiss a finding and tick “Also dismiss in later runs”."));
    table->setTable(run::standingDismissalsTable(all));
    auto* form = new QVBoxLayout;
    form->addWidget(table, 1);
    QDialog* dialog =
        askForm(parent, Tr::tr("Standing dismissals"), form, Tr::tr("End the chosen ones"), [&tab, table, path, all] {
            std::vector<run::StandingDismissal> kept;
            for (int row = 0; row < std::ssize(all); ++row) {
                if (std::count(table->selectedRows().begin(), table->selectedRows().end(), row) == 0) {
                    kept.push_back(all[row]);
                }
            }
            if (kept.size() < all.size()) {
                tab.writeExport({path}, [path, kept](const numerics::Progress&) {
                    io::writeTsv(path, run::standingDismissalsTable(kept));
                });
            }
        });

    tab.serveExports(*dialog);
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

void keepStandingDismissals(Tab& tab, const std::vector<run::StandingDismissal>& dismissals) {
    QString path = storedReview().dismissals;
    if (path.isEmpty()) {
        path = QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation))
                   .filePath("standing-dismissals.tsv");
    }
    tab.jobs().run(
        {.title = Tr::tr("Saving…"), .mustFinish = true},
        [path, dismissals](const numerics::Progress&) {
            run::addStandingDismissals(path, dismissals);
            return static_cast<int>(dismissals.size());
        },
        [&tab, path](int added) {
            QSettings().setValue("review/dismissals", path);
            tab.announce(
                Tr::tr("%n standing dismissal(s) will apply from the next run. Settings lists them.", nullptr, added));
        });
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
    QPushButton* list = pushButton("showDismissals", Tr::tr("Show…"));
    QObject::connect(list, &QPushButton::clicked, dismissals, [&tab, dismissals] {
        const QString path = dismissals->text().trimmed();
        tab.jobs().run(
            {Tr::tr("Looking at the files…")},
            [path](const numerics::Progress&) {
                return path.isEmpty() ? std::vector<run::StandingDismissal>() : run::readStandingDismissals(path);
            },
            [&tab, path, parent = QPointer<QWidget>(dismissals)](const std::vector<run::StandingDismissal>& all) {
                if (parent) {
                    askToEndDismissals(tab, parent, path, all);
                }
            });
    });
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
