#include "core/io/translations.h"
#include "tests/support/test.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    decant::io::installTranslations("en");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    return decant::tests::runTests(QCoreApplication::arguments());
}
