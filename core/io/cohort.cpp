#include "core/io/cohort.h"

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

} // namespace decant::io
