#pragma once

#include "core/io/cohort/cohort.h"
#include "core/io/saved/fields.h"

namespace decant::io {

/// A QDate or a QTime, as ISO text.
template <typename Value>
void describeIso(auto& fields, const char* key, Value& value) {
    QString text = value.toString(Qt::ISODate);
    fields.added(key, text);
    if constexpr (!std::is_const_v<Value>) {
        value = Value::fromString(text, Qt::ISODate);
    }
}

void describe(auto& fields, Is<SpecimenDetails> auto& specimen) {
    fields("patient_id", specimen.patientId);
    fields("patient_name", specimen.patientName);
    describeIso(fields, "date_of_birth", specimen.birthDate);
    fields("id", specimen.id);
    fields("type", specimen.type);
    describeIso(fields, "collection_date", specimen.collectionDate);
    describeIso(fields, "collection_time", specimen.collectionTime);
    fields("requester", specimen.requester);
}

} // namespace decant::io
