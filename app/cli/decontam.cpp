#include "core/background/filtering/decontam.h"
#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/background/vocabulary.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/tr.h"

namespace decant::cli {

class DecontamCommand : public Command {
public:
    [[nodiscard]] QString name() const override { return "decontam"; }
    [[nodiscard]] QString summary() const override {
        return Tr::tr("Find a batch's contaminants by the decontam method, with no model");
    }

    [[nodiscard]] std::vector<Option> options() override {
        return m_inputs.options(
            {{"--out", Tr::tr("The table to write (TSV)"), &m_out, true},
             {"--method", Tr::tr("The score to decide by"), &m_method, false, io::keysOf<background::DecontamMethod>()},
             {"--threshold", Tr::tr("A lower score is a contaminant"), &m_options.threshold, false, {}, {{0, 1}}},
             {"--batch", Tr::tr("The sample sheet's column that names batches"), &m_options.batchColumn}});
    }

    ExitStatus run() override {
        const io::Cohort batch = m_inputs.read();
        protectFiles({m_out}, io::pathsOf(batch.sources));
        m_options.method = io::fromKey<background::DecontamMethod>(m_method).value();

        const background::Decontam result = background::decontam(batch, m_options);
        io::writeTsv(m_out, background::decontamTable(result, batch));
        say(Tr::tr("Scored %1 taxa by the method “%2”.")
                .arg(QString::number(result.scores.size()), io::keyOf(result.method)));
        return statusAfter(batch);
    }

private:
    Inputs m_inputs;
    QString m_out;
    QString m_method = io::keyOf(background::DecontamMethod::Auto);
    background::DecontamOptions m_options;
};

DECANT_COMMAND(DecontamCommand)

} // namespace decant::cli
