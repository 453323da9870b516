#include "core/io/cohort/cohort.h"

#include "core/io/tables/headers.h"
#include "core/io/tr.h"

#include <algorithm>

namespace decant::io {

QString unitSymbol(ConcentrationUnit unit) {
    return keyOf(unit);
}

qint64 hostReadsOf(const Library& library, const Cohort& cohort) {
    qint64 reads = 0;
    for (const Detection& detection : library.detections) {
        reads += cohort.taxa[detection.taxon].host ? detection.reads : 0;
    }
    return reads;
}

Cohort sortedByName(Cohort cohort) {
    std::stable_sort(cohort.libraries.begin(), cohort.libraries.end(),
                     [](const Library& a, const Library& b) { return a.name < b.name; });
    return cohort;
}

QString findColumn(const Cohort& cohort, const QString& name) {
    for (const Library& library : cohort.libraries) {
        const QStringList headers = library.columns.keys();
        if (const qsizetype index = indexOfName(headers, name); index >= 0) {
            return headers[index];
        }
    }
    return {};
}

Word wordOf(LibraryType value) {
    switch (value) {
    case LibraryType::Unstated:
        return {"unstated", QT_TRANSLATE_NOOP("Tr", "Sample")};
    case LibraryType::Sample:
        return {"sample", QT_TRANSLATE_NOOP("Tr", "Sample")};
    case LibraryType::NegativeControl:
        return {"negative_control", QT_TRANSLATE_NOOP("Tr", "Negative control")};
    case LibraryType::PositiveControl:
        return {"positive_control", QT_TRANSLATE_NOOP("Tr", "Positive control")};
    }
    return {};
}

Word wordOf(ConcentrationUnit value) {
    switch (value) {
    case ConcentrationUnit::Picomolar:
        return {"pM"};
    case ConcentrationUnit::NanogramPerMicrolitre:
        return {"ng/\xB5L"}; // Keys are Latin-1.
    }
    return {};
}

Word wordOf(Denominator value) {
    switch (value) {
    case Denominator::SampleSheet:
        return {"sample_sheet"};
    case Denominator::Report:
        return {"report"};
    }
    return {};
}

} // namespace decant::io
