#include "tests/support/test.h"

#include "core/io/input_error.h"

#include <QDir>
#include <QFileInfo>

#include <QTemporaryDir>
#include <map>

namespace decant::tests {
namespace {

auto& registeredTests() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

/// Qt Test does not tell its caller of a skip, so it is read from a second log.
int runTestFile(QObject& test, const QStringList& arguments) {
    constexpr int skipped = 77; // SKIP_RETURN_CODE in tests/CMakeLists.txt.
    const QTemporaryDir folder;
    QFile log(folder.filePath("log.xml"));
    if (QTest::qExec(&test, arguments + QStringList{"-o", "-,txt", "-o", log.fileName() + ",xml"}) != 0) {
        return 1;
    }
    return log.open(QIODevice::ReadOnly) && log.readAll().contains(R"(type="skip")") ? skipped : 0;
}

} // namespace

bool registerTest(const char* sourceFile, std::function<std::unique_ptr<QObject>()> make) {
    return registeredTests().emplace(QFileInfo(sourceFile).baseName(), std::move(make)).second;
}

int runTests(QStringList arguments) {
    const auto& tests = registeredTests();
    if (arguments.size() > 1 && !arguments[1].startsWith('-')) {
        const auto test = tests.find(arguments.takeAt(1));
        if (test == tests.end()) {
            qCritical("No test file has that name.");
            return 2;
        }
        return runTestFile(*test->second(), arguments);
    }
    int failures = 0;
    for (const auto& [name, make] : tests) {
        failures += QTest::qExec(make().get(), arguments);
    }
    return failures;
}

QString sharedPath(const QString& name) {
    const QDir shared(QDir::cleanPath(DECANT_SOURCE_DIR "/../shared"));
    return shared.exists("data/beclean") ? shared.filePath(name) : QString();
}

QString refusal(const std::function<void()>& action) {
    try {
        action();
    } catch (const io::InputError& error) {
        return error.problem().text();
    }
    return {};
}

} // namespace decant::tests
