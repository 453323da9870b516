#include "app/cli/published_options.h"

#include "core/io/tr.h"

namespace decant::cli {

std::vector<Option> publishedOptions(singlecell::published::Options& options, PublishedScope scope) {
    std::vector<Option> declared;
    for (const singlecell::published::Parameter& parameter : singlecell::published::parameters()) {
        if (scope == PublishedScope::Everything || parameter.shapesEmbedding) {
            Option& option = declared.emplace_back(Option{"--" + parameter.key, parameter.help});
            std::visit([&](auto member) { option.value = &(options.*member); }, parameter.member);
        }
    }
    declared.push_back({"--seed", Tr::tr("The seed of all random choices."), &options.seed});
    return declared;
}

void checkUsage(const singlecell::published::Options& options) {
    if (const std::optional<QString> objection = singlecell::published::objectionTo(options)) {
        throw UsageError{*objection};
    }
}

} // namespace decant::cli
