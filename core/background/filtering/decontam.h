#pragma once

#include "core/io/cohort/cohort.h"
#include "core/io/output/table.h"

#include <memory>

namespace decant::background {

enum class DecontamMethod {
    Auto, ///< Combined, or the one score that the batch allows.
    Frequency,
    Prevalence,
    Combined,
    Minimum,
    Either,
    Both,
};

struct DecontamOptions {
    DecontamMethod method = DecontamMethod::Auto;
    double threshold = 0.1; ///< A lower score is a contaminant.
    QString batchColumn;    ///< If given, each score is the smallest over the batches that this column names.
};

struct DecontamScore {
    int taxon = 0; ///< Index into the cohort's taxa.
    int prevalence = 0;
    std::optional<double> pFrequency;
    std::optional<double> pPrevalence;
    std::optional<double> p; ///< Absent for Either and Both, which have no single score.
    bool contaminant = false;
};

struct Decontam {
    DecontamMethod method = DecontamMethod::Combined; ///< Never Auto.
    std::vector<DecontamScore> scores;                ///< Every detected taxon but the host, in the cohort's order.
};

/// The method of Davis et al. 2018, with frequency as reads over total reads.
/// Throws io::InputError if the batch lacks the concentrations or negative controls that the method needs.
[[nodiscard]] Decontam decontam(const io::Cohort& batch, const DecontamOptions& options = {});

/// Row i is Decontam::scores[i]. Columns: taxid prevalence p_frequency p_prevalence p contaminant name.
[[nodiscard]] io::Table decontamTable(const Decontam& result, const io::Cohort& batch);

/// A library in a taxon's frequency plot.
struct FrequencyPoint {
    int library = 0;
    double concentration = 0;
    double frequency = 0;
    bool control = false; ///< A negative control, which the fit leaves out.
};

struct FrequencyFit {
    std::vector<FrequencyPoint> points;
    std::optional<double> level;   ///< The frequency of a taxon that is real.
    std::optional<double> product; ///< Frequency times concentration, of one that is a contaminant.
};

[[nodiscard]] FrequencyFit frequencyFit(const io::Cohort& batch, int taxon);

} // namespace decant::background
