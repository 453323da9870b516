#include "core/specimen/release.h"

#include "app/cli/command.h"
#include "core/io/tr.h"
#include "core/run/run_document.h"
#include "core/run/specimen_results.h"

namespace decant::cli {

class ReleaseCommand : public Command {
public:
    [[nodiscard]] QString name() const override { return "release"; }
    [[nodiscard]] QString summary() const override {
        return Tr::tr("Write a run’s signed results for an information system");
    }

    [[nodiscard]] std::vector<Option> options() override {
        return {{"ANALYSIS", Tr::tr("A saved run, or the folder that filter wrote"), &m_analysis, true},
                {"--out", Tr::tr("The folder for release.tsv and release.hl7"), &m_out, true}};
    }

    ExitStatus run() override {
        const QString path = run::analysisIn(m_analysis);
        run::RunDocument document;
        document.open(path);
        const specimen::Release release =
            specimen::releaseOf(run::specimenResults(document.requireRun(), document.withoutResult()));
        io::FolderDraft draft(specimen::releasePlan(m_out), document.inputs() << path);
        specimen::writeRelease(draft, m_out, release);
        draft.commit();
        say(release.withheld);
        return ExitStatus::Done;
    }

private:
    QString m_analysis;
    QString m_out;
};

DECANT_COMMAND(ReleaseCommand)

} // namespace decant::cli
