#include "core/example/example.h"
#include "app/cli/command.h"

#include "core/background/model/model_file.h"
#include "core/background/model/model_tables.h"
#include "core/background/training/training.h"
#include "core/history/simulated_history.h"
#include "core/io/cohort/cohort_reader.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/tr.h"
#include "core/plate/plate_export.h"
#include "core/plate/plate_folder.h"
#include "core/plate/plate_words.h"
#include "core/run/run_export.h"
#include "core/run/run_overview.h"

#include <QDir>

namespace decant::cli {

class ExampleCommand : public Command {
public:
    [[nodiscard]] QString name() const override { return "example"; }
    [[nodiscard]] QString summary() const override {
        return Tr::tr("Simulate inputs and put them through every analysis");
    }

    [[nodiscard]] std::vector<Option> options() override {
        return {{"--out", Tr::tr("The folder to write"), &m_out, true}};
    }

    ExitStatus run() override {
        const QDir out(m_out);
        review::protectDecisions(out.filePath("run/run.decant"));
        review::protectDecisions(plate::plateAnalysisPath(out.filePath("plate")));
        const example::ExampleFiles files = example::writeExample(out.filePath("inputs"));
        say(Tr::tr("All of this example is simulated."));

        const auto model =
            std::make_shared<const background::Model>(background::train(read(files.seriesCounts, files.seriesSamples)));
        background::saveModel(out.filePath("simulated.decant-model"), *model);
        io::writeTsv(out.filePath("simulated-model.tsv"), background::modelTable(model));

        run::RunDocument run;
        run.filter({{model}, std::make_shared<const io::Cohort>(read(files.runCounts, files.runSamples))});
        run::writeRunFolder(out.filePath("run"), run);
        say(Tr::tr("Run: %1.").arg(run::answerOf(run.requireRun()).label));
        history::writeSimulatedHistory(out.filePath("history"));

        const plate::Plate plate = plate::screenIntoFolder(files.assemblies(), {}, out.filePath("plate"));
        say(Tr::tr("Assemblies: %1.").arg(plate::plateAnswer(plate::curate(plate)).detail));
        say(Tr::tr("The results are in %1. Start with run/results.tsv and plate/summary.tsv.")
                .arg(QDir::toNativeSeparators(out.absolutePath())));
        return ExitStatus::Done;
    }

private:
    static io::Cohort read(const QString& counts, const QString& samples) {
        return io::readCohort({{.counts = {counts}, .samples = samples}});
    }

    QString m_out;
};

DECANT_COMMAND(ExampleCommand)

} // namespace decant::cli
