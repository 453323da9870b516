#include "app/cli/background_options.h"
#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/background/comparison/monitoring.h"
#include "core/background/model/model_file.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/tr.h"
#include "core/run/run_export.h"

#include <QDir>

namespace decant::cli {

class MonitorCommand : public Command {
public:
    [[nodiscard]] QString name() const override { return "monitor"; }
    [[nodiscard]] QString summary() const override {
        return Tr::tr("Test whether negative controls still fit a model");
    }

    [[nodiscard]] std::vector<Option> options() override {
        return m_inputs.options({{"--model", Tr::tr("The model (.decant-model)"), &m_model, true},
                                 {"--out", Tr::tr("The folder to write"), &m_out, true},
                                 poolOption(m_pool)});
    }

    ExitStatus run() override {
        const auto model = std::make_shared<const background::Model>(background::loadModel(m_model));
        if (model->options.covariate != background::Covariate::Concentration) {
            m_inputs.doWithoutConcentrations();
        }
        const io::Cohort run = background::untypedAsControls(m_inputs.read(model->series.unit));
        const QString verdict = QDir(m_out).filePath("verdict.tsv");
        const QString pcoa = QDir(m_out).filePath("pcoa.tsv");
        protectFiles({verdict, pcoa}, io::pathsOf(run.sources) << m_model << m_pool);

        const background::Drift drift = background::monitor(*model, run, run::runsToPool(m_pool, {model}));
        io::writeTsv(pcoa, background::pcoaTable(drift.ordination));
        io::writeTsv(verdict, background::verdictTable(drift));
        say(background::reasonFor(drift));
        return statusAfter(run);
    }

private:
    Inputs m_inputs;
    QString m_model;
    QString m_out;
    QStringList m_pool;
};

DECANT_COMMAND(MonitorCommand)

} // namespace decant::cli
