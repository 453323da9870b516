#include "core/io/translations.h"
#include "tests/support/test.h"
#include "ui/common/look/animations.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    // Each run has its own settings and data folders, and leaves the user's alone.
    const QTemporaryDir home;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    QStandardPaths::setTestModeEnabled(true);

    const QApplication application(argc, argv);
    decant::ui::stopAnimationsAtExit();
    QApplication::setOrganizationName("Decant");
    QApplication::setApplicationName(QDir(home.path()).dirName());
    decant::io::installTranslations("en");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    const int failures = decant::tests::runTests(QApplication::arguments());
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
    return failures;
}
