#include "ui/common/dialogs/reviewer.h"

#include "core/io/tr.h"
#include "ui/common/dialogs/dialogs.h"

#include <QSettings>

namespace decant::ui {

QString reviewerName() {
    return QSettings().value("reviewer").toString();
}

void setReviewerName(const QString& name) {
    QSettings().setValue("reviewer", name.simplified());
}

void withReviewerName(QWidget* parent, const std::function<void()>& then) {
    if (!reviewerName().isEmpty()) {
        then();
        return;
    }
    askText(parent, Tr::tr("Who is reviewing?"),
            Tr::tr("Enter your name. The audit trail records it with each decision, and Settings can change it."),
            [then](const QString& name) {
                setReviewerName(name);
                then();
            });
}

} // namespace decant::ui
