#include "ui/common/dialogs/export_action.h"

#include "core/io/output/table_export.h"
#include "core/io/tr.h"

namespace decant::ui {

FileExport tableExport(const QString& suggestedName, const std::vector<io::NamedTable>& tables) {
    return {Tr::tr("Export table"),
            suggestedName,
            {Tr::tr("Excel workbook (*.xlsx)"), Tr::tr("Tab-separated text (*.tsv)"), Tr::tr("JSON (*.json)")},
            [tables](const QString& path) { return [tables, path] { io::exportTables(path, tables); }; }};
}

ExportAction::ExportAction(const QString& objectName, const QString& toolTip,
                           const std::function<FileExport()>& describe, QObject* view)
    : QAction(tr("Export…"), view) {
    setObjectName(objectName);
    setToolTip(toolTip);
    connect(this, &QAction::triggered, this, [this, describe] { Q_EMIT requested(describe()); });
}

} // namespace decant::ui
