#include "core/io/counts/count_batch.h"

#include "core/io/counts/count_reading.h"
#include "core/io/files/folder_files.h"
#include "core/io/files/input_limits.h"
#include "core/io/quoting.h"
#include "core/io/sheet/sample_names.h"
#include "core/io/tr.h"

#include <QDir>
#include <QHash>

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <QRegularExpression>
#include <algorithm>
#include <iterator>
#include <map>
#include <set>

namespace decant::io {
namespace {

/// Beside each of its tables, Emu writes a copy without the rare taxa.
bool isEmusCopy(const QString& path) {
    static const QRegularExpression threshold(R"((?<=rel-abundance)-threshold-[0-9.e-]+(?=\.tsv$))");
    return path.contains(threshold) && QFileInfo::exists(QString(path).remove(threshold));
}

/// Each file once, in an order that does not depend on how they were given.
std::vector<CountPath> countPathsOf(const CohortPaths& request) {
    const auto identity = [](const QString& path) {
        const QFileInfo info(path);
        return info.exists() ? info.canonicalPath() + '/' + info.fileName() : info.absoluteFilePath();
    };
    std::map<QString, CountPath> paths;
    for (const QString& given : request.counts) {
        if (!QFileInfo(given).isDir()) {
            paths[identity(given)] = {given, false};
            continue;
        }
        for (const QString& path : filesInFolder(given)) {
            if (QFileInfo(path) != QFileInfo(request.samples) && QFileInfo(path) != QFileInfo(request.names) &&
                !isEmusCopy(path)) {
                paths.try_emplace(identity(path), CountPath{path, true});
            }
        }
    }
    std::vector<CountPath> ordered;
    ordered.reserve(paths.size());
    for (const auto& [key, path] : paths) {
        ordered.push_back(path);
    }
    return ordered;
}

/// Gathers files one by one, so that only one list of taxa is kept.
class BatchBuilder {
public:
    /// Does nothing the second time.
    void shareTaxa(CountFile& file, const QString& path) {
        if (file.taxa.empty()) {
            return;
        }
        std::vector<int> moved = knownPlaces(file.taxa);
        for (std::size_t index = 0; index < moved.size(); ++index) {
            TaxonNode& taxon = file.taxa[index];
            if (moved[index] < 0 || (taxon.unresolved && !m_batch.taxa[moved[index]].unresolved)) {
                taxon.parent = taxon.parent < 0 ? -1 : moved[taxon.parent];
                moved[index] = intern(std::move(taxon));
            }
        }
        checkTaxonCount(path, std::ssize(m_batch.taxa));
        file.taxa = std::vector<TaxonNode>();
        for (SampleCounts& sample : file.samples) {
            for (RowCount& count : sample.counts) {
                count.taxon = moved[count.taxon];
                count.finding = moved[count.finding];
            }
        }
    }

    void add(CountReading reading) {
        CountFile& file = *reading.counts;
        const QString& path = reading.given.path;
        shareTaxa(file, path);
        m_foreignTaxids = m_foreignTaxids || file.foreignTaxids;
        m_misnumbered.insert(file.misnumbered.cbegin(), file.misnumbered.cend());
        m_mayBeKraken = m_mayBeKraken || file.mayBeKraken;
        ++m_batch.formats[reading.format->name];
        m_batch.sources.push_back(reading.source);
        m_batch.notices.insert(m_batch.notices.end(), file.notices.begin(), file.notices.end());
        const bool ranked = (isAboveSpecies(file.rank) && !file.mayBeKraken) || isWithinSpecies(file.rank);
        requireSame(m_batch.rank, ranked ? QString(keyOf(file.rank)) : QString(), path,
                    Tr::tr("This file counts reads by %1, and others by %2."));
        requireSame(m_batch.database, file.database, path,
                    Tr::tr("This file comes from the database %1, and others from %2."));
        requireSame(m_batch.classifier, file.mayBeKraken ? QString() : file.classifier, path,
                    Tr::tr("This file comes from %1, and others from %2."));
        for (SampleCounts& sample : file.samples) {
            sample.path = path;
            const auto [first, isNew] = m_pathsBySample.try_emplace(sample.name, path);
            if (!isNew) {
                throw repeatedSample(sample, first->second);
            }
            m_batch.samples.push_back(std::move(sample));
        }
        checkSampleCount(path, std::ssize(m_batch.samples));
    }

    void addFailure(const CountReading& reading) {
        const QString& path = reading.given.path;
        m_batch.failures.push_back(reading.problem);
        m_batch.sources.push_back({QFileInfo(path).absoluteFilePath(), reading.source.sha256});
        if (const QString name = sampleNameOfFile(path); m_pathsBySample.try_emplace(name, path).second) {
            m_batch.samples.push_back({name, {}, {}, path, reading.problem});
        }
    }

    void note(const QString& what, const QString& remedy = {}) { m_batch.notices.push_back({{}, {}, what, remedy}); }

    CountBatch finish() {
        if (m_batch.classifier.isEmpty() && m_mayBeKraken) {
            m_batch.classifier = "Bracken";
        }
        if (m_foreignTaxids) {
            note(Tr::tr("The counts do not number their taxa as NCBI's taxonomy does (GTDB, OTU numbers or a custom "
                        "database), so taxa are identified by name."));
        }
        if (!m_misnumbered.empty()) {
            note(
                Tr::tr(
                    "These taxa have the taxid of another organism in NCBI's taxonomy, and are identified by name: %1.")
                    .arg(listed({m_misnumbered.begin(), m_misnumbered.end()})));
        }
        return std::move(m_batch);
    }

private:
    /// For each taxon that the batch knows all about, its place there; else -1. A run's reports have millions of rows,
    /// and in short loops the processor fetches many places from memory at once.
    [[nodiscard]] std::vector<int> knownPlaces(const std::vector<TaxonNode>& taxa) const {
        std::vector<qint64> taxids(taxa.size());
        std::transform(taxa.begin(), taxa.end(), taxids.begin(),
                       [](const TaxonNode& taxon) { return taxidNumber(taxon.taxid); });
        std::vector<int> places(taxa.size());
        std::transform(taxids.begin(), taxids.end(), places.begin(), [this](qint64 taxid) {
            const auto& [complete, place] = m_complete[taxid % remembered];
            return complete == taxid ? place : -1;
        });
        return places;
    }

    int intern(TaxonNode&& taxon) {
        const qint64 taxid = taxidNumber(taxon.taxid);
        int& place = taxid > 0 ? m_placesByTaxid[taxid] : m_placesByKey[taxon.key()];
        place = place > 0 ? place : static_cast<int>(m_batch.taxa.size()) + 1;
        const int index = place - 1;
        if (index == std::ssize(m_batch.taxa)) {
            m_batch.taxa.push_back(std::move(taxon));
            return index;
        }
        TaxonNode& known = m_batch.taxa[index];
        if (known.name.isEmpty()) {
            known.name = std::move(taxon.name);
        }
        known.rank = known.rank == TaxonRank::Unknown ? taxon.rank : known.rank;
        known.parent = known.parent < 0 && taxon.parent != index ? taxon.parent : known.parent;
        known.unresolved = known.unresolved || taxon.unresolved;
        if (taxid > 0 && !known.name.isEmpty() && known.rank != TaxonRank::Unknown && known.parent >= 0) {
            m_complete[taxid % remembered] = {taxid, index};
        }
        return index;
    }

    static void requireSame(QString& common, const QString& value, const QString& path, const QString& what) {
        if (!common.isEmpty() && !value.isEmpty() && common != value) {
            throw InputError({path, {}, what.arg(value, common), Tr::tr("Bring files of one kind only.")});
        }
        common = common.isEmpty() ? value : common;
    }

    static InputError repeatedSample(const SampleCounts& sample, const QString& otherPath) {
        const QString what = otherPath == sample.path
                                 ? Tr::tr("Two samples are named \"%1\".").arg(excerpt(sample.name))
                                 : Tr::tr("Two samples are named \"%1\"; the other is in %2.")
                                       .arg(excerpt(sample.name), QDir::toNativeSeparators(otherPath));
        return InputError({sample.path, {}, what, Tr::tr("Rename one of them, or leave it out.")});
    }

    static constexpr qint64 remembered = 1 << 17;

    CountBatch m_batch;
    QHash<qint64, int> m_placesByTaxid; ///< In the batch's taxa, from 1.
    QHash<QString, int> m_placesByKey;
    /// Some of the taxa that have a name, a rank and a parent: each one's taxid and place.
    std::vector<std::pair<qint64, int>> m_complete = std::vector<std::pair<qint64, int>>(remembered, {-1, -1});
    std::map<QString, QString> m_pathsBySample;
    std::set<QString> m_misnumbered;
    bool m_foreignTaxids = false;
    bool m_mayBeKraken = false;
};

bool isClassifierOutput(const CountReading& reading) {
    return reading.format && reading.format->kind == CountFormat::Kind::Classifier;
}

std::vector<CountReading> readAllCounts(const CountReader& reader, const std::vector<CountPath>& paths,
                                        BatchBuilder& builder) {
    std::vector<CountReading> readings(paths.size());
    std::size_t next = 0;
    const auto choose = [&](tbb::flow_control& control) {
        if (next == paths.size()) {
            control.stop();
            return next;
        }
        return next++;
    };
    const auto read = [&](std::size_t index) {
        readings[index] = reader.read(paths[index]);
        reader.hints.progress.advance(1.0 / static_cast<double>(paths.size()));
        return index;
    };
    const auto share = [&](std::size_t index) {
        // A table that was only found in a folder may yet be passed over.
        if (readings[index].counts && (!paths[index].inFolder || isClassifierOutput(readings[index]))) {
            builder.shareTaxa(*readings[index].counts, paths[index].path);
        }
    };
    // A file gives up its taxa as soon as its turn comes, while they are still in the processor's cache.
    tbb::parallel_pipeline(tbb::this_task_arena::max_concurrency() + 1,
                           tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, choose) &
                               tbb::make_filter<std::size_t, std::size_t>(tbb::filter_mode::parallel, read) &
                               tbb::make_filter<std::size_t, void>(tbb::filter_mode::serial_in_order, share));
    return readings;
}

/// Takes out what was only found in a folder and is not among its counts: a pipeline's logs, summaries and reads.
std::vector<CountReading> takeBystanders(std::vector<CountReading>& readings) {
    const bool hasReports = std::any_of(readings.begin(), readings.end(), isClassifierOutput);
    std::set<QString> suffixes;
    for (const CountReading& reading : readings) {
        if (reading.counts) {
            suffixes.insert(QFileInfo(reading.given.path).completeSuffix());
        }
    }
    const auto belongs = [&](const CountReading& reading) {
        if (!reading.given.inFolder || isClassifierOutput(reading)) {
            return true;
        }
        if (reading.format) {
            return !hasReports && reading.format->kind != CountFormat::Kind::Unusable;
        }
        return reading.unreadable && suffixes.contains(QFileInfo(reading.given.path).completeSuffix());
    };
    const auto first = std::stable_partition(readings.begin(), readings.end(), belongs);
    std::vector<CountReading> bystanders(std::make_move_iterator(first), std::make_move_iterator(readings.end()));
    readings.erase(first, readings.end());
    return bystanders;
}

/// The most telling reason why there are no counts.
InputError noCounts(const CohortRequest& request, const std::vector<CountReading>& failed,
                    const std::vector<CountReading>& bystanders) {
    if (!failed.empty()) {
        return InputError(failed.front().problem);
    }
    auto advice =
        std::find_if(bystanders.begin(), bystanders.end(), [](const auto& one) { return one.format.has_value(); });
    if (advice == bystanders.end()) {
        advice = std::find_if(bystanders.begin(), bystanders.end(),
                              [&](const auto& one) { return one.unreadable || bystanders.size() == 1; });
    }
    if (advice != bystanders.end()) {
        return InputError(advice->problem);
    }
    return InputError({request.counts.value(0),
                       {},
                       Tr::tr("There are no files of read counts here."),
                       Tr::tr("Bring classifier reports, or a table of reads by taxon and sample.")});
}

void noteBystanders(const std::vector<CountReading>& bystanders, BatchBuilder& builder) {
    QStringList tables;
    QStringList unreadable;
    QStringList others;
    for (const CountReading& reading : bystanders) {
        const bool table = reading.format && reading.format->kind != CountFormat::Kind::Unusable;
        (table ? tables : reading.unreadable ? unreadable : others) << QFileInfo(reading.given.path).fileName();
    }
    if (!others.isEmpty()) {
        builder.note(Tr::tr("These files are in no format of counts that Decant reads, and were passed over: %1.")
                         .arg(listed(others)));
    }
    if (!unreadable.isEmpty()) {
        builder.note(
            Tr::tr("These files could not be read as tables, and were passed over: %1.").arg(listed(unreadable)));
    }
    if (!tables.isEmpty()) {
        builder.note(
            Tr::tr("These tables lie among the classifier's reports, and were passed over: %1.").arg(listed(tables)),
            Tr::tr("If one holds the counts of other samples, add it as a file of its own."));
    }
}

} // namespace

QStringList countFilesOf(const CohortPaths& paths) {
    QStringList files;
    for (const CountPath& given : countPathsOf(paths)) {
        files << given.path;
    }
    return files;
}

CountBatch readCountBatch(const CohortRequest& request, const CountHints& hints, const GivenNames& names) {
    BatchBuilder builder;
    std::vector<CountPath> paths = countPathsOf(request);
    std::erase_if(paths, [&](const CountPath& given) { return request.leftOut.contains(given.path); });
    std::vector<CountReading> readings = readAllCounts({request, hints, names}, paths, builder);
    const std::vector<CountReading> bystanders = takeBystanders(readings);
    for (const CountReading& reading : readings) {
        if (reading.question) {
            throw OpenQuestion(reading.problem, *reading.question);
        }
    }
    const auto failed =
        std::stable_partition(readings.begin(), readings.end(), [](const auto& one) { return one.counts.has_value(); });
    if (failed == readings.begin()) {
        throw noCounts(request, readings, bystanders);
    }
    std::for_each(readings.begin(), failed, [&](CountReading& reading) { builder.add(std::move(reading)); });
    std::for_each(failed, readings.end(), [&](const CountReading& reading) { builder.addFailure(reading); });
    noteBystanders(bystanders, builder);
    return builder.finish();
}

} // namespace decant::io
