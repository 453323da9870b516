#include "ui/common/dialogs/reviewer.h"

#include <QDir>
#include <QSettings>

namespace decant::ui {

QString reviewerName() {
    const QString chosen = storedReviewerName();
    const QString account = qEnvironmentVariable("USERNAME", qEnvironmentVariable("USER", QDir::home().dirName()));
    return !chosen.isEmpty() ? chosen : !account.isEmpty() ? account : "?";
}

QString storedReviewerName() {
    return QSettings().value("reviewer").toString();
}

void setReviewerName(const QString& name) {
    QSettings().setValue("reviewer", name.trimmed());
}

void adoptReviewerName(const QString& name) {
    if (storedReviewerName().isEmpty()) {
        setReviewerName(name);
    }
}

review::Stamp stampNow(const QString& who) {
    return {who, QDateTime::currentDateTime()};
}

} // namespace decant::ui
