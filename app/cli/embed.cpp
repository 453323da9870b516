#include "app/cli/outputs.h"
#include "app/cli/published_options.h"
#include "app/cli/threads.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/sequences/fasta.h"
#include "core/io/tr.h"
#include "core/numerics/instruction_set.h"
#include "core/singlecell/published/embedding.h"
#include "core/singlecell/published/window_tables.h"

namespace decant::cli {
namespace {

class EmbedCommand : public Command {
public:
    [[nodiscard]] QString name() const override { return "embed"; }
    [[nodiscard]] QString summary() const override {
        return Tr::tr("Lay out an assembly's windows in the plane by their k-mers, with t-SNE.");
    }

    std::vector<Option> options() override {
        std::vector<Option> all = publishedOptions(m_options, PublishedScope::Embedding);
        all.insert(all.begin(), {{"FASTA", Tr::tr("The assembly, plain or compressed."), &m_fasta, true},
                                 {"--out", Tr::tr("The table of windows and their coordinates."), &m_out, true},
                                 {"--profiles", Tr::tr("A table of the windows' k-mer frequencies."), &m_profiles},
                                 m_threads.option()});
        return all;
    }

    ExitStatus run() override {
        checkUsage(m_options);
        if (mayBeOneFile(m_out, m_profiles)) {
            throw UsageError{Tr::tr("--out and --profiles must name different files.")};
        }
        protectFiles({m_out, m_profiles}, {m_fasta});
        m_threads.run([this] { embed(io::readAssembly(m_fasta, {}, io::Hashing::Off)); });
        return ExitStatus::Done;
    }

private:
    void embed(const io::Assembly& assembly) const {
        namespace published = singlecell::published;
        const published::Profiles profiles = published::profilesOf(assembly, m_options);
        if (profiles.windows.empty()) {
            throw io::InputError(
                {m_fasta,
                 {},
                 Tr::tr("No contig of %1 bases or more has a k-mer of A, C, G and T.").arg(m_options.shortestContig),
                 Tr::tr("Check that this is the assembly, or lower --shortest-contig.")});
        }
        const numerics::Plane plane = published::embed(published::reduce(profiles.frequencies), m_options);
        if (!m_profiles.isEmpty()) {
            io::writeTsv(m_profiles, published::profileTable(assembly, profiles, m_options.kmerLength));
        }
        io::writeTsv(m_out, published::planeTable(assembly, profiles.windows, plane));
        say(Tr::tr("Windows embedded: %1. Instruction set: %2.")
                .arg(QString::number(plane.size()), QString(numerics::instructionSet())));
    }

    QString m_fasta;
    QString m_out;
    QString m_profiles;
    Threads m_threads;
    singlecell::published::Options m_options;
};

DECANT_COMMAND(EmbedCommand)

} // namespace
} // namespace decant::cli
