#pragma once

#include <QString>

/// Asks where the reports of what a tab shows should go, and writes them. `sample` is empty for all of it.
namespace decant::ui {

class FilteringTab;
class SingleCellTab;
class TrainingTab;

void exportReport(TrainingTab& tab);
void exportReport(FilteringTab& tab, const QString& sample);
void exportReport(SingleCellTab& tab, const QString& sample);

} // namespace decant::ui
