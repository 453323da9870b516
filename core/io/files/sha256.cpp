#include "core/io/files/sha256.h"

#ifdef DECANT_NETTLE
#include <nettle/sha2.h>

#include <cstdint>
#else
#include <QCryptographicHash>
#endif

namespace decant::io {

#ifdef DECANT_NETTLE

struct Sha256::HashState : sha256_ctx {
    HashState() : sha256_ctx() { sha256_init(this); }
};

void Sha256::add(QByteArrayView bytes) {
    if (!bytes.isEmpty()) {
        sha256_update(m_state.get(), bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
    }
}

QByteArray Sha256::finish() {
    QByteArray digest(SHA256_DIGEST_SIZE, Qt::Uninitialized);
    sha256_digest(m_state.get(), SHA256_DIGEST_SIZE, reinterpret_cast<std::uint8_t*>(digest.data()));
    return digest.toHex();
}

#else

struct Sha256::HashState : QCryptographicHash {
    HashState() : QCryptographicHash(QCryptographicHash::Sha256) {}
};

void Sha256::add(QByteArrayView bytes) {
    m_state->addData(bytes);
}

QByteArray Sha256::finish() {
    return m_state->result().toHex();
}

#endif

Sha256::Sha256() : m_state(std::make_unique<HashState>()) {}

Sha256::~Sha256() = default;

QByteArray sha256Of(QByteArrayView bytes) {
    Sha256 hash;
    hash.add(bytes);
    return hash.finish();
}

} // namespace decant::io
