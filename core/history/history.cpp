#include "core/history/history.h"

#include "core/history/index_file.h"
#include "core/validation/recorded_run.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace decant::history {
namespace {

/// The files, with those first that are to be believed where two hold one library.
std::vector<int> byAuthority(const std::vector<FileRecord>& files) {
    std::vector<std::tuple<qint64, qint64, QDateTime, QString>> ranks;
    for (const FileRecord& file : files) {
        const auto signatures = std::count_if(file.libraries.begin(), file.libraries.end(),
                                              [](const LibraryRecord& library) { return library.isSigned; });
        ranks.emplace_back(signatures, file.trail, file.created, file.path);
    }
    // Of the copies of one analysis, the longest trail is the latest, even if it took a signature back.
    QHash<QString, int> latest;
    const auto age = [&](int file) { return std::tie(files[file].trail, files[file].created, files[file].path); };
    for (int file = 0; file < std::ssize(files); ++file) {
        if (const int other = latest.value(files[file].id, file); age(other) <= age(file)) {
            latest[files[file].id] = file;
        }
    }
    std::vector<int> order(latest.cbegin(), latest.cend());
    std::sort(order.begin(), order.end(), [&](int a, int b) { return ranks[a] > ranks[b]; });
    return order;
}

int numberOf(QHash<QString, int>& numbers, const QString& key) {
    return *numbers.insert(key, numbers.value(key, static_cast<int>(numbers.size())));
}

} // namespace

QString foldedText(const QString& text) {
    return text.simplified().remove(' ').toCaseFolded();
}

QString foldedAssay(const QString& text) {
    static const QRegularExpression punctuation(R"([\p{P}\p{So}])");
    return foldedText(text).remove(punctuation);
}

History::History(QString folder, std::vector<FileRecord> files, const std::vector<std::pair<qint64, TaxonRecord>>& taxa,
                 std::vector<io::Problem> problems)
    : m_folder(std::move(folder)), m_files(std::move(files)), m_problems(std::move(problems)) {
    for (const auto& [key, taxon] : taxa) {
        addTaxon(key, taxon);
    }
    arrange();
}

History History::with(FileContent open) const {
    History joined = *this;
    std::vector<int> organisms;
    for (const io::Taxon& taxon : open.taxa) {
        const qint64 key = indexKeyOf(taxon);
        if (!joined.m_organismOfKey.contains(key)) {
            joined.addTaxon(key, {taxon});
        }
        organisms.push_back(joined.m_organismOfKey[key]);
    }
    for (Sighting& sighting : open.sightings) {
        sighting.taxon = organisms[sighting.taxon];
    }
    joined.m_open = std::make_shared<const std::vector<Sighting>>(std::move(open.sightings));
    joined.m_files.push_back(std::move(open.file));
    joined.arrange();
    return joined;
}

void History::addTaxon(qint64 key, const TaxonRecord& taxon) {
    const int organism = m_taxonIndex.find(taxon).value_or(static_cast<int>(m_organisms.size()));
    if (organism == std::ssize(m_organisms)) {
        m_organisms.push_back(taxon);
        m_taxonIndex.add(taxon, organism);
    } else {
        m_organisms[organism].names += taxon.names;
        m_organisms[organism].lineage += taxon.lineage;
    }
    m_organismOfKey[key] = organism;
}

std::optional<int> History::organismOf(const io::TaxonName& taxon) const {
    const auto known = m_organismOfKey.constFind(indexKeyOf(taxon));
    return known != m_organismOfKey.cend() ? *known : m_taxonIndex.find(taxon);
}

QString History::pathOf(int file) const {
    return QDir(m_folder).filePath(m_files[file].path);
}

void History::arrange() {
    std::vector<int> order = byAuthority(m_files);
    QSet<qint64> open;
    if (m_open) {
        std::erase_if(order, [&](int file) { return m_files[file].id == m_files.back().id; });
        order.push_back(openFile());
        for (const LibraryRecord& library : m_files.back().libraries) {
            open << library.fingerprint;
        }
    }
    m_libraries.clear();
    std::set<std::tuple<qint64, qint64, QString, QDate, QString>> seen;
    for (const int file : order) {
        const std::vector<LibraryRecord>& records = m_files[file].libraries;
        for (int place = 0; place < std::ssize(records); ++place) {
            const LibraryRecord& library = records[place];
            const auto isNew = [&] {
                const QDate date = library.dated ? library.date : QDate();
                return seen.emplace(library.fingerprint, library.totalReads, library.run, date, library.patient).second;
            };
            if (file == openFile() ||
                ((library.microbialReads == 0 || !open.contains(library.fingerprint)) && isNew())) {
                m_libraries.push_back({library, file, place});
            }
        }
    }
    groupIntoRuns();
}

void History::groupIntoRuns() {
    std::map<std::tuple<QDate, QString, QDateTime, int>, std::vector<int>> members;
    for (int index = 0; index < std::ssize(m_libraries); ++index) {
        const PastLibrary& library = m_libraries[index];
        members[{library.date, library.run, m_files[library.file].created, library.file}].push_back(index);
    }
    QHash<QString, int> persons;
    QHash<QString, int> lots;
    QHash<QString, int> assays;
    std::map<std::pair<int, int>, int> series;
    std::vector<PastLibrary> ordered;
    ordered.reserve(m_libraries.size());
    m_runs.clear();
    for (const auto& [key, libraries] : members) {
        const auto& [date, name, created, file] = key;
        PastRun& run =
            m_runs.emplace_back(PastRun{name.isEmpty() ? validation::runNameOf(pathOf(file)) : name, date, file});
        for (const int index : libraries) {
            run.libraries.push_back(static_cast<int>(ordered.size()));
            PastLibrary& library = ordered.emplace_back(std::move(m_libraries[index]));
            library.pastRun = static_cast<int>(m_runs.size()) - 1;
            library.person =
                numberOf(persons, !library.patient.isEmpty()    ? 'p' + library.patient.toCaseFolded()
                                  : !library.specimen.isEmpty() ? QString::number(file) + 's' + library.specimen
                                                                : QString::number(index));
            library.lotGroup = numberOf(lots, foldedText(library.lot));
            library.assayGroup = numberOf(assays, foldedAssay(library.assay));
            library.series = series.try_emplace({library.lotGroup, library.assayGroup}, static_cast<int>(series.size()))
                                 .first->second;
        }
    }
    m_libraries = std::move(ordered);
}

std::vector<Sighting> History::sightings(const SightingRequest& request, const numerics::Progress& progress) const {
    std::vector<int> files;
    std::vector<std::vector<int>> libraryAt(m_files.size());
    for (auto index = request.libraries.rbegin(); index != request.libraries.rend(); ++index) {
        const PastLibrary& library = m_libraries[*index];
        if (libraryAt[library.file].empty()) {
            libraryAt[library.file].assign(m_files[library.file].libraries.size(), -1);
            files.push_back(library.file);
        }
        libraryAt[library.file][library.place] = *index;
    }
    std::vector<bool> wanted(m_organisms.size(), !request.organisms);
    std::optional<std::vector<qint64>> keys;
    if (request.organisms) {
        std::for_each(request.organisms->begin(), request.organisms->end(), [&](int index) { wanted[index] = true; });
        keys.emplace();
        for (auto entry = m_organismOfKey.cbegin(); entry != m_organismOfKey.cend(); ++entry) {
            if (wanted[entry.value()]) {
                keys->push_back(entry.key());
            }
        }
    }

    std::vector<Sighting> found;
    const auto take = [&](int file, int organism, Sighting sighting) {
        if (organism >= 0 && wanted[organism] && sighting.library < std::ssize(libraryAt[file]) &&
            libraryAt[file][sighting.library] >= 0) {
            sighting.library = libraryAt[file][sighting.library];
            sighting.taxon = organism;
            found.push_back(sighting);
        }
    };
    IndexFile index(m_folder, IndexFile::Use::Read);
    index.narrowTo(keys, request.scope);
    for (auto file = files.begin(); file != files.end() && found.size() <= request.enough; ++file) {
        progress.advance(1 / static_cast<double>(files.size()));
        if (*file == openFile()) {
            for (const Sighting& sighting : *m_open) {
                if (isWithin(request.scope, sighting, m_files.back())) {
                    take(*file, sighting.taxon, sighting);
                }
            }
            continue;
        }
        index.visitSightings(m_files[*file].key, [&](qint64 key, const Sighting& sighting) {
            take(*file, m_organismOfKey.value(key, -1), sighting);
        });
    }
    return found;
}

} // namespace decant::history
