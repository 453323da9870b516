#include "core/io/taxonomy/kinship.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "ui/common/frame/job_runner.h"
#include "ui/common/import/taxonomy_setting.h"

#include <QLineEdit>
#include <QSignalSpy>
#include <QStandardPaths>

#include <memory>

namespace decant::tests {

class TaxonomySettingTest : public QObject {
    Q_OBJECT

    static void choose(ui::JobRunner& jobs, const QString& folder) {
        const ui::SettingsPage page = ui::taxonomyPage(jobs);
        const std::unique_ptr<QWidget> owner(page.widget);
        owner->findChild<QLineEdit*>("taxdump")->setText(folder);
        page.apply();
        QTRY_VERIFY(!jobs.isBusy());
    }

    static QString nameOfColi() { return io::described({{"562", {}}}).name; }

private Q_SLOTS:
    void aTaxdumpIsNamedOnceAndOutlivesItsFolder() {
        QStandardPaths::setTestModeEnabled(true);
        ui::JobRunner jobs;
        const QSignalSpy failures(&jobs, &ui::JobRunner::failed);
        {
            const Scratch scratch;
            choose(jobs, scratch.path());
            QCOMPARE(failures.size(), 1);
            QCOMPARE(nameOfColi(), "Escherichia coli");
            scratch.write("nodes.dmp", "562\t|\t562\t|\tspecies\t|\n");
            scratch.write("names.dmp", "562\t|\tNovus coli\t|\t\t|\tscientific name\t|\n");
            choose(jobs, scratch.path());
        }
        ui::useStoredTaxonomy();
        QCOMPARE(nameOfColi(), "Novus coli");
        choose(jobs, {});
        QCOMPARE(nameOfColi(), "Escherichia coli");
    }
};

DECANT_TEST(TaxonomySettingTest)

} // namespace decant::tests

#include "taxonomy_setting_test.moc"
