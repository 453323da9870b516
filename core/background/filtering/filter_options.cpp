#include "core/background/filtering/filter_options.h"

namespace decant::background {

qint64 LabSettings::thresholdFor(io::OrganismClass organisms) const {
    for (const ReadThreshold& threshold : thresholds) {
        if (threshold.organisms == organisms) {
            return threshold.reads;
        }
    }
    return defaultReadThreshold;
}

} // namespace decant::background
