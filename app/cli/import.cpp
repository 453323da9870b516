#include "app/cli/inputs.h"
#include "core/io/cohort/cohort_tables.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/tr.h"

namespace decant::cli {
namespace {

class ImportCommand : public Command {
public:
    [[nodiscard]] QString name() const override { return "import"; }
    [[nodiscard]] QString summary() const override { return Tr::tr("Show the counts as Decant reads them"); }
    [[nodiscard]] std::vector<Option> options() override { return m_inputs.options({}, Inputs::SampleSheet::Optional); }

    ExitStatus run() override {
        m_inputs.doWithoutTypes();
        const auto cohort = std::make_shared<const io::Cohort>(m_inputs.read());
        print(io::toTsv(io::detectionTable(cohort)));
        return statusAfter(*cohort);
    }

private:
    Inputs m_inputs;
};

DECANT_COMMAND(ImportCommand)

} // namespace
} // namespace decant::cli
