#include "ui/filtering/reason_dialog.h"

#include "core/background/model/model_wording.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"
#include "core/run/run_decisions.h"
#include "core/run/run_export.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/dialogs/reviewer.h"
#include "ui/common/frame/analysis_tab.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/filtering/dismissal_actions.h"
#include "ui/filtering/review_settings.h"

#include <QCheckBox>
#include <QDialog>
#include <QGridLayout>
#include <QLineEdit>

namespace decant::ui {
namespace {

using background::FindingIndex;
using run::Standing;

QString titleOf(Standing standing) {
    return standing == Standing::Reported        ? Tr::tr("Report as detected")
           : standing == Standing::Indeterminate ? Tr::tr("Report as indeterminate")
           : standing == Standing::NormalFlora   ? Tr::tr("Report as normal flora")
           : standing == Standing::Dismissed     ? Tr::tr("Dismiss")
                                                 : Tr::tr("Withdraw decision");
}

QString questionOn(const run::ReviewedRun& run, const std::vector<FindingIndex>& findings, Standing standing) {
    const bool dismisses = standing == Standing::Dismissed;
    if (findings.size() == 1) {
        return (dismisses ? Tr::tr("Why dismiss %1 in %2?") : Tr::tr("Why report %1 in %2 in this way?"))
            .arg(run.decision(findings.front(), standing).label, run.specimenOf(findings.front().sample).name);
    }
    const auto count = static_cast<int>(findings.size());
    return dismisses ? Tr::tr("Why dismiss these %n finding(s)?", nullptr, count)
                     : Tr::tr("Why report these %n finding(s) in this way?", nullptr, count);
}

/// What nobody should overlook among findings that are dismissed together. Empty if there is nothing.
QString warningOn(const run::ReviewedRun& run, const std::vector<FindingIndex>& findings) {
    QStringList grave;
    QStringList firstTier;
    for (const FindingIndex index : findings) {
        const QString name = background::displayName(run.taxonOf(index));
        if (run.finding(index).isGrave()) {
            grave << Tr::tr("%1 (%2)").arg(name, run.specimenOf(index.sample).name);
        } else if (run.finding(index).tier == background::Tier::NeverBackground && !firstTier.contains(name)) {
            firstTier << name;
        }
    }
    constexpr int mostNamed = 5;
    QStringList sentences;
    if (!grave.isEmpty()) {
        sentences << Tr::tr("Among them are detected watchlist organisms: %1.").arg(io::someOf(grave, mostNamed));
    }
    if (!firstTier.isEmpty()) {
        sentences << Tr::tr("Of the first tier: %1.").arg(io::someOf(firstTier, mostNamed));
    }
    return sentences.join('\n');
}

/// One click, or Alt and its number, gives a reason and closes the dialog.
QLayout* reasonButtons(const QStringList& reasons, QLineEdit* answer) {
    auto* grid = new QGridLayout;
    for (int place = 0; const QString& reason : reasons) {
        const QString number = QString::number(place + 1);
        QPushButton* button =
            pushButton("reason" + number, (place < 9 ? '&' + number + "  " : "") + plainCaption(reason));
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, answer, [answer, reason] {
            answer->setText(reason);
            static_cast<QDialog*>(answer->window())->accept();
        });
        grid->addWidget(button, place / 2, place % 2);
        ++place;
    }
    return grid;
}

void askReason(AnalysisTab& tab, const run::ReviewedRun& run, const std::vector<FindingIndex>& findings,
               Standing standing, const QString& title, const QString& question,
               const std::function<void(const QString&)>& then) {
    auto* form = new QVBoxLayout;
    form->addWidget(plainLabel(question, TextRole::Heading));
    if (findings.size() > 1) {
        auto* table = new TableView("deciding", Tr::tr("Findings"));
        table->setTable(run::reviewTable(run, findings).withColumns({"sample", "name", "state", "reads", "reason"}));
        table->setWrapping(true);
        table->setMinimumSize(940, 320);
        form->addWidget(table, 1);
    }
    if (const QString warning = warningOn(run, findings);
        standing == Standing::Dismissed && findings.size() > 1 && !warning.isEmpty()) {
        form->addWidget(plainLabel(warning, TextRole::Heading));
    }
    auto* always = new QCheckBox(
        Tr::tr("&Also dismiss in later runs, up to %1 times the usual level").arg(run::standingDismissalReach));
    always->setObjectName("makeStanding");
    auto* answer = new QLineEdit;
    answer->setObjectName("answer");
    answer->setAccessibleName(question);
    answer->setPlaceholderText(Tr::tr("Choose a reason above, or type one"));
    always->setEnabled(standing == Standing::Dismissed && !run::standingDismissalsOf(run, findings, {}, {}).empty());
    form->addWidget(always);
    if (standing != Standing::Dismissed) {
        always->hide();
    }
    const StoredReview stored = storedReview();
    form->addLayout(reasonButtons(standing == Standing::Dismissed ? stored.dismissing : stored.reporting, answer));
    form->addWidget(answer);
    const auto record = [&tab, run, findings, answer, always, then] {
        const QString reason = answer->text().trimmed();
        then(reason);
        if (always->isChecked()) {
            keepStandingDismissals(
                tab, run::standingDismissalsOf(run, findings, reason, {reviewerName(), QDateTime::currentDateTime()}));
        }
    };
    QDialog* dialog = askForm(&tab, title, form, {}, record, [answer] { return !answer->text().trimmed().isEmpty(); });

    tab.serveExports(*dialog);
    answer->setFocus();
}

} // namespace

void askToDecide(AnalysisTab& tab, const run::ReviewedRun& run, const std::vector<FindingIndex>& findings,
                 Standing standing, const std::function<void()>& then) {
    tab.decide(
        titleOf(standing), run::decisionsOn(run, findings, standing),
        run::needsReason(run, findings, standing) ? questionOn(run, findings, standing) : QString(),
        [&tab, run, findings, standing](const QString& title, const QString& question, const auto& record) {
            askReason(tab, run, findings, standing, title, question, record);
        },
        then);
}

} // namespace decant::ui
