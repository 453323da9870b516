#include "core/io/files/output_file.h"
#include "core/io/output/folder_draft.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QDirIterator>

namespace decant::tests {

class FolderDraftTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    void replace(const Files& files, const QStringList& inputs = {}, const std::function<void()>& beforeCommit = {}) {
        io::FolderPlan plan{m_scratch->path("out"), {}, "test"};
        for (const QString& name : files.keys()) {
            plan.paths << m_scratch->path("out/" + name);
        }
        io::FolderDraft draft(plan, inputs);
        for (const QString& name : files.keys()) {
            draft.write(m_scratch->path("out/" + name), [&](const QString& path) { io::writeFile(path, files[name]); });
        }
        if (beforeCommit) {
            beforeCommit();
        }
        draft.commit();
    }

    [[nodiscard]] Files held() const {
        Files files;
        const QDir folder(m_scratch->path("out"));
        for (QDirIterator entry(folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             entry.hasNext();) {
            const QString path = entry.next();
            files[folder.relativeFilePath(path)] = bytesOf(path);
        }
        files.remove(".decant-test.json");
        return files;
    }

    std::unique_ptr<Scratch> m_scratch;

private Q_SLOTS:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void theEarlierSetGoesAndAllElseStays() {
        replace({{"a", "1"}, {"gone/x", "1"}, {"edited", "1"}, {"input", "1"}, {"old.decant", "1"}});
        m_scratch->write("out/edited", "2");
        m_scratch->write("out/notes", "mine");
        replace({{"a", "new"}}, {m_scratch->path("out/input")});
        QCOMPARE(held(),
                 Files({{"a", "new"}, {"edited", "2"}, {"input", "1"}, {"notes", "mine"}, {"old.decant", "1"}}));
        QVERIFY(!QFileInfo::exists(m_scratch->path("out/gone")));
    }

    void anExportThatStopsChangesNothing() {
        replace({{"a", "1"}, {"b", "1"}});
        const auto stop = [] { throw io::InputError({{}, {}, "stopped"}); };
        QCOMPARE(refusal([&] { replace({{"a", "2"}, {"c", "2"}}, {}, stop); }), "stopped");
        QCOMPARE(held(), Files({{"a", "1"}, {"b", "1"}}));
    }

    void aFailureHalfWayThroughTheSwapIsTakenBack() {
        replace({{"a", "1"}, {"b", "1"}});
        m_scratch->write("out/z", "in the way of a folder");
        DECANT_VERIFY_CONTAINS(refusal([&] { replace({{"a", "2"}, {"z/c", "2"}}); }), "cannot be written");
        QCOMPARE(held(), Files({{"a", "1"}, {"b", "1"}, {"z", "in the way of a folder"}}));
    }

    void onlyTheDraftOfADeadProgramIsClearedAway() {
        m_scratch->write("out/.decant-test-draft-crashed/new/a", "half");
        replace({{"slow", "1"}}, {}, [&] { replace({{"quick", "2"}}); });
        QCOMPARE(held(), Files({{"slow", "1"}}));
    }

    void aListThatLeadsOutOfTheFolderRemovesNothingThere() {
        replace({{"a", "1"}});
        const QString outside = m_scratch->write("a", "1");
        m_scratch->write("out/.decant-test.json",
                         bytesOf(m_scratch->path("out/.decant-test.json")).replace("\"a\"", "\"../a\""));
        replace({{"b", "1"}});
        QCOMPARE(bytesOf(outside), "1");
    }
};

DECANT_TEST(FolderDraftTest)

} // namespace decant::tests

#include "folder_draft_test.moc"
