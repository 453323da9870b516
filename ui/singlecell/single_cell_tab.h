#pragma once

#include "core/plate/plate_document.h"
#include "ui/common/frame/analysis_tab.h"

#include <QTimer>

class QLabel;

namespace decant::ui {

class PlatePage;

/// Shows a plate::PlateDocument, and hands it what is dropped.
class SingleCellTab : public AnalysisTab {
    Q_OBJECT

public:
    explicit SingleCellTab(QWidget* parent = nullptr);

    /// Assemblies join an unsaved plate, and otherwise start a new one. A sheet, labels or tables of
    /// quality alone are for the open plate.
    void open(const QStringList& paths) override;
    void openExample(const QString& folder) override;

    void askForOptions();
    void screenFailedSamples();

    /// Screens the plate again with these samples as no-template controls, or as cells.
    void markControls(const QStringList& samples, bool areControls);

    [[nodiscard]] QString currentSample() const override;
    [[nodiscard]] SettingsPage settingsPage() override;

    [[nodiscard]] plate::PlateDocument& document() const {
        return static_cast<plate::PlateDocument&>(AnalysisTab::document());
    }
    [[nodiscard]] const plate::Plate& plate() const { return document().plate(); }
    [[nodiscard]] const plate::CuratedPlate& curated() const { return document().curated(); }

private:
    void take(const plate::PlateInputs& found);
    void followResults();
    void showPlate();

    QTimer m_refresh;
    PlatePage* m_page = nullptr; ///< Made when first needed, so that the window opens sooner.
    QLabel* m_optionsNote;
};

} // namespace decant::ui
