#pragma once

#include <QStringList>

#include <functional>

class QWidget;

/// Choosing files and folders. Each function returns at once, and calls `then` later unless the user cancels.
namespace decant::ui {

void askOpenFiles(QWidget* parent, const QString& title, const QStringList& filters,
                  const std::function<void(const QStringList&)>& then);

void askFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& then);

/// Filters read "Name (*.suffix)"; a name typed without a suffix gets the chosen filter's. Asks before replacing.
void askSaveFile(QWidget* parent, const QString& title, const QString& suggestedName, const QStringList& filters,
                 const std::function<void(const QString&)>& then);

/// The folder of the laboratory's models and analyses, in which askSaveFile offers to put them. Empty if there is none.
[[nodiscard]] QString laboratoryFolder();
void setLaboratoryFolder(const QString& folder);

[[nodiscard]] QString modelFileFilter();
[[nodiscard]] QString analysisFileFilter();

} // namespace decant::ui
