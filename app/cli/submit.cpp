#include "app/cli/command.h"
#include "core/io/tr.h"
#include "core/plate/plate_document.h"
#include "core/plate/submission.h"

namespace decant::cli {
namespace {

class SubmitCommand : public Command {
public:
    [[nodiscard]] QString name() const override { return "submit"; }
    [[nodiscard]] QString summary() const override {
        return Tr::tr("Write a plate's accepted cells as genomes for submission. Nothing is uploaded.");
    }

    [[nodiscard]] std::vector<Option> options() override {
        return {
            {"PLATE", Tr::tr("The plate's .decant file."), &m_plate, true},
            {"--out", Tr::tr("The folder for the genomes and genomes.tsv."), &m_out, true},
            {"--min-length",
             Tr::tr("Leave out contigs that are shorter than this once they are trimmed."),
             &m_options.leastLength,
             false,
             {},
             std::pair(1, 1e6)},
            {"--without-review", Tr::tr("Leave out the contigs that are still to review."), &m_options.withoutReview}};
    }

    ExitStatus run() override {
        plate::PlateDocument document;
        document.open(m_plate);
        const plate::Submission submission(document.curated(), m_options, m_out);
        io::FolderDraft draft(submission.plan(), document.inputs() << m_plate);
        const std::vector<io::Problem> remarks = submission.write(draft);
        draft.commit();
        say(remarks);
        return ExitStatus::Done;
    }

private:
    QString m_plate;
    QString m_out;
    plate::SubmissionOptions m_options;
};

DECANT_COMMAND(SubmitCommand)

} // namespace
} // namespace decant::cli
