#include "core/io/version.h"

namespace decant::io {

QString programVersion() {
    return DECANT_VERSION;
}

} // namespace decant::io
