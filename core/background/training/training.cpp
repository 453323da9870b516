#include "core/background/training/training.h"

#include "core/background/filtering/run_quality.h"
#include "core/background/filtering/run_wording.h"
#include "core/background/model/model_wording.h"
#include "core/background/training/count_model.h"
#include "core/background/training/published_fit.h"
#include "core/io/output/table.h"
#include "core/io/tr.h"
#include "core/numerics/parallel.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace decant::background {
namespace {

/// A taxon's reads in one of the fitted libraries.
struct Sighting {
    int position; ///< Index into Model::libraries.
    qint64 reads;
};

[[noreturn]] void refuseSeries(const QString& what, const QString& remedy) {
    throw io::InputError({{}, {}, what, remedy});
}

std::vector<int> fittedLibraries(const Model& model) {
    std::vector<int> fitted;
    for (int i = 0; i < std::ssize(model.series.libraries); ++i) {
        if (!whyNotFitted(model, model.series.libraries[i])) {
            fitted.push_back(i);
        }
    }
    return fitted;
}

void requireEnoughLibraries(const Model& model) {
    const auto usable = std::ssize(model.libraries);
    if (usable >= fewestTrainingLibraries) {
        return;
    }
    QMap<QString, int> causes;
    for (const io::Library& library : model.series.libraries) {
        if (const auto cause = whyNotFitted(model, library)) {
            ++causes[*cause];
        }
    }
    QStringList what{Tr::tr("A model needs at least %1 libraries, and this series has %2 that can be used.")
                         .arg(fewestTrainingLibraries)
                         .arg(usable)};
    for (const auto& [cause, count] : causes.asKeyValueRange()) {
        what << Tr::tr("%1 passed over: %2").arg(QString::number(count), cause);
    }
    refuseSeries(what.join(' '), Tr::tr("Add %1 more, each with counts, total reads and a value for: %2.")
                                     .arg(QString::number(fewestTrainingLibraries - usable), covariateTitle(model)));
}

void requireWideRange(const Model& model) {
    if (model.highest >= narrowestTrainingRange * model.lowest * (1 - 1e-9)) {
        return;
    }
    const QString unit = covariateUnit(model);
    refuseSeries(Tr::tr("A model needs at least a tenfold range, and this series only spans %1 to %2 %3.")
                     .arg(io::displayText(model.lowest), io::displayText(model.highest), unit),
                 Tr::tr("Add libraries below %1 %3 or above %2 %3.")
                     .arg(io::displayText(model.highest / narrowestTrainingRange),
                          io::displayText(model.lowest * narrowestTrainingRange), unit));
}

void completeIdentity(Model& model) {
    const QStringList protocols = statedInSeries(model, &io::Library::protocol);
    if (protocols.size() > 1) {
        refuseSeries(Tr::tr("The series mixes protocols (%1), whose backgrounds differ.").arg(protocols.join(", ")),
                     Tr::tr("Choose the rows of one protocol, and train a model for each."));
    }
    const auto fill = [](QString& field, const QString& stated) {
        field = field.trimmed().isEmpty() ? stated : field.trimmed();
    };
    Workflow& workflow = model.identity.workflow;
    fill(workflow.lot, statedInSeries(model, &io::Library::lot).join(", "));
    fill(workflow.protocol, protocols.value(0));
    fill(workflow.classifier, model.series.classifier);
    fill(workflow.database, model.series.database);
    if (!model.identity.trained.isValid()) {
        model.identity.trained = QDateTime::currentDateTimeUtc();
    }
}

std::vector<std::vector<Sighting>> sightingsByTaxon(const Model& model) {
    std::vector<std::vector<Sighting>> sightings(model.series.taxa.size());
    for (int position = 0; position < std::ssize(model.libraries); ++position) {
        for (const io::Detection& detection : model.series.libraries[model.libraries[position]].detections) {
            if (isMicrobial(detection, model.series)) {
                sightings[detection.taxon].push_back({position, detection.reads});
            }
        }
    }
    return sightings;
}

TaxonModel publishedModel(int taxon, const std::vector<Sighting>& sightings, const std::vector<Exposure>& libraries,
                          const TrainingOptions& options) {
    TaxonModel fit{taxon, static_cast<int>(sightings.size())};
    if (fit.occurrences >= options.minimumOccurrences) {
        std::vector<double> x;
        std::vector<double> y;
        for (const auto& [position, reads] : sightings) {
            x.push_back(libraries[position].x);
            y.push_back(std::log2(static_cast<double>(reads) / libraries[position].millions));
        }
        fit.regression = fitRegression(x, y, options.depth);
        fit.status = statusOf(fit.regression);
    }
    return fit;
}

void fitTaxa(Model& model, std::vector<Exposure> libraries, const numerics::Progress& progress) {
    const auto sightings = sightingsByTaxon(model);
    std::vector<int> richness(libraries.size());
    for (int taxon = 0; taxon < std::ssize(sightings); ++taxon) {
        for (const Sighting& sighting : sightings[taxon]) {
            ++richness[sighting.position];
        }
        if (!sightings[taxon].empty()) {
            model.taxa.push_back(publishedModel(taxon, sightings[taxon], libraries, model.options));
        }
    }
    model.load = fitLoadScale(model.taxa, richness, libraries);
    numerics::inParallel(static_cast<int>(model.taxa.size()), [&](int i) {
        std::vector<double> reads(libraries.size());
        for (const Sighting& sighting : sightings[model.taxa[i].taxon]) {
            reads[sighting.position] = static_cast<double>(sighting.reads);
        }
        model.taxa[i].counts = fitCounts(reads, libraries, model.load);
        progress.advance(1.0 / static_cast<double>(model.taxa.size()));
    });
}

} // namespace

Model train(io::Cohort series, const TrainingOptions& options, const ModelIdentity& identity,
            const numerics::Progress& progress) {
    Model model{identity, options, io::sortedByName(std::move(series))};
    model.libraries = fittedLibraries(model);
    requireEnoughLibraries(model);
    std::vector<Exposure> libraries;
    model.lowest = std::numeric_limits<double>::max();
    for (const int index : model.libraries) {
        const io::Library& library = model.series.libraries[index];
        const double covariate = covariateOf(library, options.covariate).value();
        model.lowest = std::min(model.lowest, covariate);
        model.highest = std::max(model.highest, covariate);
        libraries.push_back({std::log2(covariate), static_cast<double>(library.totalReads.value()) / 1e6});
    }
    requireWideRange(model);
    completeIdentity(model);
    fitTaxa(model, std::move(libraries), progress);
    return model;
}

std::optional<QString> whyNotFitted(const Model& model, const io::Library& library) {
    for (const LeftOutLibrary& leftOut : model.options.leftOut) {
        if (leftOut.name == library.name) {
            return Tr::tr("Left out: %1").arg(leftOut.reason);
        }
    }
    if (const std::vector<Concern> gaps = gapsIn(library, model.options.covariate); !gaps.empty()) {
        return sentenceFor({gaps.front()}, library, model);
    }
    if (library.type == io::LibraryType::PositiveControl) {
        return Tr::tr("It is a positive control, whose organisms are no background.");
    }
    return std::nullopt;
}

} // namespace decant::background
