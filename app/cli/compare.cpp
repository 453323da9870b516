#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/background/comparison/ordination.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/tr.h"

#include <QDir>

namespace decant::cli {

class CompareCommand : public Command {
public:
    [[nodiscard]] QString name() const override { return "compare"; }
    [[nodiscard]] QString summary() const override {
        return Tr::tr("Compare groups of libraries by PCoA and PERMANOVA");
    }

    [[nodiscard]] std::vector<Option> options() override {
        return m_inputs.options({{"--group", Tr::tr("The sample sheet's column that names the groups"), &m_group, true},
                                 {"--out", Tr::tr("The folder to write"), &m_out, true},
                                 {"--seed", Tr::tr("The seed of the permutations"), &m_seed}});
    }

    ExitStatus run() override {
        m_inputs.doWithoutTypes();
        const io::Cohort cohort = m_inputs.read();
        const QString permanova = QDir(m_out).filePath("permanova.tsv");
        const QString pcoa = QDir(m_out).filePath("pcoa.tsv");
        protectFiles({permanova, pcoa}, io::pathsOf(cohort.sources));

        const background::Ordination ordination = background::compareLibraries(cohort, m_group, m_seed);
        io::writeTsv(pcoa, background::pcoaTable(ordination));
        io::writeTsv(permanova, background::permanovaTable(ordination));
        say(Tr::tr("Compared %1 of %2 libraries.").arg(ordination.points.size()).arg(cohort.libraries.size()));
        if (!ordination.pValue) {
            say(Tr::tr("PERMANOVA was not run: it needs two groups or more, and a group of several libraries."));
        }
        return statusAfter(cohort);
    }

private:
    Inputs m_inputs;
    QString m_group;
    QString m_out;
    quint64 m_seed = 0;
};

DECANT_COMMAND(CompareCommand)

} // namespace decant::cli
