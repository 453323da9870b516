#pragma once

#include <QByteArray>
#include <QByteArrayView>

/// Numbers from 0 in as few bytes as each needs (LEB128).
namespace decant::io {

inline void appendPacked(QByteArray& bytes, quint64 number) {
    for (; number >= 0x80; number >>= 7) {
        bytes.append(static_cast<char>(number | 0x80));
    }
    bytes.append(static_cast<char>(number));
}

/// Takes a number off the front. -1 if it is cut off or too large.
[[nodiscard]] inline qint64 takePacked(QByteArrayView& bytes) {
    const char* at = bytes.begin();
    const char* const end = bytes.end();
    qint64 number = 0;
    for (int shift = 0; shift < 56 && at != end; shift += 7) {
        const auto byte = static_cast<unsigned char>(*at++);
        number |= qint64(byte & 0x7F) << shift;
        if (byte < 0x80) {
            bytes = {at, end};
            return number;
        }
    }
    bytes = {};
    return -1;
}

} // namespace decant::io
