#include "core/io/taxonomy/taxonomy.h"
#include "app/cli/command.h"
#include "core/io/files/output_file.h"
#include "core/io/tr.h"

namespace decant::cli {
namespace {

class TaxonomyCommand : public Command {
public:
    [[nodiscard]] QString name() const override { return "taxonomy"; }
    [[nodiscard]] QString summary() const override { return Tr::tr("Pack an NCBI taxdump for --taxonomy"); }
    [[nodiscard]] std::vector<Option> options() override {
        return {{"--taxdump", Tr::tr("A folder with nodes.dmp, names.dmp and merged.dmp"), &m_taxdump, true},
                {"--out", Tr::tr("The .decant-taxonomy file to write"), &m_out, true}};
    }

    ExitStatus run() override {
        if (!m_out.endsWith(".decant-taxonomy")) {
            throw UsageError{Tr::tr("--out must end in .decant-taxonomy.")};
        }
        const io::Taxonomy taxonomy = io::Taxonomy::read(m_taxdump);
        io::writeFile(m_out, taxonomy.packed());
        say(Tr::tr("Taxa: %1.").arg(taxonomy.size()));
        return ExitStatus::Done;
    }

private:
    QString m_taxdump;
    QString m_out;
};

DECANT_COMMAND(TaxonomyCommand)

} // namespace
} // namespace decant::cli
