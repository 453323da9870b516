#pragma once

#include "core/io/saved/fields.h"
#include "core/singlecell/wells/layout.h"

namespace decant::io {

void describe(auto& fields, Is<singlecell::wells::WellPosition> auto& position) {
    fields("row", position.row);
    fields("column", position.column);
}

void describe(auto& fields, Is<singlecell::wells::PlateWell> auto& well) {
    fields("plate", well.plate);
    fields("position", well.position);
    fields("is_control", well.isControl);
    fields("target_taxon", well.targetTaxon);
}

void describe(auto& fields, Is<singlecell::wells::WellSheetRow> auto& row) {
    fields("sample", row.sample);
    fields("well", row.well);
    fields.added("is_cell", row.isCell);
}

} // namespace decant::io
