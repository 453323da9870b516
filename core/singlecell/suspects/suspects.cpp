#include "core/singlecell/suspects/suspects.h"

#include "core/io/sequences/fasta.h"
#include "core/singlecell/suspects/human.h"
#include "core/singlecell/suspects/sequence_index.h"
#include "core/singlecell/vocabulary.h"

#include <QSet>

namespace decant::singlecell::suspects {
namespace {

// Chance gives a match of 19 bases somewhere in most genomes, but seldom at the end of a contig.
constexpr int contigEndBases = 25;
constexpr int leastInnerScore = 30;
constexpr double leastVectorShare = 0.8;
constexpr double leastKnownShare = 0.5;

constexpr double humanFrom = 0.9;
constexpr float nearlyHumanFrom = 0.1F;
constexpr double leastTellingRepeats = 0.02;

struct KnownSequences {
    io::Assembly references = io::readAssembly(":/suspects/known.fna.gz", {}, io::Hashing::Off);
    SequenceIndex index{references, {}};

    [[nodiscard]] QByteArray headerOf(const ReferenceMatch& match) const {
        return references.contigs[match.reference].header;
    }
    [[nodiscard]] bool isOf(const ReferenceMatch& match, SuspectKind kind) const {
        return headerOf(match).startsWith(wordOf(kind).key);
    }
    [[nodiscard]] QString nameOf(const ReferenceMatch& match) const {
        return QString::fromUtf8(headerOf(match)).section(' ', 1);
    }
};

const KnownSequences& knownSequences() {
    static const KnownSequences known;
    return known;
}

/// Vectors are put together from natural plasmids and resistance genes. Only a cloning site shows that one was made:
/// the palindromes that restriction enzymes cut, packed together.
bool hasCloningSite(std::span<const Base> bases) {
    constexpr int siteBases = 70;
    constexpr qsizetype fewestEnzymes = 7;
    std::vector<std::pair<int, int>> sites;
    for (int at = 0; at + 6 <= std::ssize(bases); ++at) {
        if (bases[at] + bases[at + 5] != 3 || bases[at + 1] + bases[at + 4] != 3 ||
            bases[at + 2] + bases[at + 3] != 3) {
            continue;
        }
        sites.emplace_back(at, bases[at] * 16 + bases[at + 1] * 4 + bases[at + 2]);
        QSet<int> enzymes;
        for (auto site = sites.rbegin(); site != sites.rend() && site->first > at - siteBases; ++site) {
            enzymes << site->second;
        }
        if (enzymes.size() >= fewestEnzymes) {
            return true;
        }
    }
    return false;
}

/// Joins matches that lie close together, and draws those near an end out to it.
std::vector<AdapterMatch> adaptersIn(int contig, int length, const std::vector<ReferenceMatch>& matches) {
    std::vector<AdapterMatch> adapters;
    for (std::size_t next = 0; next < matches.size();) {
        ReferenceMatch best = matches[next];
        BaseSpan span = best.span;
        for (; next < matches.size() && matches[next].span.start <= span.end + contigEndBases; ++next) {
            span.end = std::max(span.end, matches[next].span.end);
            best = matches[next].score > best.score ? matches[next] : best;
        }
        span = {span.start <= contigEndBases ? 0 : span.start, span.end >= length - contigEndBases ? length : span.end};
        if (span.start == 0 || span.end == length || best.score >= leastInnerScore) {
            adapters.push_back({contig, span, knownSequences().nameOf(best)});
        }
    }
    return adapters;
}

void maskAdapter(const AdapterMatch& adapter, std::vector<Base>& bases) {
    std::fill(bases.begin() + adapter.span.start, bases.begin() + adapter.span.end, unknownBase);
}

std::vector<ReferenceMatch> matchesOfKind(std::vector<ReferenceMatch> matches, SuspectKind kind) {
    std::erase_if(matches, [&](const ReferenceMatch& match) { return !knownSequences().isOf(match, kind); });
    return matches;
}

std::optional<Suspicion> knownSequenceIn(int contig, std::span<const Base> bases,
                                         const std::vector<ReferenceMatch>& all, int adapterBases) {
    const auto size = static_cast<double>(bases.size());
    for (const SuspectKind kind : {SuspectKind::PhiX, SuspectKind::Human, SuspectKind::Adapter, SuspectKind::Vector}) {
        const std::vector<ReferenceMatch> matches = matchesOfKind(all, kind);
        const double share = (kind == SuspectKind::Adapter ? adapterBases : basesCovered(matches)) / size;
        if (!matches.empty() && share >= (kind == SuspectKind::Vector ? leastVectorShare : leastKnownShare)) {
            const bool sure = kind == SuspectKind::Vector ? hasCloningSite(bases) : kind != SuspectKind::Adapter;
            return Suspicion{contig, kind, sure ? Certainty::Sure : Certainty::Weak, share,
                             knownSequences().nameOf(std::ranges::max(matches, {}, &ReferenceMatch::score))};
        }
    }
    return std::nullopt;
}

std::optional<Suspicion> nearlyHuman(int contig, std::span<const Base> bases, const extended::Classifier& human) {
    const std::optional<HumanLikeness> likeness = humanLikeness(bases);
    const float probability = likeness ? human.probability(likeness->features) : 0;
    if (!likeness || probability < nearlyHumanFrom) {
        return std::nullopt;
    }
    return Suspicion{contig, SuspectKind::Human, Certainty::Sure,   likeness->repeatShare,
                     {},     probability,        likeness->cpgRatio};
}

bool isHumanByComposition(const Suspicion& suspicion) {
    return suspicion.reference.isEmpty();
}

/// A genome that is poor in CpG and hard to read, such as a protist's, comes near to human DNA all over but has none of
/// its repeats. Among much of that, only contigs with the repeats are human.
void dropDoubtfulHumanContigs(const io::Assembly& assembly, std::vector<Suspicion>& suspicions) {
    constexpr double mostBasesWithoutRepeats = 40'000;
    double bases = 0;
    double inRepeats = 0;
    for (const Suspicion& suspicion : suspicions) {
        if (isHumanByComposition(suspicion)) {
            const auto length = static_cast<double>(assembly.contigs[suspicion.contig].sequence.size());
            bases += length;
            inRepeats += length * suspicion.share;
        }
    }
    const bool lookAlikes = bases > mostBasesWithoutRepeats && inRepeats < leastTellingRepeats * bases;
    std::erase_if(suspicions, [&](const Suspicion& suspicion) {
        return isHumanByComposition(suspicion) &&
               (suspicion.probability < humanFrom || (lookAlikes && suspicion.share < leastTellingRepeats));
    });
}

/// Where several contigs are plainly human, the short ones need only be told from the cell.
void addHumanScraps(const io::Assembly& assembly, SuspectFindings& found, const numerics::Progress& progress) {
    constexpr int fewestPlainlyHuman = 5;
    constexpr std::size_t longestScrap = 5000;
    constexpr std::size_t fewestCellBases = 100'000;
    if (std::ranges::count_if(found.suspicions, [](const Suspicion& suspicion) {
            return isHumanByComposition(suspicion) && suspicion.share >= leastTellingRepeats;
        }) < fewestPlainlyHuman) {
        return;
    }
    std::vector<std::string_view> cell;
    std::vector<int> scraps;
    std::size_t cellBases = 0;
    for (int contig = 0; contig < std::ssize(assembly.contigs); ++contig) {
        const std::string& sequence = assembly.contigs[contig].sequence;
        if (std::ranges::binary_search(found.suspicions, contig, {}, &Suspicion::contig)) {
            continue;
        }
        if (sequence.size() > longestScrap) {
            cellBases += cell.emplace_back(sequence).size();
        } else {
            scraps.push_back(contig);
        }
    }
    if (cellBases < fewestCellBases) {
        return;
    }
    const HumanOrCell judge(cell);
    for (const int contig : scraps) {
        progress.checkCancelled();
        std::vector<Base> bases = basesOf(assembly.contigs[contig].sequence);
        for (auto adapter = std::ranges::lower_bound(found.adapters, contig, {}, &AdapterMatch::contig);
             adapter != found.adapters.end() && adapter->contig == contig; ++adapter) {
            maskAdapter(*adapter, bases);
        }
        if (const std::optional<double> cpgRatio = judge.cpgIfHuman(bases)) {
            found.suspicions.push_back({.contig = contig, .cpgRatio = *cpgRatio});
        }
    }
    std::ranges::sort(found.suspicions, {}, &Suspicion::contig);
}

} // namespace

SuspectFindings findSuspects(const io::Assembly& assembly, const extended::Classifier& human,
                             const numerics::Progress& progress) {
    SuspectFindings found;
    for (int contig = 0; contig < std::ssize(assembly.contigs); ++contig) {
        progress.checkCancelled();
        std::vector<Base> bases = basesOf(assembly.contigs[contig].sequence);
        const std::vector<ReferenceMatch> matches = knownSequences().index.matches(bases);
        int adapterBases = 0;
        for (const AdapterMatch& adapter :
             adaptersIn(contig, static_cast<int>(bases.size()), matchesOfKind(matches, SuspectKind::Adapter))) {
            adapterBases += adapter.span.length();
            maskAdapter(adapter, bases);
            found.adapters.push_back(adapter);
        }
        const std::optional<Suspicion> known = knownSequenceIn(contig, bases, matches, adapterBases);
        if (const std::optional<Suspicion> suspicion = known ? known : nearlyHuman(contig, bases, human)) {
            found.suspicions.push_back(*suspicion);
        }
    }
    dropDoubtfulHumanContigs(assembly, found.suspicions);
    addHumanScraps(assembly, found, progress);
    return found;
}

} // namespace decant::singlecell::suspects
