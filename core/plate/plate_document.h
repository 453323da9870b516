#pragma once

#include "core/plate/plate_export.h"
#include "core/plate/plate_inputs.h"
#include "core/review/document.h"

#include <QHash>

#include <deque>

namespace decant::plate {

/// A plate, from its assemblies to its curated and signed samples.
class PlateDocument : public review::Document {
public:
    PlateDocument() : Document(review::AnalysisKind::Plate) {}

    /// Sets how an empty plate will be screened, or screens all samples again in this way. The results that are open
    /// stay until all the new ones are there, and for good if that fails or is cancelled. Then the decisions that
    /// still apply are carried over, and every signature lapses.
    void setSettings(const singlecell::Settings& settings);

    /// Assemblies join the plate, each as it is done. A sheet, or labels alone, change the plate as setSettings would.
    /// What comes while a screening runs waits its turn.
    void take(const PlateInputs& inputs);

    /// See enterQualities. No signature covers what other tools say, so none lapses.
    std::vector<io::Problem> addQuality(const QualityTable& table);

    /// Screens the samples that failed or were not reached.
    void screenTheRest();

    /// Looks in a folder for assemblies that have moved. `then` hears how many were found.
    void locateAssembliesIn(const QString& folder, const std::function<void(int found)>& then = {});

    /// `observer` gets each sample that is screened, with its sequences, on any thread.
    void setObserver(singlecell::Delivery observer) { m_observer = std::move(observer); }

    /// The samples that are done. Copies share the results, so they are cheap, and safe on any thread.
    [[nodiscard]] const Plate& plate() const { return m_plate; }
    [[nodiscard]] const CuratedPlate& curated() const { return m_curated; }
    [[nodiscard]] const AssemblyPlaces& movedAssemblies() const { return m_moved; }

    /// How many samples are still to be screened.
    [[nodiscard]] int waiting() const { return static_cast<int>(m_waiting.size()); }
    [[nodiscard]] bool isEmpty() const { return m_plate.samples.empty() && m_waiting.empty(); }

    [[nodiscard]] Decoder decoder() override;
    [[nodiscard]] bool hasResults() const override { return !m_plate.samples.empty(); }
    [[nodiscard]] QStringList samples() const override;
    [[nodiscard]] QStringList inputs() const override;
    [[nodiscard]] QString suggestedName() const override;
    [[nodiscard]] io::Table trailTable() const override;

protected:
    [[nodiscard]] std::function<QJsonObject()> serialiser() const override;
    [[nodiscard]] review::SigningSummary summaryOf(const QStringList& samples) const override;
    [[nodiscard]] review::Review::ContentOf signedContent() const override;
    void followReview(const QStringList& samples, const std::vector<review::Change>& changes) override;
    void clearResults() override;

private:
    using Files = std::vector<io::AssemblyFile>;

    void add(const QStringList& assemblies);
    void addQualityTables(const std::vector<QualityTable>& tables);
    void screenAgain(const singlecell::Settings& settings);
    void replacePlate(const Plate& plate);
    void receive(const singlecell::Sample& sample);
    void endScreening(const io::Problem& whyNotAll = {});
    void stopScreening(const std::optional<io::Problem>& problem, const QString& remedy);

    /// `files`, followed by the open samples if they are wells to be compared with.
    [[nodiscard]] Files withTheirPlates(Files files) const;

    /// An open sample gives way to its comparison with further wells, unless it is signed, moved or changed.
    void receiveComparison(const singlecell::Sample& sample);

    /// The samples whose slow stages a screening with these settings need not repeat.
    [[nodiscard]] std::vector<singlecell::Sample> reusableFor(const singlecell::Settings& settings) const;

    Plate m_plate;
    CuratedPlate m_curated;      ///< In the order of m_plate's samples.
    Files m_waiting;             ///< Joining the plate, and not yet done.
    QHash<QString, int> m_ranks; ///< Each sample's place in the plate once all are done.
    std::deque<PlateInputs> m_queue;
    AssemblyPlaces m_moved;
    singlecell::Delivery m_observer;
};

} // namespace decant::plate
