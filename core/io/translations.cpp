#include "core/io/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <QVariant>

namespace decant::io {

void installTranslations(const QString& language) {
    const auto install = [](const QString& catalogue) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(catalogue)) {
            QCoreApplication::installTranslator(translator);
        }
    };
    // The English catalogue holds only the singular and plural of texts that count something.
    install(":/translations/decant_en");
    const QLocale wanted(language.isEmpty() ? QLocale::system().uiLanguages().value(0) : language);
    QCoreApplication::instance()->setProperty("speaksChinese", wanted.language() == QLocale::Chinese);
    if (speaksChinese()) {
        if (QLocale().language() != QLocale::Chinese) {
            QLocale::setDefault(wanted); // Dates have words in them.
        }
        install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN");
        install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qt_zh_CN");
        install(":/translations/decant_zh_CN");
    }
}

bool speaksChinese() {
    const QCoreApplication* application = QCoreApplication::instance();
    return application != nullptr && application->property("speaksChinese").toBool();
}

} // namespace decant::io
