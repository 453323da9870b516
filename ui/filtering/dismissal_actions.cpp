#include "ui/filtering/dismissal_actions.h"

#include "core/io/tr.h"
#include "core/run/standing_dismissals.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/dialogs/reviewer.h"
#include "ui/common/frame/tab.h"
#include "ui/common/look/widgets.h"
#include "ui/common/tables/table_view.h"
#include "ui/filtering/review_settings.h"

#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QVBoxLayout>

namespace decant::ui {
namespace {

using Dismissals = std::vector<run::StandingDismissal>;

void endChosenDismissals(Tab& tab, const QString& path, const Dismissals& chosen) {
    tab.jobs().run(
        {.title = Tr::tr("Saving…"), .mustFinish = true, .writes = true},
        [path, chosen, ended = review::Stamp{reviewerName(), QDateTime::currentDateTime()}](const numerics::Progress&) {
            run::endStandingDismissals(path, chosen, ended);
        },
        [&tab, count = static_cast<int>(chosen.size())] {
            tab.announce(Tr::tr("%n standing dismissal(s) ended, from the next run.", nullptr, count));
        });
}

void askToEndDismissals(Tab& tab, QWidget* parent, const QString& path, const Dismissals& all) {
    std::vector<RowGroup> groups{{Tr::tr("In force")}, {Tr::tr("Ended")}};
    for (int row = 0; row < std::ssize(all); ++row) {
        groups[all[row].isInForce() ? 0 : 1].rows.push_back(row);
    }
    auto* table = new TableView("standingDismissals", Tr::tr("Standing dismissals"));
    table->setMultipleSelection(true);
    table->setWrapping(true);
    table->setMinimumSize(1120, 340);
    table->setHiddenColumns(groups.back().rows.empty() ? QStringList{"taxid", "ended_by", "ended_on"}
                                                       : QStringList{"taxid"});
    table->setEmptyText(
        Tr::tr("There are none. To make one, dismiss a finding and tick “Also dismiss in later runs”."));
    table->setTable(run::standingDismissalsTable(all), groups);
    const auto chosen = [table, all] {
        Dismissals inForce;
        for (const int row : table->selectedRows()) {
            if (all[row].isInForce()) {
                inForce.push_back(all[row]);
            }
        }
        return inForce;
    };
    auto* form = new QVBoxLayout;
    form->addWidget(table, 1);
    form->addWidget(plainLabel(
        Tr::tr(
            "Each dismisses its organism up to %1 times the usual RPM. One with no specimen type applies to all types.")
            .arg(run::standingDismissalReach),
        TextRole::Note));
    QDialog* dialog = askForm(
        parent, Tr::tr("Standing dismissals"), form, Tr::tr("End the chosen ones"), [&tab, parent, path, chosen] {
            withReviewerName(parent, [&tab, path, ending = chosen()] { endChosenDismissals(tab, path, ending); });
        });
    auto* end = dialog->findChild<QPushButton*>("accept");
    end->setEnabled(false);
    QObject::connect(table, &TableView::selectionChanged, end, [end, chosen] { end->setEnabled(!chosen().empty()); });
    tab.serveExports(*dialog);
}

} // namespace

void keepStandingDismissals(Tab& tab, const Dismissals& dismissals) {
    QString path = storedReview().dismissals;
    if (path.isEmpty()) {
        path = QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation))
                   .filePath("standing-dismissals.tsv");
    }
    tab.jobs().run(
        {.title = Tr::tr("Saving…"), .mustFinish = true, .writes = true},
        [path, dismissals](const numerics::Progress&) { run::addStandingDismissals(path, dismissals); },
        [&tab, path, count = static_cast<int>(dismissals.size())] {
            QSettings().setValue("review/dismissals", path);
            tab.announce(
                Tr::tr("%n standing dismissal(s) will apply from the next run. Settings lists them.", nullptr, count));
        });
}

void showStandingDismissals(Tab& tab, QWidget* parent, const QString& path) {
    tab.jobs().run(
        {Tr::tr("Looking at the files…")},
        [path](const numerics::Progress&) { return path.isEmpty() ? Dismissals() : run::readStandingDismissals(path); },
        [&tab, path, owner = QPointer<QWidget>(parent)](const Dismissals& all) {
            if (owner) {
                askToEndDismissals(tab, owner, path, all);
            }
        });
}

} // namespace decant::ui
