#include "app/cli/command.h"
#include "app/cli/published_options.h"
#include "app/cli/threads.h"
#include "core/io/tr.h"
#include "core/plate/plate_folder.h"
#include "core/plate/plate_words.h"
#include "core/singlecell/vocabulary.h"

#include <algorithm>

namespace decant::cli {
namespace {

class ScreenCommand : public Command {
public:
    [[nodiscard]] QString name() const override { return "screen"; }
    [[nodiscard]] QString summary() const override {
        return Tr::tr("Find and remove contamination in single-cell assemblies.");
    }

    [[nodiscard]] std::vector<Option> options() override {
        std::vector<Option> options{
            {"FASTA", Tr::tr("Assemblies, plain or compressed, or folders that hold them."), &m_paths, true},
            {"--out", Tr::tr("The folder for the results."), &m_out, true},
            {"--method", Tr::tr("The method that decides."), &m_method, false, io::keysOf<singlecell::ScreenMethod>()},
            {"--kraken-db", Tr::tr("A Kraken 2 database, to label the contigs with."), &m_settings.kraken.database},
            {"--kraken", Tr::tr("The kraken2 program, if it is not on the search path."), &m_settings.kraken.program},
            {"--labels",
             Tr::tr("Kraken 2's output, or tables of contig and taxon, named after the samples; or their folder."),
             &m_settings.labelFiles},
            {"--target-taxon", Tr::tr("The cell's taxon: a name, a pattern such as \"Prochloro*\", or a taxid."),
             &m_settings.targetTaxon},
            {"--samples", Tr::tr("A sheet of the samples' wells, no-template controls and target taxa."), &m_sheet},
            {"--control", Tr::tr("The assembly of a no-template control."), &m_settings.control},
            m_threads.option()};
        const std::vector<Option> parameters = publishedOptions(m_settings.published, PublishedScope::Everything);
        options.insert(options.end(), parameters.begin(), parameters.end());
        return options;
    }

    ExitStatus run() override {
        m_settings.method = io::fromKey<singlecell::ScreenMethod>(m_method).value_or(m_settings.method);
        checkUsage(m_settings.published);
        if (!m_sheet.isEmpty()) {
            m_settings.sheet = singlecell::wells::readWellSheet(m_sheet);
        }
        const auto tell = [](const plate::CuratedSample& sample) {
            say(Tr::tr("%1: %2").arg(sample.name, plate::termOf(sample.screening->cleansing.verdict).label));
        };
        plate::Plate plate;
        m_threads.run([&] { plate = plate::screenIntoFolder(m_paths, m_settings, m_out, {}, tell); });
        say(plate::problemsOf(plate));
        if (const QStringList others = plate::foldersOfOtherRuns(plate, m_out); !others.isEmpty()) {
            say(Tr::tr("These folders are left from an earlier run, and are not in this summary: %1.")
                    .arg(others.join(", ")));
        }
        const plate::CuratedPlate curated = plate::curate(plate);
        say(plate::doubletRemarks(curated));
        const plate::PlateAnswer answer = plate::plateAnswer(curated);
        say(Tr::tr("%1 (%2).").arg(answer.sentence, answer.detail));
        const bool unusable =
            std::any_of(plate.samples.begin(), plate.samples.end(), [&](const singlecell::Sample& sample) {
                return sample.screening->failure || (!m_settings.labelFiles.isEmpty() && !sample.screening->labels &&
                                                     !sample.screening->isControl());
            });
        return unusable ? ExitStatus::UnusableFile : ExitStatus::Done;
    }

private:
    QStringList m_paths;
    QString m_out;
    QString m_sheet;
    QString m_method = io::keyOf(singlecell::ScreenMethod::Extended);
    Threads m_threads;
    singlecell::Settings m_settings;
};

DECANT_COMMAND(ScreenCommand)

} // namespace
} // namespace decant::cli
