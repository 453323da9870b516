#include "tests/support/test.h"

#include "core/io/input_error.h"

#include <QDir>
#include <QFileInfo>

#include <map>

namespace decant::tests {
namespace {

auto& registeredTests() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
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
        return QTest::qExec(test->second().get(), arguments);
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
