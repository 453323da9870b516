#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace decant::tests {

/// Makes a test class runnable under the name of its source file. Use DECANT_TEST.
bool registerTest(const char* sourceFile, std::function<std::unique_ptr<QObject>()> make);

/// Runs the test file named by the first argument, or all of them. Later arguments go to Qt Test.
/// A named file that fails nothing but skips something ends with the status that CTest shows as skipped.
int runTests(QStringList arguments);

/// The path of `name` in the folder of reference data beside the checkout, or an empty string without that folder.
[[nodiscard]] QString sharedPath(const QString& name = {});

/// The message of the io::InputError that `action` throws, or an empty string if it throws none.
[[nodiscard]] QString refusal(const std::function<void()>& action);

} // namespace decant::tests

#define DECANT_TEST(Class)                                                                                             \
    [[maybe_unused]] const bool registered##Class =                                                                    \
        decant::tests::registerTest(__FILE__, [] { return std::make_unique<Class>(); });

#define DECANT_NEEDS_SHARED_DATA()                                                                                     \
    if (decant::tests::sharedPath().isEmpty()) {                                                                       \
        QSKIP("The reference data in ../shared is absent.");                                                           \
    }

#define DECANT_COMPARE_NEAR(actual, expected, tolerance)                                                               \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             qPrintable(QString("%1 is not %2").arg(double(actual), 0, 'g', 12).arg(double(expected), 0, 'g', 12)))

#define DECANT_VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
