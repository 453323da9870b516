#pragma once

#include "core/io/output/table.h"

#include <QAction>

#include <functional>

namespace decant::ui {

/// A file that a view can write of what it shows.
struct FileExport {
    /// Writes the file. It runs on a worker thread, so it owns what it reads.
    using Writer = std::function<void()>;

    QString title; ///< Of the dialog.
    QString suggestedName;
    QStringList filters;
    std::function<Writer(const QString& path)> writerTo; ///< Called on the window's thread.
};

/// Tables as xlsx or JSON, or the first of them as TSV.
[[nodiscard]] FileExport tableExport(const QString& suggestedName, const std::vector<io::NamedTable>& tables);

/// The Export button of a table or plot. The view only says what it would write: see Tab::serveExports.
class ExportAction : public QAction {
    Q_OBJECT

public:
    ExportAction(const QString& objectName, const QString& toolTip, const std::function<FileExport()>& describe,
                 QObject* view);

Q_SIGNALS:
    void requested(const decant::ui::FileExport& file);
};

} // namespace decant::ui
