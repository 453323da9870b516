#include "core/background/training/training.h"

#include "core/background/filtering/run_quality.h"
#include "core/background/filtering/run_wording.h"
#include "core/background/model/model_wording.h"
#include "core/background/training/blank_scale.h"
#include "core/background/training/cross_validation.h"
#include "core/background/training/fitting.h"
#include "core/io/output/table.h"
#include "core/io/tr.h"

#include <algorithm>

namespace decant::background {
namespace {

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

bool statesTypes(const io::Cohort& cohort) {
    return std::any_of(cohort.libraries.begin(), cohort.libraries.end(),
                       [](const io::Library& library) { return library.type == io::LibraryType::Sample; });
}

bool isWide(const Model& model) {
    return model.highest >= narrowestTrainingRange * model.lowest * (1 - 1e-9);
}

void requireEnoughLibraries(const Model& model) {
    const auto usable = std::ssize(model.libraries);
    if (usable >= (model.kind == ModelKind::Series ? fewestTrainingLibraries : 1)) {
        return;
    }
    QMap<QString, int> causes;
    for (const io::Library& library : model.series.libraries) {
        if (const auto cause = whyNotFitted(model, library)) {
            ++causes[*cause];
        }
    }
    QStringList what{model.kind == ModelKind::Blanks
                         ? Tr::tr("There is no negative control that can be used.")
                         : Tr::tr("A model needs at least %1 libraries, and this series has %2 that can be used.")
                               .arg(fewestTrainingLibraries)
                               .arg(usable)};
    for (const auto& [cause, count] : causes.asKeyValueRange()) {
        what << Tr::tr("%1 passed over: %2").arg(QString::number(count), cause);
    }
    QStringList remedies{Tr::tr("To learn from blanks, type them as negative controls in the sample sheet.")};
    if (model.kind == ModelKind::Series) {
        remedies.prepend(Tr::tr("Add %1 more, each with counts, total reads and a value for: %2.")
                             .arg(QString::number(fewestTrainingLibraries - usable), covariateTitle(model)));
        if (statesTypes(model.series) && !model.options.kind) {
            remedies << Tr::tr("If the samples are a dilution series, choose to learn from a series (--from series).");
        }
    }
    refuseSeries(what.join(' '), remedies.join(' '));
}

void requireWideRange(const Model& model) {
    if (isWide(model)) {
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
        model.identity.trained = QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch()).toUTC();
    }
}

/// Chooses the libraries for a kind of model.
void choose(Model& model, ModelKind kind) {
    model.kind = kind;
    if (kind == ModelKind::Blanks) {
        model.options.covariate = Covariate::None;
        std::vector<const io::Library*> blanks;
        for (const int index : fittedLibraries(model)) {
            blanks.push_back(&model.series.libraries[index]);
        }
        model.options.covariate = covariatesOf(blanks).front();
    }
    model.libraries = fittedLibraries(model);
    measureRange(model);
}

void chooseKind(Model& model) {
    const Covariate asked = model.options.covariate;
    choose(model, model.options.kind.value_or(ModelKind::Series));
    if (model.options.kind || (std::ssize(model.libraries) >= fewestTrainingLibraries && isWide(model))) {
        return;
    }
    choose(model, ModelKind::Blanks);
    if (model.libraries.empty()) {
        model.options.covariate = asked;
        choose(model, ModelKind::Series);
    }
}

/// Why a library's type keeps it out of the model.
std::optional<QString> whyNotOfTheKind(const Model& model, const io::Library& library) {
    const bool asked = model.options.kind == model.kind;
    switch (library.type) {
    case io::LibraryType::PositiveControl:
        return Tr::tr("It is a positive control, whose organisms are no background.");
    case io::LibraryType::Sample:
        // A stated mass shows a dilution that somebody made.
        if (model.kind == ModelKind::Blanks || (!asked && !library.inputMass)) {
            return Tr::tr("It is typed as a patient’s sample, whose organisms may be no background.");
        }
        break;
    case io::LibraryType::Unstated:
        if (model.kind == ModelKind::Blanks && (!asked || statesTypes(model.series))) {
            return Tr::tr("It is not typed as a negative control.");
        }
        break;
    case io::LibraryType::NegativeControl:
        break;
    }
    return std::nullopt;
}

/// A model is passed around, so of a library that may be a patient's it keeps only what says why that was not used.
void forgetPatients(Model& model) {
    for (io::Library& library : model.series.libraries) {
        if (!isControl(library) && whyNotOfTheKind(model, library)) {
            library.detections.clear();
            library.columns.clear();
            library.specimen = {};
        }
    }
}

} // namespace

Model train(io::Cohort series, const TrainingOptions& options, const ModelIdentity& identity,
            const numerics::Progress& progress) {
    Model model{identity, options, io::sortedByName(std::move(series))};
    if (options.covariate != Covariate::InputMass) {
        model.options.covariate = Covariate::Concentration;
    }
    chooseKind(model);
    requireEnoughLibraries(model);
    if (model.kind == ModelKind::Series) {
        requireWideRange(model);
    }
    completeIdentity(model);
    forgetPatients(model);
    model.crossValidation = crossValidate(model, progress.part(0.7));
    fitTaxa(model, progress.part(0.3));
    model.identity.id = idOf(model);
    return model;
}

std::optional<QString> whyNotFitted(const Model& model, const io::Library& library) {
    for (const LeftOutLibrary& leftOut : model.options.leftOut) {
        if (leftOut.name == library.name) {
            return Tr::tr("Left out: %1").arg(leftOut.reason);
        }
    }
    if (const std::vector<Concern> gaps = gapsIn(library, model.options.covariate); !gaps.empty()) {
        return sentenceFor({gaps.front()}, library, &model);
    }
    return whyNotOfTheKind(model, library);
}

} // namespace decant::background
