#include "app/cli/command.h"
#include "app/cli/threads.h"
#include "core/io/tr.h"
#include "core/plate/plate_folder.h"

namespace decant::cli {
namespace {

class MergeCommand : public Command {
public:
    [[nodiscard]] QString name() const override { return "merge"; }
    [[nodiscard]] QString summary() const override {
        return Tr::tr("Join the summaries and analyses of separate screen runs into one plate.");
    }

    [[nodiscard]] std::vector<Option> options() override {
        return {{"RUNS", Tr::tr("The folders that screen wrote, or their .decant files."), &m_runs, true},
                {"--out", Tr::tr("The folder for summary.tsv and plate.decant."), &m_out, true},
                m_threads.option()};
    }

    ExitStatus run() override {
        plate::Plate plate;
        m_threads.run([&] { plate = plate::mergeIntoFolder(m_runs, m_out); });
        say(plate::problemsOf(plate));
        say(plate::doubletRemarks(plate::curate(plate)));
        return ExitStatus::Done;
    }

private:
    QStringList m_runs;
    QString m_out;
    Threads m_threads;
};

DECANT_COMMAND(MergeCommand)

} // namespace
} // namespace decant::cli
