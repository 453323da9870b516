#include "core/background/model/sheet_columns.h"

#include "core/io/tr.h"

namespace decant::background {

QStringList sheetColumns(const io::Cohort& cohort) {
    QMap<QString, QString> all;
    for (const io::Library& library : cohort.libraries) {
        all.insert(library.columns);
    }
    return all.keys();
}

QString headerOf(const io::Cohort& cohort, const QString& column) {
    if (column.isEmpty()) {
        return {};
    }
    QString header = io::findColumn(cohort, column);
    if (header.isEmpty()) {
        throw io::InputError({{},
                              {},
                              Tr::tr("The sample sheet has no column “%1”.").arg(column),
                              Tr::tr("Choose one of: %1.").arg(sheetColumns(cohort).join(", "))});
    }
    return header;
}

QString cellIn(const io::Library& library, const QString& header) {
    return header.isEmpty() ? QString() : library.columns.value(header).trimmed();
}

} // namespace decant::background
