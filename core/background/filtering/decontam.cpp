#include "core/background/filtering/decontam.h"

#include "core/background/model/model.h"
#include "core/background/model/model_wording.h"
#include "core/background/model/sheet_columns.h"
#include "core/io/tr.h"
#include "core/numerics/descriptive.h"
#include "core/numerics/distributions.h"

#include <algorithm>
#include <cmath>

namespace decant::background {
namespace {

using Score = std::optional<double>;

bool isBlank(const io::Library& library) {
    return library.type == io::LibraryType::NegativeControl;
}

bool takesPart(const io::Library& library) {
    return library.hasCounts && library.inSheet;
}

bool hasFrequency(const io::Library& library) {
    return takesPart(library) && library.totalReads && library.concentration;
}

/// One taxon in one batch.
struct Occurrences {
    int inBlanks = 0;
    int inSamples = 0;
    std::vector<double> logFrequencies;
    std::vector<double> logProducts; ///< Of frequency and concentration.

    void add(const io::Library& library, qint64 reads) {
        ++(isBlank(library) ? inBlanks : inSamples);
        if (hasFrequency(library) && !isBlank(library)) {
            logFrequencies.push_back(std::log(rpmOf(reads, library) / 1e6));
            logProducts.push_back(logFrequencies.back() + std::log(library.concentration.value()));
        }
    }
};

struct DecontamBatch {
    int blanks = 0;
    int samples = 0;
    QHash<int, Occurrences> taxa;
};

Score frequencyScore(const Occurrences& taxon) {
    if (taxon.logFrequencies.size() < 2) {
        return std::nullopt;
    }
    const double asContaminant = numerics::sumOfSquares(taxon.logProducts);
    const double asReal = numerics::sumOfSquares(taxon.logFrequencies);
    if (asReal == 0) {
        return asContaminant > 0 ? Score(1) : std::nullopt;
    }
    const auto degrees = static_cast<double>(taxon.logFrequencies.size() - 1);
    return numerics::fisherCdf(asContaminant / asReal, degrees, degrees);
}

Score prevalenceScore(const Occurrences& taxon, const DecontamBatch& batch) {
    const int present = taxon.inBlanks + taxon.inSamples;
    const int all = batch.blanks + batch.samples;
    if (present < 2 || batch.blanks == 0 || batch.samples == 0) {
        return std::nullopt;
    }
    if (present == all) {
        return 0.5;
    }
    const double leastExpected = 1.0 * std::min(present, all - present) * std::min(batch.blanks, batch.samples) / all;
    if (leastExpected < 5) {
        return numerics::hypergeometricMidP(taxon.inBlanks, present, batch.blanks, all);
    }
    // The signed root of chi-square, with Yates's correction.
    const double surplus = taxon.inBlanks - 1.0 * present * batch.blanks / all;
    const double variance = 1.0 * present * (all - present) * batch.blanks * batch.samples / all / all / all;
    return numerics::normalTail(std::copysign(std::max(0.0, std::abs(surplus) - 0.5), surplus) / std::sqrt(variance));
}

Score lesserScore(const Score& a, const Score& b) {
    return a && b ? std::min(a, b) : a ? a : b;
}

DecontamMethod feasibleMethod(const io::Cohort& cohort, DecontamMethod wanted) {
    const auto count = [&](auto holds) {
        return std::count_if(cohort.libraries.begin(), cohort.libraries.end(), holds);
    };
    const auto blanks = count([](const io::Library& library) { return takesPart(library) && isBlank(library); });
    const bool prevalence = blanks > 0 && blanks < count(takesPart);
    const bool frequency =
        count([](const io::Library& library) { return hasFrequency(library) && !isBlank(library); }) > 1;
    if (wanted == DecontamMethod::Auto) {
        wanted = !prevalence ? DecontamMethod::Frequency
                 : frequency ? DecontamMethod::Combined
                             : DecontamMethod::Prevalence;
    }
    if (!frequency && wanted != DecontamMethod::Prevalence) {
        throw io::InputError(
            {{},
             {},
             Tr::tr("decontam’s frequency score needs two samples or more with a concentration and total reads."),
             Tr::tr("Add them, or use the prevalence method with negative controls.")});
    }
    if (!prevalence && wanted != DecontamMethod::Frequency) {
        throw io::InputError({{},
                              {},
                              Tr::tr("decontam’s prevalence score needs both negative controls and samples."),
                              Tr::tr("Mark the controls in a sample_type column, or use the frequency method.")});
    }
    return wanted;
}

void conclude(DecontamScore& score, DecontamMethod method, double threshold) {
    const auto low = [threshold](const Score& p) { return p && *p < threshold; };
    if (method == DecontamMethod::Frequency) {
        score.pPrevalence.reset();
        score.p = score.pFrequency;
    } else if (method == DecontamMethod::Prevalence) {
        score.pFrequency.reset();
        score.p = score.pPrevalence;
    } else if (score.pFrequency && score.pPrevalence && method == DecontamMethod::Minimum) {
        score.p = std::min(score.pFrequency, score.pPrevalence);
    } else if (score.pFrequency && score.pPrevalence && method == DecontamMethod::Combined) {
        // Fisher's method: the tail of chi-square with 4 degrees of freedom.
        const double product = *score.pFrequency * *score.pPrevalence;
        score.p = product > 0 ? product * (1 - std::log(product)) : 0;
    }
    score.contaminant = method == DecontamMethod::Either ? low(score.pFrequency) || low(score.pPrevalence)
                        : method == DecontamMethod::Both ? low(score.pFrequency) && low(score.pPrevalence)
                                                         : low(score.p);
}

} // namespace

Decontam decontam(const io::Cohort& batch, const DecontamOptions& options) {
    Decontam result{feasibleMethod(batch, options.method)};
    const QString header = headerOf(batch, options.batchColumn);
    QMap<QString, DecontamBatch> parts;
    for (const io::Library& library : batch.libraries) {
        if (takesPart(library)) {
            DecontamBatch& part = parts[cellIn(library, header).toCaseFolded()];
            ++(isBlank(library) ? part.blanks : part.samples);
            for (const io::Detection& detection : library.detections) {
                part.taxa[detection.taxon].add(library, detection.reads);
            }
        }
    }
    for (int taxon = 0; taxon < std::ssize(batch.taxa); ++taxon) {
        DecontamScore score{taxon};
        for (const DecontamBatch& part : parts) {
            const Occurrences occurrences = part.taxa.value(taxon);
            score.prevalence += occurrences.inBlanks + occurrences.inSamples;
            score.pFrequency = lesserScore(score.pFrequency, frequencyScore(occurrences));
            score.pPrevalence = lesserScore(score.pPrevalence, prevalenceScore(occurrences, part));
        }
        if (score.prevalence > 0 && !batch.taxa[taxon].host) {
            conclude(score, result.method, options.threshold);
            result.scores.push_back(score);
        }
    }
    return result;
}

io::Table decontamTable(const Decontam& result, const io::Cohort& batch) {
    using io::Cell;
    const auto scores = std::make_shared<const std::vector<DecontamScore>>(result.scores);
    const auto taxa = std::make_shared<const std::vector<io::Taxon>>(batch.taxa);
    const auto taxon = [scores, taxa](int row) -> const io::Taxon& { return (*taxa)[(*scores)[row].taxon]; };
    const auto of = [scores](Score DecontamScore::*p) {
        return [scores, p](int row) { return io::cellOf((*scores)[row].*p); };
    };
    const auto verdict = [scores](int row) {
        return Cell((*scores)[row].contaminant ? io::Term{"true", Tr::tr("Contaminant"), io::Tone::Muted}
                                               : io::Term{"false", Tr::tr("No")});
    };
    return {static_cast<int>(scores->size()),
            {{"taxid", Tr::tr("Taxid"), [taxon](int row) { return Cell(taxon(row).taxid); }},
             {"prevalence", Tr::tr("Libraries"), [scores](int row) { return Cell(qint64((*scores)[row].prevalence)); }},
             {"p_frequency", Tr::tr("Frequency score"), of(&DecontamScore::pFrequency)},
             {"p_prevalence", Tr::tr("Prevalence score"), of(&DecontamScore::pPrevalence)},
             {"p", Tr::tr("Score"), of(&DecontamScore::p)},
             {"contaminant", Tr::tr("Contaminant"), verdict},
             {"name", Tr::tr("Taxon"), [taxon](int row) { return Cell(displayName(taxon(row))); }, io::Look::Species}}};
}

FrequencyFit frequencyFit(const io::Cohort& batch, int taxon) {
    FrequencyFit fit;
    Occurrences occurrences;
    for (int i = 0; i < std::ssize(batch.libraries); ++i) {
        const io::Library& library = batch.libraries[i];
        if (const qint64 reads = readsOf(library, taxon); reads > 0 && hasFrequency(library)) {
            occurrences.add(library, reads);
            fit.points.push_back({i, library.concentration.value(), rpmOf(reads, library) / 1e6, isBlank(library)});
        }
    }
    if (!occurrences.logFrequencies.empty()) {
        fit.level = std::exp(numerics::mean(occurrences.logFrequencies));
        fit.product = std::exp(numerics::mean(occurrences.logProducts));
    }
    return fit;
}

} // namespace decant::background
