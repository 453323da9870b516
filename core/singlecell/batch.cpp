#include "core/singlecell/batch.h"

#include "core/io/tr.h"
#include "core/numerics/parallel.h"
#include "core/singlecell/bases.h"
#include "core/singlecell/extended/constants.h"
#include "core/singlecell/published/analyse.h"
#include "core/singlecell/taxonomy/label_source.h"
#include "core/singlecell/wells/plates.h"

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <iterator>

namespace decant::singlecell {
namespace {

constexpr double krakenShareOfTime = 0.25;
constexpr double comparingShareOfTime = 0.1;

int allowedThreads() {
    const std::size_t allowed = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
    return std::min(tbb::this_task_arena::max_concurrency(), static_cast<int>(allowed));
}

ContigFacts factsOf(const io::Contig& contig) {
    return {contig.name, static_cast<int>(contig.sequence.size()), countBases(contig.sequence), contig.coverage};
}

const extended::FittedConstants& constantsOf(const Settings& settings) {
    return settings.constants != nullptr ? *settings.constants : extended::builtInConstants();
}

/// Contigs with a sure source would be counted twice against the assembly, and would draw the cell's islands to them.
std::vector<int> contigsToLeaveOut(const Screening& screening) {
    std::vector<int> contigs;
    for (const suspects::Suspicion& suspicion : screening.suspects.suspicions) {
        if (suspicion.certainty == Certainty::Sure || suspicion.kind == suspects::SuspectKind::Adapter) {
            contigs.push_back(suspicion.contig);
        }
    }
    for (const wells::Sharing& sharing : screening.sharings) {
        if (sharing.certainty == Certainty::Sure) {
            contigs.push_back(sharing.contig);
        }
    }
    return contigs;
}

void separateOrganisms(const io::Assembly& assembly, const Settings& settings, const numerics::Progress& progress,
                       Screening& screening) {
    if (settings.method == ScreenMethod::Extended) {
        screening.separation = extended::separate(assembly, constantsOf(settings),
                                                  {contigsToLeaveOut(screening), screening.genes}, progress.part(0));
    }
}

/// Everything that comes from the sequences, but for the sharings, which `screening` has already.
void examine(const io::Assembly& assembly, const Settings& settings, const numerics::Progress& progress,
             Screening& screening) {
    numerics::inParallel(2, [&](int half) {
        if (half == 0) {
            screening.published = published::analyse(assembly, settings.published, progress, settings.purpose());
            return;
        }
        std::transform(assembly.contigs.begin(), assembly.contigs.end(), std::back_inserter(screening.contigs),
                       factsOf);
        screening.genes = rrna::findGenes(assembly, progress);
        screening.suspects = suspects::findSuspects(assembly, constantsOf(settings).human, progress);
        separateOrganisms(assembly, settings, progress, screening);
    });
}

/// All but the labels and the cleansing. `earlier`, if any, is of the same assembly, and spares most of the work.
Screening screeningOf(const io::Assembly& assembly, wells::WellFindings findings, const SharedScreening& earlier,
                      const Settings& settings, const numerics::Progress& progress) {
    Screening screening = earlier ? *earlier : Screening();
    screening.source = assembly.source;
    screening.well = std::move(findings.well);
    screening.control = std::move(findings.control);
    screening.sharings = std::move(findings.comparison.sharings);
    if (!earlier) {
        examine(assembly, settings, progress, screening);
    } else if (contigsToLeaveOut(screening) != contigsToLeaveOut(*earlier)) {
        separateOrganisms(assembly, settings, progress, screening);
    }
    progress.advance(earlier ? 1 : 0);
    findings.comparison.controlShares.resize(screening.contigs.size());
    for (int contig = 0; contig < screening.contigCount(); ++contig) {
        screening.contigs[contig].controlShare = findings.comparison.controlShares[contig];
    }
    return screening;
}

/// Calls `task` for each file with its share of the progress. Files start in their order, whichever thread is free.
void forEachFile(std::size_t files, const numerics::Progress& progress,
                 const std::function<void(int index, const numerics::Progress& step)>& task) {
    const numerics::Progress step = progress.part(1 / std::max(1.0, static_cast<double>(files)));
    std::atomic<int> next = 0;
    numerics::inParallel(static_cast<int>(files), [&](int) { task(next++, step); });
}

} // namespace

void checkInputs(const Settings& settings, const numerics::Progress& progress) {
    const wells::ComparedPlates plates({}, {}, settings.control, progress);
    const taxonomy::LabelSource labels({}, settings.labelFiles, {}, 1, progress);
}

void screenBatch(const std::vector<io::AssemblyFile>& files, const Settings& settings, const Delivery& deliver,
                 const numerics::Progress& progress, const std::vector<Sample>& earlier) {
    const double labelling = settings.runsKraken() ? krakenShareOfTime : 0;
    const wells::ComparedPlates plates(files, settings.sheet, settings.control, progress.part(comparingShareOfTime));
    const taxonomy::LabelSource labels(files, settings.labelFiles, settings.kraken, allowedThreads(),
                                       progress.part(labelling));
    QHash<QString, SharedScreening> byHash;
    for (const Sample& sample : earlier) {
        if (!sample.screening->failure) {
            byHash.insert(sample.screening->source.sha256, sample.screening);
        }
    }
    const auto screen = [&](int index, const numerics::Progress& step) {
        const io::AssemblyFile& file = files[index];
        io::Assembly assembly;
        Screening screening;
        try {
            assembly = plates.read(index, step);
            screening = screeningOf(assembly, plates.findingsOf(index, assembly), byHash.value(assembly.source.sha256),
                                    settings, step);
            taxonomy::Labelling labelled =
                assembly.contigs.empty() ? taxonomy::Labelling() : labels.label(file.sample, assembly, step);
            screening.labels = std::move(labelled.labels);
            screening.labelProblem = std::move(labelled.problem);
            screening.cleansing = cleanse(screening, settings.targetTaxon);
        } catch (const io::InputError& error) {
            assembly = {};
            screening = {.source = {file.path, {}}, .failure = error.problem(), .well = plates.wellOf(index)};
            step.advance(1);
        }
        deliver(index, {file.sample, std::make_shared<const Screening>(std::move(screening))}, assembly);
    };
    forEachFile(files.size(), progress.part(1 - labelling - comparingShareOfTime), screen);
}

Screening screenAlone(const io::Assembly& assembly, const Settings& settings, const numerics::Progress& progress) {
    Screening screening = screeningOf(assembly, {}, nullptr, settings, progress);
    screening.cleansing = cleanse(screening, settings.targetTaxon);
    return screening;
}

void compareAgain(const std::vector<Sample>& samples, const Settings& settings, const Delivery& deliver,
                  const numerics::Progress& progress) {
    std::vector<io::AssemblyFile> files(samples.size());
    std::ranges::transform(samples, files.begin(), [](const Sample& sample) {
        return io::AssemblyFile{sample.name, sample.screening->source.path};
    });
    const wells::ComparedPlates plates(files, settings.sheet, settings.control, progress.part(0.5));
    forEachFile(files.size(), progress.part(0.5), [&](int index, const numerics::Progress& step) {
        const SharedScreening& apart = samples[index].screening;
        const std::optional<wells::PlateWell>& well = plates.wellOf(index);
        Screening screening{.source = apart->source, .failure = apart->failure, .well = well};
        io::Assembly assembly;
        // A blank file fails unless it is known for a control, which may take the whole plate to tell.
        if (!apart->failure || (well && well->isControl && plates.wasRead(index))) {
            assembly = plates.read(index, step);
            if (!apart->failure && assembly.source.sha256 != apart->source.sha256) {
                throw io::InputError({files[index].path,
                                      {},
                                      Tr::tr("The assembly has changed since it was screened."),
                                      Tr::tr("Screen it again.")});
            }
            screening = screeningOf(assembly, plates.findingsOf(index, assembly), apart->failure ? nullptr : apart,
                                    settings, step);
            screening.cleansing = cleanse(screening, settings.targetTaxon);
        }
        deliver(index, {files[index].sample, std::make_shared<const Screening>(std::move(screening))}, assembly);
    });
}

} // namespace decant::singlecell
