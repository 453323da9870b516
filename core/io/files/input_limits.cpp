#include "core/io/files/input_limits.h"

#include "core/io/tr.h"

#include <QLocale>

namespace decant::io {

InputError pastLimit(const QString& path, const QString& what, qint64 limit) {
    return InputError(
        {path, {}, what.arg(QLocale().toString(limit)), Tr::tr("Check that it is the right file, or split it.")});
}

void checkSampleCount(const QString& path, qint64 count) {
    if (count > limits::samples) {
        throw pastLimit(path, Tr::tr("There are more than the limit of %1 samples."), limits::samples);
    }
}

void checkTaxonCount(const QString& path, qint64 count) {
    if (count > limits::taxa) {
        throw pastLimit(path, Tr::tr("There are more than the limit of %1 taxa."), limits::taxa);
    }
}

void checkCountsInFile(const QString& path, qint64 count) {
    if (count > limits::counts) {
        throw pastLimit(path, Tr::tr("The file has more than the limit of %1 counts above zero."), limits::counts);
    }
}

void checkSequenceCount(const QString& path, qint64 count) {
    if (count > limits::sequences) {
        throw pastLimit(path, Tr::tr("There are more than the limit of %1 sequences."), limits::sequences);
    }
}

void checkLineageDepth(const QString& path, qint64 count) {
    if (count > limits::lineageDepth) {
        throw pastLimit(path, Tr::tr("A lineage is deeper than the limit of %1 ranks."), limits::lineageDepth);
    }
}

} // namespace decant::io
