#include "core/background/filtering/run_blanks.h"

#include "core/background/training/blank_scale.h"
#include "core/background/training/fitting.h"
#include "core/io/taxonomy/kinship.h"

#include <QHash>

#include <algorithm>
#include <map>
#include <set>

namespace decant::background {
namespace {

bool statesSeveral(const io::Cohort& run, QString io::Library::*field) {
    QString first;
    return std::any_of(run.libraries.begin(), run.libraries.end(), [&](const io::Library& library) {
        first = first.isEmpty() ? library.*field : first;
        return !(library.*field).isEmpty() && !sameText(first, library.*field);
    });
}

/// Where the taxa of a pool of blanks lie.
struct PooledTaxa {
    QHash<QString, int> byKey;
    io::TaxonIndex ofEarlierRuns;
    int indexed = 0;
};

/// Adds a cohort's negative controls to `pool`. A taxon joins its earlier self through a renaming or a merger, unless
/// this run lists the two apart.
void addBlanks(io::Cohort& pool, PooledTaxa& pooled, const io::Cohort& run) {
    for (; pooled.indexed < std::ssize(pool.taxa); ++pooled.indexed) {
        pooled.ofEarlierRuns.add(pool.taxa[pooled.indexed], pooled.indexed);
    }
    std::set<int> taken;
    QHash<QString, int> joined;
    for (const io::Taxon& taxon : run.taxa) {
        taken.insert(pooled.byKey.value(taxon.key(), -1));
    }
    const auto placeOf = [&](const io::Taxon& taxon) {
        if (const auto known = pooled.byKey.constFind(taxon.key()); known != pooled.byKey.constEnd()) {
            return *known;
        }
        if (const auto known = joined.constFind(taxon.key()); known != joined.constEnd()) {
            return *known;
        }
        const std::optional<int> same = pooled.indexed > 0 ? pooled.ofEarlierRuns.find(taxon) : std::nullopt;
        if (same && taken.insert(*same).second) {
            return *joined.insert(taxon.key(), *same);
        }
        pool.taxa.push_back(taxon);
        return *pooled.byKey.insert(taxon.key(), static_cast<int>(pool.taxa.size()) - 1);
    };
    for (const io::Library& library : run.libraries) {
        if (library.type != io::LibraryType::NegativeControl) {
            continue;
        }
        io::Library& blank = pool.libraries.emplace_back(library);
        blank.concentration = run.unit == pool.unit ? blank.concentration : std::nullopt;
        for (io::Detection& detection : blank.detections) {
            detection.taxon = placeOf(run.taxa[detection.taxon]);
        }
        std::sort(blank.detections.begin(), blank.detections.end(),
                  [](const io::Detection& a, const io::Detection& b) { return a.taxon < b.taxon; });
    }
}

io::Cohort emptyLike(const io::Cohort& run) {
    return {.unit = run.unit,
            .unitStated = run.unitStated,
            .denominator = run.denominator,
            .rank = run.rank,
            .classifier = run.classifier,
            .database = run.database};
}

/// The usable blanks of the run, then those of the earlier runs. One that is given twice counts once.
io::Cohort pooledBlanks(const RunResult& result) {
    io::Cohort pool = emptyLike(result.run);
    PooledTaxa places;
    addBlanks(pool, places, result.run);
    int number = 0;
    for (const io::Cohort& earlier : result.options.earlierRuns) {
        const std::size_t first = pool.libraries.size();
        addBlanks(pool, places, earlier);
        ++number;
        for (std::size_t i = first; i < pool.libraries.size(); ++i) {
            pool.libraries[i].run = QStringLiteral("(%1) %2").arg(number).arg(pool.libraries[i].run);
        }
    }
    std::set<BlankKey> seen;
    std::vector<io::Library> usable;
    for (io::Library& blank : pool.libraries) {
        if (hasProfile(blank) && seen.insert(blankKeyOf(blank)).second) {
            usable.push_back(std::move(blank));
        }
    }
    pool.libraries = std::move(usable);
    return pool;
}

/// Those of its lot and protocol; of these, only those of its own run where they are enough.
std::vector<int> blanksFor(const io::Library& library, const io::Cohort& pool, const BlankMatch& match, bool pooled) {
    std::vector<int> all;
    std::vector<int> own;
    for (int i = 0; i < std::ssize(pool.libraries); ++i) {
        if (match.serves(pool.libraries[i], library)) {
            all.push_back(i);
            if (sameText(pool.libraries[i].run, library.run)) {
                own.push_back(i);
            }
        }
    }
    return !pooled && std::ssize(own) >= fewestSoundBlanks ? own : all;
}

Covariate sharedCovariate(const io::Library& library, const io::Cohort& pool, const std::vector<int>& blanks) {
    std::vector<const io::Library*> libraries;
    libraries.reserve(blanks.size());
    for (const int index : blanks) {
        libraries.push_back(&pool.libraries[index]);
    }
    const std::vector<Covariate> usable = covariatesOf(libraries);
    return *std::find_if(usable.begin(), usable.end(),
                         [&](Covariate covariate) { return covariateOf(library, covariate).has_value(); });
}

Model modelOfBlanks(const io::Cohort& pool, const std::vector<int>& blanks, Covariate covariate,
                    const numerics::Progress& progress) {
    io::Cohort chosen = emptyLike(pool);
    chosen.taxa = pool.taxa;
    for (const int index : blanks) {
        if (covariateOf(pool.libraries[index], covariate)) {
            chosen.libraries.push_back(pool.libraries[index]);
        }
    }
    Model model{.options = {covariate}, .series = blanksOf(chosen), .kind = ModelKind::Blanks};
    for (int i = 0; i < std::ssize(chosen.libraries); ++i) {
        model.libraries.push_back(i);
    }
    model.identity.workflow = {statedInSeries(model, &io::Library::lot).join(", "),
                               statedInSeries(model, &io::Library::protocol).join(", ")};
    measureRange(model);
    fitTaxa(model, progress);
    model.identity.id = idOf(model);
    return model;
}

} // namespace

BlankMatch::BlankMatch(const io::Cohort& run)
    : m_severalLots(statesSeveral(run, &io::Library::lot)),
      m_severalProtocols(statesSeveral(run, &io::Library::protocol)) {}

bool BlankMatch::serves(const io::Library& blank, const io::Library& library) const {
    const auto agree = [](const QString& a, const QString& b, bool several) {
        return a == b || (!several && (a.isEmpty() || b.isEmpty())) || sameText(a, b);
    };
    return blank.type == io::LibraryType::NegativeControl && agree(blank.lot, library.lot, m_severalLots) &&
           agree(blank.protocol, library.protocol, m_severalProtocols);
}

BlankKey blankKeyOf(const io::Library& blank) {
    qint64 reads = 0;
    for (const io::Detection& detection : blank.detections) {
        reads += detection.reads;
    }
    return {blank.name, blank.totalReads.value_or(0), blank.detections.size(), reads};
}

io::Cohort blanksOf(const io::Cohort& run) {
    io::Cohort blanks = emptyLike(run);
    PooledTaxa places;
    addBlanks(blanks, places, run);
    return blanks;
}

io::Cohort blanksOf(const std::vector<io::Cohort>& runs) {
    io::Cohort blanks = emptyLike(runs.at(0));
    PooledTaxa places;
    for (const io::Cohort& run : runs) {
        addBlanks(blanks, places, run);
    }
    return blanks;
}

void modelOwnBlanks(RunResult& result, const numerics::Progress& progress) {
    const io::Cohort pool = pooledBlanks(result);
    const BlankMatch match(result.run);
    std::map<std::pair<std::vector<int>, Covariate>, int> made;
    for (std::size_t i = 0; i < result.samples.size(); ++i) {
        const io::Library& library = result.run.libraries[i];
        const std::vector<int> blanks = blanksFor(library, pool, match, !result.options.earlierRuns.empty());
        if (blanks.empty() || !hasProfile(library)) {
            continue;
        }
        const Covariate covariate = sharedCovariate(library, pool, blanks);
        const auto [place, isNew] = made.try_emplace({blanks, covariate}, static_cast<int>(made.size()));
        if (isNew) {
            result.models.push_back(
                {std::make_shared<const Model>(modelOfBlanks(pool, blanks, covariate, progress.part(0))), true});
        }
        result.samples[i].model = place->second;
    }
    progress.advance(1);
}

} // namespace decant::background
