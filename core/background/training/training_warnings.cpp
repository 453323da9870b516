#include "core/background/model/model_wording.h"
#include "core/background/model/sheet_columns.h"
#include "core/background/training/stray_libraries.h"
#include "core/background/training/training.h"
#include "core/background/vocabulary.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"

namespace decant::background {
namespace {

QStringList laboratoriesIn(const Model& model) {
    const QString abbreviated = io::findColumn(model.series, "lab");
    const QString header = abbreviated.isEmpty() ? io::findColumn(model.series, "laboratory") : abbreviated;
    return statedInSeries(model, [&](const io::Library& library) { return cellIn(library, header); });
}

/// The names of the first tier's organisms, each with its occurrences.
QStringList pathogensIn(const Model& model, const Watchlist& watchlist) {
    QStringList pathogens;
    for (const TaxonModel& fit : model.taxa) {
        io::Taxon taxon = model.taxonOf(fit);
        if (watchlist.tierOf(taxon) == Tier::NeverBackground) {
            taxon.name = taxon.name.isEmpty() ? watchlist.nameOf(taxon.taxid) : taxon.name;
            pathogens << Tr::tr("%1 (%2)").arg(displayName(taxon), QString::number(fit.occurrences));
        }
    }
    return pathogens;
}

QStringList carriedOver(const Model& model, CarryOverSign sign) {
    QStringList names;
    for (const TaxonModel& fit : model.taxa) {
        if (fit.carryOver == sign) {
            names << displayName(model.taxonOf(fit));
        }
    }
    return names;
}

} // namespace

std::vector<io::Problem> trainingWarnings(const Model& model, const Watchlist& watchlist) {
    std::vector<io::Problem> warnings;
    QMap<QString, QStringList> passedOver;
    QStringList patients;
    for (int index = 0; index < std::ssize(model.series.libraries); ++index) {
        const io::Library& library = model.series.libraries[index];
        if (isFitted(model, index)) {
            patients << (library.type == io::LibraryType::Sample ? QStringList(library.name) : QStringList());
        } else if (library.faults.empty()) {
            passedOver[whyNotFitted(model, library).value_or(QString())] << library.name;
        }
    }
    for (const auto& [cause, names] : passedOver.asKeyValueRange()) {
        warnings.push_back({{}, {}, Tr::tr("Not part of the model: %1. %2").arg(io::someOf(names), cause)});
    }
    if (!patients.isEmpty()) {
        warnings.push_back({{},
                            {},
                            Tr::tr("These libraries are typed as patients’ samples, and were taken for a dilution "
                                   "series: %1.")
                                .arg(io::someOf(patients)),
                            Tr::tr("Leave out any that comes from a patient.")});
    }
    for (const CarryOverSign sign : {CarryOverSign::IgnoresDilution, CarryOverSign::KeepsToOneRun}) {
        if (const QStringList names = carriedOver(model, sign); !names.isEmpty()) {
            warnings.push_back(
                {{},
                 {},
                 Tr::tr("%1 They were not learned as background: %2.").arg(io::termOf(sign).label, names.join(", ")),
                 Tr::tr("Look for carry-over from patient samples.")});
        }
    }
    if (model.kind == ModelKind::Blanks && std::ssize(model.libraries) < fewestSoundBlanks) {
        warnings.push_back({{},
                            {},
                            Tr::tr("So few blanks cannot show how much the background varies."),
                            Tr::tr("Add the negative controls of more runs.")});
    }
    if (const QStringList strays = model.kind == ModelKind::Series ? strayLibraries(model) : QStringList();
        !strays.isEmpty()) {
        warnings.push_back({{},
                            {},
                            Tr::tr("These libraries hold far more or less background than the series predicts, which "
                                   "can make the model hide an infection: %1.")
                                .arg(io::someOf(strays)),
                            Tr::tr("Check their concentration, its unit and their total reads, or leave them out.")});
    }
    if (const QStringList lots = statedInSeries(model, &io::Library::lot); lots.size() > 1) {
        warnings.push_back({{},
                            {},
                            Tr::tr("The libraries mix reagent lots (%1).").arg(lots.join(", ")),
                            Tr::tr("Train a model for each lot.")});
    }
    if (const QStringList names = laboratoriesIn(model); names.size() > 1) {
        warnings.push_back({{},
                            {},
                            Tr::tr("The libraries mix laboratories (%1).").arg(names.join(", ")),
                            Tr::tr("Choose the rows of one.")});
    }
    if (const QStringList pathogens = pathogensIn(model, watchlist); !pathogens.isEmpty()) {
        warnings.push_back(
            {{},
             {},
             Tr::tr("The training libraries hold organisms that are never background, in this many libraries: %1. "
                    "The extended method will still report every read of them.")
                 .arg(pathogens.join(", ")),
             Tr::tr("Look for carry-over from patient samples.")});
    }
    return warnings;
}

} // namespace decant::background
