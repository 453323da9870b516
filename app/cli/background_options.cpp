#include "app/cli/background_options.h"

#include "core/io/file_kind.h"
#include "core/io/output_file.h"
#include "core/io/tr.h"
#include "core/review/analysis_file.h"

#include <QFileInfo>

namespace decant::cli {

std::vector<Option> withWorkflowOptions(std::vector<Option> own, background::Workflow& workflow, QString& watchlist) {
    own.insert(own.end(), {{"--lot", Tr::tr("The reagent lot"), &workflow.lot},
                           {"--protocol", Tr::tr("The protocol, such as DNA or RNA"), &workflow.protocol},
                           {"--classifier", Tr::tr("The classifier that made the counts"), &workflow.classifier},
                           {"--database", Tr::tr("The classifier's database"), &workflow.database},
                           {"--watchlist", Tr::tr("The laboratory's watchlist, in place of the default"), &watchlist}});
    return own;
}

background::Watchlist chosenWatchlist(const QString& path) {
    return path.isEmpty() ? background::defaultWatchlist() : background::readWatchlist(path);
}

void protectFiles(const QStringList& outputs, const QStringList& inputs) {
    io::protectInputs(outputs, inputs);
    for (const QString& output : outputs) {
        if (QFileInfo(output).isFile() && io::fileKind(output) == io::FileKind::Analysis) {
            review::protectDecisions(output);
        }
    }
}

Option poolOption(QStringList& analyses) {
    return {"--pool", Tr::tr("Analyses (.decant) of recent runs, whose controls join the test for drift"), &analyses};
}

} // namespace decant::cli
