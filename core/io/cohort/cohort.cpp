#include "core/io/cohort/cohort.h"

#include "core/io/tables/headers.h"
#include "core/io/tr.h"

#include <algorithm>

namespace decant::io {

QString TaxonName::label() const {
    return name.isEmpty() ? Tr::tr("taxid %1").arg(taxid) : name;
}

QString unitSymbol(ConcentrationUnit unit) {
    return unit == ConcentrationUnit::Picomolar ? QStringLiteral("pM") : QStringLiteral("ng/µL");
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

} // namespace decant::io
