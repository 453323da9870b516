#pragma once

#include "core/history/records.h"
#include "core/io/taxonomy/kinship.h"
#include "core/numerics/progress.h"

#include <QHash>

#include <limits>
#include <memory>
#include <optional>

namespace decant::history {

struct PastLibrary : LibraryRecord {
    int file = 0;       ///< Index into History::files.
    int place = 0;      ///< Index into that file's libraries.
    int pastRun = 0;    ///< Index into History::runs.
    int person = 0;     ///< The same for libraries of one patient, or else of one specimen.
    int lotGroup = 0;   ///< The same for one lot, however it was typed.
    int assayGroup = 0; ///< Likewise for its assay.
    int series = 0;     ///< Likewise for the two together.
};

/// The libraries of one analysis that share a run's name and date.
struct PastRun {
    QString name; ///< The sheet's, or else the file's.
    QDate date;
    int file = 0;
    std::vector<int> libraries;
};

inline constexpr std::size_t allSightings = std::numeric_limits<std::size_t>::max();

struct SightingRequest {
    std::vector<int> libraries;
    std::optional<std::vector<int>> organisms; ///< All, if absent.
    SightingScope scope = SightingScope::All;
    std::size_t enough = allSightings; ///< Past this many, older files are not read.
};

/// A laboratory's folder as it was at one moment. It never changes, and is safe on any thread. A library that is in
/// several analyses counts once, as it stands in the one with the most signatures.
class History {
public:
    History(QString folder, std::vector<FileRecord> files, const std::vector<std::pair<qint64, TaxonRecord>>& taxa,
            std::vector<io::Problem> problems);

    /// The history with a run that is open in place of any saved copy of it.
    [[nodiscard]] History with(FileContent open) const;

    [[nodiscard]] const QString& folder() const { return m_folder; }
    [[nodiscard]] const std::vector<FileRecord>& files() const { return m_files; }
    [[nodiscard]] QString pathOf(int file) const;

    /// The index of the open run among the files, or -1.
    [[nodiscard]] int openFile() const { return m_open ? static_cast<int>(m_files.size()) - 1 : -1; }

    /// Both are in order of date.
    [[nodiscard]] const std::vector<PastLibrary>& libraries() const { return m_libraries; }
    [[nodiscard]] const std::vector<PastRun>& runs() const { return m_runs; }

    /// Each taxon once, under whatever names and taxids the files have it.
    [[nodiscard]] const std::vector<TaxonRecord>& organisms() const { return m_organisms; }
    [[nodiscard]] std::optional<int> organismOf(const io::TaxonName& taxon) const;

    /// The files that were passed over.
    [[nodiscard]] const std::vector<io::Problem>& problems() const { return m_problems; }

    /// With indices into `libraries` and `organisms`, the newest file first. It reads the index, so it may throw
    /// io::InputError.
    [[nodiscard]] std::vector<Sighting> sightings(const SightingRequest& request,
                                                  const numerics::Progress& progress = {}) const;

private:
    void addTaxon(qint64 key, const TaxonRecord& taxon);
    void arrange();
    void groupIntoRuns();

    QString m_folder;
    std::vector<FileRecord> m_files;
    std::vector<io::Problem> m_problems;
    std::vector<PastLibrary> m_libraries;
    std::vector<PastRun> m_runs;
    std::vector<TaxonRecord> m_organisms;
    io::TaxonIndex m_taxonIndex;
    QHash<qint64, int> m_organismOfKey;
    std::shared_ptr<const std::vector<Sighting>> m_open; ///< Its taxa are organisms already.
};

using SharedHistory = std::shared_ptr<const History>;

/// A lot without the case and spacing in which it was typed.
[[nodiscard]] QString foldedText(const QString& text);

/// An assay without its punctuation too, since a kit is "Blood & Tissue" in one sheet and "Blood_Tissue" in the next.
[[nodiscard]] QString foldedAssay(const QString& text);

} // namespace decant::history
