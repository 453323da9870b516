#include "core/review/signing_remarks.h"

#include "core/io/tr.h"

#include <algorithm>

namespace decant::review {

QString signingRemark(const ReviewedRun& run, const QStringList& samples) {
    int undecided = 0;
    int invalid = 0;
    for (int sample = 0; sample < std::ssize(run.result().samples); ++sample) {
        if (!samples.contains(run.nameOf(sample))) {
            continue;
        }
        invalid += run.result().samples[sample].status == background::SampleStatus::Invalid ? 1 : 0;
        for (const background::FindingIndex index : run.listedIn(sample)) {
            undecided += run.standingOf(index) == Standing::Open ? 1 : 0;
        }
    }
    QStringList sentences;
    if (undecided > 0) {
        sentences << Tr::tr("%n undecided finding(s) will be signed as part of the result.", nullptr, undecided);
    }
    if (invalid > 0) {
        sentences << Tr::tr("%n invalid sample(s) will be signed as having no result.", nullptr, invalid);
    }
    return sentences.join(' ');
}

QString signingRemark(const CuratedPlate& plate, const QStringList& samples) {
    const auto open = static_cast<int>(std::count_if(plate.begin(), plate.end(), [&](const SharedCuration& sample) {
        return sample->needsAttention() && samples.contains(sample->name);
    }));
    return open == 0 ? QString()
                     : Tr::tr("%n sample(s) still needing attention will be signed as shown.", nullptr, open);
}

} // namespace decant::review
