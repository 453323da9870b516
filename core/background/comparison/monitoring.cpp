#include "core/background/comparison/monitoring.h"

#include "core/background/filtering/compatibility.h"
#include "core/background/filtering/run_blanks.h"
#include "core/background/model/fact_tables.h"
#include "core/background/vocabulary.h"
#include "core/io/quoting.h"
#include "core/io/tr.h"
#include "core/numerics/descriptive.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

namespace decant::background {
namespace {

// Distances between inputs, in doublings.
constexpr double stratumWidth = 0.75;
constexpr double usualReach = 0.5;
constexpr double farthestReach = 2.5;
constexpr std::size_t wantedPeers = 4;

struct Leveled {
    GroupedLibrary entry;
    double level; ///< log2 of its input.
};

/// Controls of like input, and the training libraries that they are compared with.
struct Stratum {
    std::vector<Leveled> controls;
    std::vector<Leveled> peers;

    [[nodiscard]] double distanceTo(const Leveled& library) const {
        return std::abs(library.level - (controls.front().level + controls.back().level) / 2);
    }
};

/// A control that is given twice counts once.
std::vector<GroupedLibrary> negativeControls(const std::vector<const io::Cohort*>& runs) {
    std::vector<GroupedLibrary> controls;
    std::set<BlankKey> seen;
    for (const io::Cohort* run : runs) {
        for (const io::Library& library : run->libraries) {
            if (library.type == io::LibraryType::NegativeControl && seen.insert(blankKeyOf(library)).second) {
                controls.push_back({run, &library, controlGroup});
            }
        }
    }
    return controls;
}

/// Input mass where every library states it, since it is set rather than measured.
Covariate measureOfInput(const Model& model, const std::vector<GroupedLibrary>& controls) {
    const bool stated =
        statesEveryMass(model) && std::all_of(controls.begin(), controls.end(), [](const GroupedLibrary& control) {
            return control.library->inputMass || !hasProfile(*control.library);
        });
    return stated ? Covariate::InputMass : model.options.covariate;
}

std::vector<Stratum> stratify(std::vector<Leveled> controls, const std::vector<Leveled>& training) {
    std::stable_sort(controls.begin(), controls.end(), [](const auto& a, const auto& b) {
        return std::tie(a.level, a.entry.library->name) < std::tie(b.level, b.entry.library->name);
    });
    std::vector<Stratum> strata;
    for (const Leveled& control : controls) {
        if (strata.empty() || control.level - strata.back().controls.front().level > stratumWidth) {
            strata.emplace_back();
        }
        strata.back().controls.push_back(control);
    }
    for (const Leveled& library : training) {
        const auto nearest = std::min_element(strata.begin(), strata.end(), [&](const Stratum& a, const Stratum& b) {
            return a.distanceTo(library) < b.distanceTo(library);
        });
        if (nearest != strata.end() && nearest->distanceTo(library) <= farthestReach) {
            nearest->peers.push_back(library);
        }
    }
    for (Stratum& stratum : strata) {
        std::vector<double> distances{usualReach};
        for (const Leveled& peer : stratum.peers) {
            distances.push_back(std::max(usualReach, stratum.distanceTo(peer)));
        }
        std::sort(distances.begin(), distances.end());
        const double reach = distances[std::min(wantedPeers, distances.size() - 1)];
        std::erase_if(stratum.peers, [&](const Leveled& peer) { return stratum.distanceTo(peer) > reach; });
    }
    return strata;
}

/// Strata of the controls whose input is at most the series' median. The others are named in `passedOver`.
std::vector<Stratum> lowInputStrata(const Model& model, const std::vector<GroupedLibrary>& controls,
                                    QStringList& passedOver) {
    const Covariate measure = measureOfInput(model, controls);
    std::vector<Leveled> training;
    std::vector<double> levels;
    for (const int index : model.libraries) {
        const io::Library& library = model.series.libraries[index];
        levels.push_back(std::log2(covariateOf(library, measure).value()));
        training.push_back({{&model.series, &library, trainingGroup}, levels.back()});
    }
    const double lowest = *std::min_element(levels.begin(), levels.end());
    const double middle =
        model.kind == ModelKind::Series ? numerics::median(levels) : *std::max_element(levels.begin(), levels.end());
    std::vector<Leveled> usable;
    for (const GroupedLibrary& control : controls) {
        const std::optional<double> input = covariateOf(*control.library, measure);
        if (hasProfile(*control.library) && input && std::log2(*input) <= middle) {
            usable.push_back({control, std::max(lowest, std::log2(*input))});
        } else {
            passedOver << control.library->name;
        }
    }
    return stratify(std::move(usable), training);
}

/// Raw RPM is ruled by input and by a taxon or two, which hides a change in the rest. So a taxon counts by the
/// logarithm of its share of the microbial reads, and for less if it is one of the strays that come and go anyway.
class DriftAmounts {
public:
    explicit DriftAmounts(const Model& model) : m_model(model), m_lookup(model) {}

    /// One for each of the library's detections.
    std::vector<double> of(const GroupedLibrary& entry) {
        constexpr double smallestShareOfNote = 1e-3;
        double microbial = 1;
        for (const io::Detection& detection : entry.library->detections) {
            microbial += isMicrobial(detection, *entry.cohort) ? static_cast<double>(detection.reads) : 0;
        }
        std::vector<double>& weights = m_weights[entry.cohort];
        weights.resize(entry.cohort->taxa.size());
        std::vector<double> amounts;
        for (const io::Detection& detection : entry.library->detections) {
            double& weight = weights[detection.taxon];
            weight = weight > 0 ? weight : weightOf(entry.cohort->taxa[detection.taxon]);
            amounts.push_back(weight *
                              std::log1p(static_cast<double>(detection.reads) / microbial / smallestShareOfNote));
        }
        return amounts;
    }

private:
    [[nodiscard]] double weightOf(const io::Taxon& taxon) const {
        constexpr double leastPrevalence = 0.1;
        const std::optional<int> fit = m_lookup.find(taxon);
        const double occurrences = fit ? m_model.taxa[*fit].occurrences : 0;
        return std::sqrt(occurrences / static_cast<double>(m_model.libraries.size()) + leastPrevalence);
    }

    const Model& m_model;
    TaxonLookup m_lookup;
    std::map<const io::Cohort*, std::vector<double>> m_weights; ///< By taxon, and 0 until it is met.
};

/// `field` is the lot or the protocol, and `stated` stands in where a library of the run has none.
void requireSame(QString io::Library::*field, const QString& stated, const io::Cohort& run,
                 const std::vector<io::Cohort>& earlierRuns) {
    QStringList own;
    for (const io::Library& library : run.libraries) {
        own << ((library.*field).isEmpty() ? stated : library.*field);
    }
    own.removeDuplicates();
    own.removeAll(QString());
    for (const io::Cohort& earlier : earlierRuns) {
        for (const io::Library& control : earlier.libraries) {
            const QString& other = control.*field;
            if (control.type == io::LibraryType::NegativeControl && !own.isEmpty() && !other.isEmpty() &&
                !own.contains(other, Qt::CaseInsensitive)) {
                throw io::InputError({{},
                                      {},
                                      Tr::tr("The pooled control %1 is of “%2”, and this run of “%3”.")
                                          .arg(control.name, other, own.join(", ")),
                                      Tr::tr("Pool only runs of the same reagent lot and protocol.")});
            }
        }
    }
}

/// The run, then the earlier ones. Throws io::InputError unless their controls may be pooled.
std::vector<const io::Cohort*> pooledRuns(const Model& model, const io::Cohort& run,
                                          const std::vector<io::Cohort>& earlierRuns, const Workflow& stated) {
    std::vector<const io::Cohort*> runs{&run};
    for (const io::Cohort& earlier : earlierRuns) {
        runs.push_back(&earlier);
    }
    for (const io::Cohort* each : runs) {
        if (const auto objection = objectionToMonitoring(model, *each)) {
            throw io::InputError(*objection);
        }
    }
    requirePoolable(run, earlierRuns, stated);
    return runs;
}

} // namespace

void requirePoolable(const io::Cohort& run, const std::vector<io::Cohort>& earlierRuns, const Workflow& stated) {
    requireSame(&io::Library::lot, stated.lot, run, earlierRuns);
    requireSame(&io::Library::protocol, stated.protocol, run, earlierRuns);
}

io::Cohort withWorkflow(io::Cohort run, const Workflow& stated) {
    for (io::Library& library : run.libraries) {
        library.lot = library.lot.isEmpty() ? stated.lot : library.lot;
        library.protocol = library.protocol.isEmpty() ? stated.protocol : library.protocol;
    }
    return run;
}

std::optional<io::Problem> objectionToMonitoring(const Model& model, const io::Cohort& run) {
    std::vector<Check> checks = checkCompatibility(model, run);
    std::erase_if(checks, [](const Check& check) {
        return check.item != CheckedItem::Unit && check.item != CheckedItem::Denominator &&
               check.item != CheckedItem::Rank;
    });
    return objectionTo(checks);
}

Drift monitor(const Model& model, const io::Cohort& run, const std::vector<io::Cohort>& earlierRuns,
              const Workflow& stated, const numerics::Progress& progress) {
    const std::vector<const io::Cohort*> runs = pooledRuns(model, run, earlierRuns, stated);
    DriftAmounts amounts(model);
    Drift drift;
    std::vector<GroupedLibrary> compared;
    double arrangements = 1;
    int number = 0;
    for (const Stratum& stratum : lowInputStrata(model, negativeControls(runs), drift.passedOver)) {
        ++number;
        const auto add = [&](const Leveled& library) {
            const GroupedLibrary& entry = library.entry;
            compared.push_back({entry.cohort, entry.library, entry.group, number, amounts.of(entry)});
        };
        std::for_each(stratum.peers.begin(), stratum.peers.end(), add);
        for (std::size_t i = 0; i < stratum.controls.size(); ++i) {
            if (stratum.peers.empty()) {
                drift.passedOver << stratum.controls[i].entry.library->name;
                continue;
            }
            add(stratum.controls[i]);
            ++drift.controls;
            arrangements *= static_cast<double>(stratum.peers.size() + i + 1) / static_cast<double>(i + 1);
        }
    }
    if (compared.size() >= 3) {
        drift.ordination = ordinate(compared, 0, progress);
    }
    if (drift.controls >= fewestDriftControls) {
        drift.grounds = arrangements >= 1.5 / driftSignificance ? DriftGrounds::Tested : DriftGrounds::TooFewPeers;
    }
    if (drift.grounds == DriftGrounds::Tested) {
        drift.verdict =
            drift.ordination.pValue.value_or(1) <= driftSignificance ? DriftVerdict::Drifted : DriftVerdict::Stable;
    } else {
        drift.ordination.pseudoF.reset();
        drift.ordination.pValue.reset();
    }
    return drift;
}

io::Cohort untypedAsControls(io::Cohort run) {
    const auto untyped = [](const io::Library& library) { return library.type == io::LibraryType::Unstated; };
    if (std::all_of(run.libraries.begin(), run.libraries.end(), untyped)) {
        for (io::Library& library : run.libraries) {
            library.type = library.inSheet ? io::LibraryType::NegativeControl : library.type;
        }
    }
    return run;
}

QString reasonFor(const Drift& drift) {
    const QString controls = QString::number(drift.controls);
    const QString p = io::displayText(drift.ordination.pValue.value_or(1));
    QString reason;
    if (drift.verdict == DriftVerdict::Drifted) {
        reason = Tr::tr("The %1 controls differ from training libraries of like input (p = %2). Look for a change of "
                        "reagents or handling, and train a new model if the next run agrees.")
                     .arg(controls, p);
    } else if (drift.verdict == DriftVerdict::Stable) {
        reason =
            Tr::tr("The %1 controls resemble training libraries of like input (p = %2). There is no need to retrain.")
                .arg(controls, p);
    } else if (drift.grounds == DriftGrounds::NoModel) {
        reason = Tr::tr("Drift was not checked: there is no model to compare the controls with.");
    } else if (drift.grounds == DriftGrounds::TooFewControls) {
        reason = Tr::tr("Drift was not checked: the test needs %1 low-input negative controls, and has %2. Those of "
                        "recent runs count too, from the laboratory's folder.")
                     .arg(QString::number(fewestDriftControls), controls);
    } else {
        reason = Tr::tr("Drift was not checked: too few training libraries are of the controls’ input. Pool more "
                        "controls, or make them at the inputs of the series.");
    }
    if (!drift.passedOver.isEmpty()) {
        reason += ' ' + Tr::tr("Unusable, or not of low input: %1.").arg(io::someOf(drift.passedOver));
    }
    return reason;
}

io::Table verdictTable(const Drift& drift) {
    return {1,
            {{"verdict", Tr::tr("Verdict"), constantCell(io::termOf(drift.verdict))},
             {"p_value", Tr::tr("p"), constantCell(io::cellOf(drift.ordination.pValue))},
             {"reasons", Tr::tr("Reasons"), constantCell(reasonFor(drift)), io::Look::Prose},
             {"controls", Tr::tr("Controls"), constantCell(qint64(drift.controls))},
             {"pseudo_f", Tr::tr("Pseudo-F"), constantCell(io::cellOf(drift.ordination.pseudoF))}}};
}

} // namespace decant::background
