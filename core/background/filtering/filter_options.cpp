#include "core/background/filtering/filter_options.h"

#include "core/io/saved/json_values.h"

namespace decant::background {

QJsonObject toJson(const LabSettings& settings) {
    return {{"minimum_reads", settings.minimumReads},
            {"dirty_blank_reads", settings.dirtyBlankReads},
            {"positive_control",
             io::toJsonArray(settings.positiveControl, [](const io::TaxonName& organism) { return toJson(organism); })},
            {"internal_control", settings.internalControl ? toJson(*settings.internalControl) : QJsonValue()},
            {"watchlist", toJson(settings.watchlist)}};
}

LabSettings labSettingsFromJson(const QJsonValue& json) {
    LabSettings settings;
    settings.minimumReads = json["minimum_reads"].toInteger(settings.minimumReads);
    settings.dirtyBlankReads = json["dirty_blank_reads"].toInteger(settings.dirtyBlankReads);
    settings.positiveControl = io::fromJsonArray(json["positive_control"], organismFromJson);
    if (json["internal_control"].isObject()) {
        settings.internalControl = organismFromJson(json["internal_control"]);
    }
    if (json["watchlist"].isArray()) {
        settings.watchlist = watchlistFromJson(json["watchlist"]);
    }
    return settings;
}

} // namespace decant::background
