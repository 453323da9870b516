#include "ui/common/frame/recent_files.h"

#include <QFileInfo>
#include <QSettings>

namespace decant::ui {

QStringList recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

QStringList lastModels() {
    return QSettings().value("lastModel").toStringList();
}

void setLastModels(const QStringList& paths) {
    QStringList absolute;
    for (const QString& path : paths) {
        absolute << QFileInfo(path).absoluteFilePath();
    }
    QSettings().setValue("lastModel", absolute);
}

void rememberFile(const QString& path) {
    constexpr int mostRemembered = 10;
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList files = QStringList{absolute} + recentFiles();
    files.removeDuplicates();
    QSettings().setValue("recentFiles", files.mid(0, mostRemembered));
}

} // namespace decant::ui
