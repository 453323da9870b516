#pragma once

#include "core/plate/plate_curation.h"
#include "core/plate/plate_inputs.h"
#include "ui/common/frame/analysis_tab.h"

#include <QElapsedTimer>
#include <QTimer>

class QLabel;

namespace decant::ui {

class PlatePage;

/// Screens assemblies, and holds the plate whose samples a person curates.
class SingleCellTab : public AnalysisTab {
    Q_OBJECT

public:
    explicit SingleCellTab(QWidget* parent = nullptr);

    /// Assemblies join an unsaved plate, and otherwise start a new one. Files of labels alone label the open plate.
    void open(const QStringList& paths) override;
    void openExample(const QString& folder) override;
    void askForOptions();
    void screenFailedSamples();

    [[nodiscard]] QStringList inputs() const override;
    [[nodiscard]] QStringList samples() const override;
    [[nodiscard]] QString currentSample() const override;
    [[nodiscard]] SettingsPage settingsPage() override;

    /// The samples that are done. Copies share the results, so they are cheap, and safe on any thread.
    [[nodiscard]] const plate::Plate& plate() const { return m_plate; }
    [[nodiscard]] const plate::CuratedPlate& curated() const { return m_curated; }

protected:
    [[nodiscard]] Decoder decoder() override;
    void clearViews() override;
    [[nodiscard]] review::Wording wording() const override { return plate::plateWording; }
    [[nodiscard]] QString signingRemark(const QStringList& samples) const override;
    [[nodiscard]] QString suggestedName() const override;

private:
    using Files = std::vector<io::AssemblyFile>;

    void take(const plate::PlateInputs& found);
    void startPlate(const Files& files, const singlecell::Settings& settings,
                    const std::vector<singlecell::Sample>& earlier);
    void addToPlate(const QStringList& assemblies);
    void screenAgain(const singlecell::Settings& settings);
    void screen(const Files& files, const std::vector<singlecell::Sample>& earlier);
    void receive(const singlecell::Sample& sample);
    void finishScreening(const io::Problem& whyNotAll);
    void noteResults();
    void recurate(const QStringList& samples);
    void showPlate();
    void showOptionsNote();

    plate::Plate m_plate;
    plate::CuratedPlate m_curated;                   ///< In the order of m_plate's samples.
    Files m_waiting;                                 ///< Being screened, and not yet done.
    QHash<QString, int> m_ranks;                     ///< Each sample's place in the plate once all are done.
    QStringList m_queued;                            ///< Dropped while a screening ran.
    std::optional<plate::Plate> m_beforeRescreening; ///< Comes back if screening again is cancelled or fails.
    bool m_screening = false;
    bool m_showsExample = false;
    std::shared_ptr<struct SharedPlate> m_shared;
    QElapsedTimer m_sinceNoted;
    QTimer m_refresh;
    PlatePage* m_page = nullptr; ///< Made when first needed, so that the window opens sooner.
    QLabel* m_optionsNote;
};

} // namespace decant::ui
