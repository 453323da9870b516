#include "core/io/counts/count_batch.h"

#include "core/io/counts/count_reading.h"
#include "core/io/files/folder_files.h"
#include "core/io/files/input_limits.h"
#include "core/io/quoting.h"
#include "core/io/sheet/sample_names.h"
#include "core/io/tr.h"

#include <QDir>

#include <tbb/parallel_for.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

namespace decant::io {
namespace {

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
            if (QFileInfo(path) != QFileInfo(request.samples) && QFileInfo(path) != QFileInfo(request.names)) {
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
    void shareTaxa(CountFile& file, const QString& path) {
        std::vector<int> moved;
        moved.reserve(file.taxa.size());
        for (TaxonNode& taxon : file.taxa) {
            taxon.parent = taxon.parent < 0 ? -1 : moved[taxon.parent];
            moved.push_back(intern(std::move(taxon)));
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
        ++m_batch.formats[reading.format->name];
        m_batch.sources.push_back(reading.source);
        m_batch.notices.insert(m_batch.notices.end(), file.notices.begin(), file.notices.end());
        const bool ranked = isAboveSpecies(file.rank) || isWithinSpecies(file.rank);
        requireSame(m_batch.rank, ranked ? QString(keyOf(file.rank)) : QString(), path,
                    Tr::tr("This file counts reads by %1, and others by %2."));
        requireSame(m_batch.database, file.database, path,
                    Tr::tr("This file comes from the database %1, and others from %2."));
        requireSame(m_batch.classifier, file.classifier, path, Tr::tr("This file comes from %1, and others from %2."));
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

    CountBatch& batch() { return m_batch; }

private:
    int intern(TaxonNode taxon) {
        const int index = m_indexes.try_emplace(taxon.key(), static_cast<int>(m_batch.taxa.size())).first->second;
        if (index == std::ssize(m_batch.taxa)) {
            m_batch.taxa.push_back(std::move(taxon));
            return index;
        }
        TaxonNode& known = m_batch.taxa[index];
        known.name = known.name.isEmpty() ? taxon.name : known.name;
        known.unresolved = known.unresolved || taxon.unresolved;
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

    CountBatch m_batch;
    std::unordered_map<QString, int> m_indexes;
    std::map<QString, QString> m_pathsBySample;
};

std::vector<CountReading> readAllCounts(const CountReader& reader, const std::vector<CountPath>& paths,
                                        BatchBuilder& builder, const numerics::Progress& progress) {
    constexpr std::size_t filesAtOnce = 32;
    std::vector<CountReading> readings(paths.size());
    for (std::size_t start = 0; start < paths.size(); start += filesAtOnce) {
        const std::size_t end = std::min(paths.size(), start + filesAtOnce);
        tbb::parallel_for(start, end, [&](std::size_t index) {
            readings[index] = reader.read(paths[index]);
            progress.advance(1.0 / static_cast<double>(paths.size()));
        });
        for (std::size_t index = start; index < end; ++index) {
            if (readings[index].counts) {
                builder.shareTaxa(*readings[index].counts, paths[index].path);
            }
        }
    }
    return readings;
}

bool isClassifierOutput(const CountReading& reading) {
    return reading.format && reading.format->kind == CountFormat::Kind::Classifier;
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
    const auto advice =
        std::find_if(bystanders.begin(), bystanders.end(), [](const auto& one) { return one.format.has_value(); });
    if (advice != bystanders.end()) {
        return InputError(advice->problem);
    }
    return InputError({request.counts.value(0),
                       {},
                       Tr::tr("There are no files of read counts here."),
                       Tr::tr("Bring classifier reports, or a table of reads by taxon and sample.")});
}

} // namespace

QStringList countFilesOf(const CohortPaths& paths) {
    QStringList files;
    for (const CountPath& given : countPathsOf(paths)) {
        files << given.path;
    }
    return files;
}

CountBatch readCountBatch(const CohortRequest& request, const CountHints& hints, const Taxonomy& taxonomy,
                          const numerics::Progress& progress) {
    BatchBuilder builder;
    std::vector<CountPath> paths = countPathsOf(request);
    std::erase_if(paths, [&](const CountPath& given) { return request.leftOut.contains(given.path); });
    std::vector<CountReading> readings = readAllCounts({request, hints, taxonomy, progress}, paths, builder, progress);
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
    QStringList passedOver;
    for (const CountReading& reading : bystanders) {
        passedOver << QFileInfo(reading.given.path).fileName();
    }
    if (!passedOver.isEmpty()) {
        builder.batch().notices.push_back(
            {{}, {}, Tr::tr("These files hold no counts, and were passed over: %1.").arg(listed(passedOver))});
    }
    return std::move(builder.batch());
}

} // namespace decant::io
