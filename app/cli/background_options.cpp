#include "app/cli/background_options.h"

#include "core/io/tr.h"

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

Option poolOption(QStringList& analyses) {
    return {"--pool", Tr::tr("Analyses (.decant) of recent runs, whose negative controls join this run's"), &analyses};
}

} // namespace decant::cli
