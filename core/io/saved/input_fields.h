#pragma once

#include "core/io/files/source_file.h"
#include "core/io/input_error.h"
#include "core/io/saved/fields.h"
#include "core/io/taxonomy/taxon.h"

/// The descriptions of the small types that many saved files hold.
namespace decant::io {

void describe(auto& fields, Is<SourceFile> auto& file) {
    fields("path", file.path);
    fields("sha256", file.sha256);
}

void describe(auto& fields, Is<Problem> auto& problem) {
    fields.added("file", problem.file);
    fields.added("place", problem.place);
    fields.added("what", problem.what);
    fields.added("remedy", problem.remedy);
}

void describe(auto& fields, Is<TaxonName> auto& taxon) {
    fields.added("taxid", taxon.taxid);
    fields.added("name", taxon.name);
}

} // namespace decant::io
