#include "core/singlecell/batch.h"

#include "core/io/sequences/fasta.h"
#include "core/numerics/parallel.h"
#include "core/singlecell/bases.h"
#include "core/singlecell/control.h"
#include "core/singlecell/published/analyse.h"
#include "core/singlecell/taxonomy/label_source.h"

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <iterator>

namespace decant::singlecell {
namespace {

constexpr double krakenShareOfTime = 0.25;

int allowedThreads() {
    const std::size_t allowed = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
    return std::min(tbb::this_task_arena::max_concurrency(), static_cast<int>(allowed));
}

ContigFacts factsOf(const io::Contig& contig) {
    Composition composition;
    for (const char letter : contig.sequence) {
        const std::uint8_t code = baseCode(letter);
        composition.known += code != unknownBase ? 1 : 0;
        composition.strong += static_cast<unsigned>(code - 1) < 2 ? 1 : 0;
    }
    return {contig.name, static_cast<int>(contig.sequence.size()), composition, contig.coverage};
}

/// Everything that comes from the sequences alone.
Screening examine(const io::Assembly& assembly, const Settings& settings, const numerics::Progress& progress) {
    Screening screening{assembly.source};
    numerics::inParallel(2, [&](int half) {
        if (half == 0) {
            screening.published = published::analyse(assembly, settings.published, progress);
            return;
        }
        std::transform(assembly.contigs.begin(), assembly.contigs.end(), std::back_inserter(screening.contigs),
                       factsOf);
        screening.genes = rrna::findGenes(assembly, progress);
        if (settings.method == Method::Extended) {
            screening.separation = extended::separate(assembly, progress.part(0));
        }
    });
    return screening;
}

class Batch {
public:
    Batch(const std::vector<io::AssemblyFile>& files, const Settings& settings, const std::vector<Sample>& earlier,
          const numerics::Progress& labelling)
        : m_settings(settings),
          m_control(settings.control.isEmpty() ? std::nullopt : std::optional(Control(settings.control, labelling))),
          m_labels(files, settings.labelFiles, settings.kraken, allowedThreads(), labelling) {
        for (const Sample& sample : earlier) {
            if (!sample.screening->failure) {
                m_earlier.insert(sample.screening->source.sha256, sample.screening);
            }
        }
    }

    [[nodiscard]] Screening screen(const QString& sample, const io::Assembly& assembly,
                                   const numerics::Progress& progress) const {
        const SharedScreening earlier = m_earlier.value(assembly.source.sha256);
        Screening screening = earlier ? *earlier : examine(assembly, m_settings, progress);
        progress.advance(earlier ? 1 : 0);
        screening.source = assembly.source;
        taxonomy::Labelling labelling = m_labels.label(sample, assembly, progress);
        screening.labels = std::move(labelling.labels);
        screening.labelProblem = std::move(labelling.problem);
        screening.control = m_control ? std::optional(m_control->source()) : std::nullopt;
        for (int contig = 0; contig < screening.contigCount(); ++contig) {
            progress.checkCancelled();
            screening.contigs[contig].controlShare =
                m_control ? static_cast<float>(m_control->shareOf(assembly.contigs[contig].sequence)) : 0;
        }
        screening.cleansing = cleanse(screening, m_settings.targetTaxon);
        return screening;
    }

private:
    Settings m_settings;
    std::optional<Control> m_control;
    taxonomy::LabelSource m_labels;
    QHash<QString, SharedScreening> m_earlier; ///< By the file's hash.
};

} // namespace

void checkInputs(const Settings& settings, const numerics::Progress& progress) {
    const Batch empty({}, {.labelFiles = settings.labelFiles, .control = settings.control}, {}, progress);
}

void screenBatch(const std::vector<io::AssemblyFile>& files, const Settings& settings, const Delivery& deliver,
                 const numerics::Progress& progress, const std::vector<Sample>& earlier) {
    const double labelling = settings.runsKraken() ? krakenShareOfTime : 0;
    const Batch batch(files, settings, earlier, progress.part(labelling));
    const numerics::Progress step = progress.part((1 - labelling) / std::max(1.0, static_cast<double>(files.size())));
    std::atomic<int> next = 0; // Files start in their order, whichever thread is free.
    numerics::inParallel(static_cast<int>(files.size()), [&](int) {
        const int index = next++;
        const io::AssemblyFile& file = files[index];
        io::Assembly assembly;
        Screening screening;
        try {
            assembly = io::readAssembly(file.path, step);
            screening = batch.screen(file.sample, assembly, step);
        } catch (const io::InputError& error) {
            assembly = {};
            screening = {{file.path, {}}, error.problem()};
            step.advance(1);
        }
        deliver(index, {file.sample, std::make_shared<const Screening>(std::move(screening))}, assembly);
    });
}

} // namespace decant::singlecell
