#include "ui/common/look/animations.h"

#include <QCoreApplication>

namespace decant::ui {

void stopAnimationsAtExit() {
    qAddPostRoutine([] {
        // The first call queues the second.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    });
}

} // namespace decant::ui
