#include "tests/support/test.h"
#include "tests/ui/support/user.h"
#include "ui/common/frame/job_runner.h"

#include <QCoreApplication>
#include <QThread>

namespace decant::tests {

class JobRunnerTest : public QObject {
    Q_OBJECT

    static void untilCancelled(const numerics::Progress& progress) {
        for (;;) {
            progress.checkCancelled();
            QThread::msleep(1);
        }
    }

    static void finish(ui::JobRunner& jobs) {
        waitUntil("the jobs", [&] { return !jobs.isBusy(); });
    }

private Q_SLOTS:
    void workRunsElsewhereAndItsResultArrivesHere() {
        ui::JobRunner jobs;
        QList<QThread*> threads;
        jobs.run(
            {}, [](const numerics::Progress&) { return QThread::currentThread(); },
            [&](QThread* worker) { threads << worker << QThread::currentThread(); });
        finish(jobs);
        QVERIFY(threads.value(0) != thread());
        QCOMPARE(threads.value(1), thread());
    }

    void cancelStopsAJobButNotASave() {
        ui::JobRunner jobs;
        QStringList outcomes;
        jobs.run({.cancelled = [&] { outcomes << "cancelled"; }}, untilCancelled, [&] { outcomes << "done"; });
        const auto save = [](const numerics::Progress& progress) {
            QThread::msleep(20);
            progress.advance(1);
        };
        jobs.run({.mustFinish = true}, save, [&] { outcomes << "saved"; });
        jobs.cancel();
        finish(jobs);
        outcomes.sort();
        QCOMPARE(outcomes, QStringList({"cancelled", "saved"}));
    }

    void onlyTheNewestJobOfALaneDelivers() {
        ui::JobRunner jobs;
        QList<int> delivered;
        for (const int number : {1, 2, 3}) {
            jobs.run(
                {.lane = "fit"}, [number](const numerics::Progress&) { return number; },
                [&](int result) { delivered << result; });
        }
        finish(jobs);
        QCOMPARE(delivered, QList<int>{3});
    }

    void anExportThatNeedsThisThreadEndsThoughItsTabIsDestroyed() {
        bool drawn = false;
        {
            ui::JobRunner jobs;
            jobs.run(
                {.writes = true},
                [&drawn](const numerics::Progress&) {
                    QMetaObject::invokeMethod(
                        QCoreApplication::instance(), [&drawn] { drawn = true; }, Qt::BlockingQueuedConnection);
                },
                [] {});
        }
        QVERIFY(drawn);
    }

    void badInputArrivesAsItsProblem() {
        ui::JobRunner jobs;
        QString shown;
        connect(&jobs, &ui::JobRunner::failed, this, [&](const io::Problem& problem) { shown = problem.text(); });
        jobs.run(
            {},
            [](const numerics::Progress&) {
                throw io::InputError({"a.tsv", "line 2", "Wrong.", "Mend it."});
            },
            [] {});
        finish(jobs);
        QCOMPARE(shown, "a.tsv, line 2: Wrong. Mend it.");
    }
};

DECANT_TEST(JobRunnerTest)

} // namespace decant::tests

#include "job_runner_test.moc"
