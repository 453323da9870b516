#include "core/plate/genome_quality.h"

#include <QRegularExpression>

namespace decant::plate {

QString GenomeQuality::identity() const {
    static const QRegularExpression rank("^\\s*[a-z]__");
    QString lowest;
    for (QString name : lineage.split(';')) {
        name = name.remove(rank).trimmed();
        lowest = name.isEmpty() ? lowest : name;
    }
    return lowest;
}

io::Word wordOf(MisagTier value) {
    switch (value) {
    case MisagTier::Unknown:
        return {""};
    case MisagTier::Outdated:
        return {"outdated", QT_TRANSLATE_NOOP("Tr", "Measure again"), io::Tone::Caution};
    case MisagTier::None:
        return {"none", QT_TRANSLATE_NOOP("Tr", "Too contaminated"), io::Tone::Alert};
    case MisagTier::Low:
        return {"low", QT_TRANSLATE_NOOP("Tr", "Low quality")};
    case MisagTier::Medium:
        return {"medium", QT_TRANSLATE_NOOP("Tr", "Medium quality")};
    case MisagTier::MediumOrHigh:
        return {"medium_or_high", QT_TRANSLATE_NOOP("Tr", "Medium or high")};
    }
    return {};
}

MisagTier misagTier(const GenomeQuality& quality, qint64 bases, bool has16s) {
    if (!quality.completeness || !quality.contamination) {
        return MisagTier::Unknown;
    }
    if (quality.measuredBases != bases) {
        return MisagTier::Outdated;
    }
    if (*quality.contamination >= 0.1) {
        return MisagTier::None;
    }
    if (*quality.completeness > 0.9 && *quality.contamination < 0.05 && has16s) {
        return MisagTier::MediumOrHigh;
    }
    return *quality.completeness >= 0.5 ? MisagTier::Medium : MisagTier::Low;
}

} // namespace decant::plate
