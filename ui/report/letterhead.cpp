#include "ui/report/letterhead.h"

#include "core/io/input_error.h"
#include "core/io/tr.h"

#include <QBuffer>
#include <QSettings>

namespace decant::ui {

Letterhead storedLetterhead() {
    QSettings settings;
    settings.beginGroup("letterhead");
    // A comma in a file that was edited by hand makes a list.
    const auto text = [&](const char* key) { return settings.value(key).toStringList().join(", "); };
    return {text("name"), text("contact"),
            QImage::fromData(QByteArray::fromBase64(settings.value("logo").toByteArray())), text("statement")};
}

void storeLetterhead(const Letterhead& letterhead) {
    QBuffer png;
    letterhead.logo.save(&png, "PNG");
    QSettings settings;
    settings.beginGroup("letterhead");
    settings.setValue("name", letterhead.name);
    settings.setValue("contact", letterhead.contact);
    settings.setValue("logo", QString::fromLatin1(png.data().toBase64()));
    settings.setValue("statement", letterhead.statement);
}

QImage readLogo(const QString& path) {
    constexpr QSize largest(600, 240); // 360 dots to the inch, as it is printed.
    const QImage logo(path);
    if (logo.isNull()) {
        throw io::InputError(
            {path, {}, Tr::tr("This file cannot be read as an image."), Tr::tr("Save the logo as PNG.")});
    }
    const bool fits = logo.width() <= largest.width() && logo.height() <= largest.height();
    return fits ? logo : logo.scaled(largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace decant::ui
