#pragma once

#include <QByteArray>
#include <QByteArrayView>

#include <memory>

namespace decant::io {

/// The checksum of bytes that arrive in pieces. On Linux it is Nettle's, which is ten times as fast as Qt's where the
/// processor has SHA instructions.
class Sha256 {
public:
    Sha256();
    ~Sha256();
    Q_DISABLE_COPY_MOVE(Sha256)

    void add(QByteArrayView bytes);

    /// In hexadecimal. Call it once.
    [[nodiscard]] QByteArray finish();

private:
    struct HashState;
    std::unique_ptr<HashState> m_state;
};

[[nodiscard]] QByteArray sha256Of(QByteArrayView bytes);

} // namespace decant::io
