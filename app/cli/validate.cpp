#include "app/cli/command.h"
#include "core/background/model/model_tables.h"
#include "core/background/validation/validation.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"

namespace decant::cli {

class ValidateCommand : public Command {
public:
    [[nodiscard]] QString name() const override { return "validate"; }
    [[nodiscard]] QString summary() const override { return Tr::tr("Score a filtered run against known diagnoses"); }

    [[nodiscard]] std::vector<Option> options() override {
        return {{"--calls", Tr::tr("The folder that filter wrote"), &m_calls, true},
                {"--diagnosis", Tr::tr("A table of samples and their diagnoses"), &m_diagnosis, true},
                {"--reportable", Tr::tr("A table of the organisms that make a sample positive"), &m_reportable, true}};
    }

    ExitStatus run() override {
        background::Reference reference{{}, background::readOrganisms(m_reportable, background::defaultWatchlist())};
        reference.diagnoses = background::readDiagnoses(m_diagnosis, reference.reportable);
        const background::Validation validation =
            background::validate(background::readCalledSamples(m_calls), reference);
        for (const background::ValidatedSample& sample : validation.samples) {
            if (sample.agreement == background::Agreement::Excluded) {
                say((sample.sample ? Tr::tr("%1 is excluded: it is invalid.")
                                   : Tr::tr("%1 is excluded: the run has no such sample."))
                        .arg(sample.name));
            }
        }
        if (!validation.undiagnosed.isEmpty()) {
            say(Tr::tr("Not counted, for want of a diagnosis: %1.").arg(io::someOf(validation.undiagnosed)));
        }
        print(io::toTsv(background::validationTable(validation)));
        return ExitStatus::Done;
    }

private:
    QString m_calls;
    QString m_diagnosis;
    QString m_reportable;
};

DECANT_COMMAND(ValidateCommand)

} // namespace decant::cli
