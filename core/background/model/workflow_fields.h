#pragma once

#include "core/background/model/model.h"
#include "core/io/saved/fields.h"

namespace decant::background {

void describe(auto& fields, io::Is<Workflow> auto& workflow) {
    fields("lot", workflow.lot);
    fields("protocol", workflow.protocol);
    fields("classifier", workflow.classifier);
    fields("database", workflow.database);
}

} // namespace decant::background
