#include "core/background/model/model.h"

#include <QUuid>

#include <algorithm>

namespace decant::background {

std::optional<double> covariateOf(const io::Library& library, Covariate covariate) {
    switch (covariate) {
    case Covariate::Concentration:
        return library.concentration;
    case Covariate::InputMass:
        return library.inputMass;
    case Covariate::SpikeIn:
        if (library.totalReads && library.spikeInReads.value_or(0) > 0) {
            return static_cast<double>(*library.totalReads) / static_cast<double>(library.spikeInReads.value_or(1));
        }
        return std::nullopt;
    case Covariate::None:
        break;
    }
    return 1;
}

QString idOf(const Model& model) {
    QStringList parts{model.identity.trained.toString(Qt::ISODate), QString::number(model.taxa.size()),
                      QString::number(model.lowest), QString::number(model.options.depth),
                      QString::number(model.options.minimumOccurrences)};
    for (const int index : model.libraries) {
        const io::Library& library = model.series.libraries[index];
        parts << library.name << QString::number(library.totalReads.value_or(0));
    }
    return QUuid::createUuidV5(QUuid(), parts.join('\n')).toString(QUuid::WithoutBraces);
}

double rpmOf(qint64 reads, const io::Library& library) {
    return 1e6 * static_cast<double>(reads) / static_cast<double>(library.totalReads.value());
}

bool hasProfile(const io::Library& library) {
    return library.hasCounts && library.totalReads;
}

qint64 readsOf(const io::Library& library, int taxon) {
    const auto found = std::partition_point(library.detections.begin(), library.detections.end(),
                                            [taxon](const io::Detection& other) { return other.taxon < taxon; });
    return found != library.detections.end() && found->taxon == taxon ? found->reads : 0;
}

bool isMicrobial(const io::Detection& detection, const io::Cohort& cohort) {
    return !detection.proteinOnly && !cohort.taxa[detection.taxon].host;
}

QStringList statedInSeries(const Model& model, const std::function<QString(const io::Library&)>& field) {
    QStringList values;
    for (const int library : model.libraries) {
        const QString value = field(model.series.libraries[library]);
        if (!value.isEmpty() && !values.contains(value, Qt::CaseInsensitive)) {
            values << value;
        }
    }
    return values;
}

void followFittedLots(Model& model) {
    const auto isStated = [&](const QString& lot) {
        return std::any_of(
            model.series.libraries.begin(), model.series.libraries.end(),
            [&](const io::Library& library) { return library.lot.compare(lot, Qt::CaseInsensitive) == 0; });
    };
    QString& named = model.identity.workflow.lot;
    if (const QStringList lots = named.split(", ");
        !named.isEmpty() && std::all_of(lots.begin(), lots.end(), isStated)) {
        named = statedInSeries(model, &io::Library::lot).join(", ");
    }
}

bool isFitted(const Model& model, int library) {
    return std::find(model.libraries.begin(), model.libraries.end(), library) != model.libraries.end();
}

bool statesEveryMass(const Model& model) {
    return std::all_of(model.libraries.begin(), model.libraries.end(),
                       [&](int library) { return model.series.libraries[library].inputMass.has_value(); });
}

io::Cohort fittedSeries(const Model& model) {
    io::Cohort series = model.series;
    series.libraries.clear();
    for (const int library : model.libraries) {
        series.libraries.push_back(model.series.libraries[library]);
    }
    return series;
}

TaxonLookup::TaxonLookup(const Model& model) {
    for (int i = 0; i < std::ssize(model.taxa); ++i) {
        m_fits.add(model.taxonOf(model.taxa[i]), i);
    }
}

} // namespace decant::background
