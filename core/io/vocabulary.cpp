#include "core/io/vocabulary.h"

#include "core/io/input_error.h"
#include "core/io/tr.h"

namespace decant::io {

Term termOf(const Word& word) {
    const QString key = QString::fromLatin1(word.key);
    return {key, word.label != nullptr ? Tr::tr(word.label) : key, word.tone};
}

void requireIntact(bool intact, const QString& path) {
    if (!intact) {
        throw InputError({path,
                          {},
                          Tr::tr("The parts of this file do not fit together."),
                          Tr::tr("Restore it from a backup, or make it again from its inputs.")});
    }
}

} // namespace decant::io
