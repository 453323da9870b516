#pragma once

#include <QDateTime>

namespace decant::io {

/// The same moment, with an offset from UTC that its text then shows.
[[nodiscard]] inline QDateTime withOffset(const QDateTime& moment) {
    return moment.toOffsetFromUtc(moment.offsetFromUtc());
}

} // namespace decant::io
