#include "core/singlecell/rrna/profile.h"

#include "core/io/files/input_file.h"
#include "core/singlecell/bases.h"

#include <algorithm>
#include <numbers>

namespace decant::singlecell::rrna {
namespace {

/// The best path into one state: its score in the high half, and in the low half the column and lane where it began.
/// That saves a traceback, and one branch-free maximum picks the better of two paths.
using Path = std::int64_t;

constexpr Path pathUnit = Path(1) << 32;
constexpr int laneBits = 16;
constexpr int impossibleScore = -10'000 * scorePerBit;
constexpr Path noPath = impossibleScore * pathUnit;

/// HMMER writes a probability as its negative natural logarithm, and zero as "*".
int scoreOf(const QByteArray& field) {
    return field == "*" ? impossibleScore : qRound(-field.toDouble() / std::numbers::ln2 * scorePerBit);
}

} // namespace

std::uint8_t ProfileColumn::consensus() const {
    return static_cast<std::uint8_t>(std::max_element(match.begin(), match.begin() + unknownBase) - match.begin());
}

Profile readProfile(const QString& resource) {
    const QByteArray text = io::openInput(resource)->readAll();
    const QByteArrayList lines = text.mid(text.indexOf("COMPO")).split('\n');
    Profile profile;
    // After the three lines of the begin state, each column has a line of matches, of inserts and of transitions.
    for (qsizetype line = 3; !lines[line].startsWith("//"); line += 3) {
        const QByteArrayList emissions = lines[line].simplified().split(' ');
        const QByteArrayList steps = lines[line + 2].simplified().split(' ');
        ProfileColumn column{{},
                             scoreOf(steps[0]),
                             scoreOf(steps[1]),
                             scoreOf(steps[2]),
                             scoreOf(steps[3]),
                             scoreOf(steps[4]),
                             scoreOf(steps[5]),
                             scoreOf(steps[6])};
        for (int base = 0; base < unknownBase; ++base) {
            column.match[base] = scoreOf(emissions[base + 1]) + 2 * scorePerBit;
        }
        profile.push_back(column);
    }
    return profile;
}

Alignment align(const Profile& profile, std::span<const std::uint8_t> bases, DiagonalBand band) {
    // A lane is one diagonal. A match keeps to its lane, an insert moves up one and a delete down one.
    const int lanes = band.highest - band.lowest + 1;
    std::vector<Path> toMatch(lanes, noPath);
    std::vector<Path> toDelete(lanes + 1, noPath);
    Path best = 0;
    Alignment found;
    for (int index = 0; index < static_cast<int>(profile.size()); ++index) {
        const ProfileColumn& column = profile[index];
        const int offset = index + band.lowest;
        const int lastLane = std::min(lanes, static_cast<int>(bases.size()) - offset) - 1;
        Path insert = noPath;
        for (int lane = std::max(0, -offset); lane <= lastLane; ++lane) {
            const Path fresh = index << laneBits | lane;
            const Path match = std::max(fresh, toMatch[lane]) + column.match[bases[offset + lane]] * pathUnit;
            const Path deletion = toDelete[lane + 1];
            toMatch[lane] =
                std::max({match + column.matchToMatch * pathUnit, deletion + column.deleteToMatch * pathUnit,
                          insert + column.insertToMatch * pathUnit});
            toDelete[lane] =
                std::max(match + column.matchToDelete * pathUnit, deletion + column.deleteToDelete * pathUnit);
            insert = std::max(match + column.matchToInsert * pathUnit, insert + column.insertToInsert * pathUnit);
            if (match > best) {
                best = match;
                found.end = offset + lane + 1;
                found.lastColumn = index;
            }
        }
    }
    found.score = static_cast<int>(best / pathUnit);
    found.firstColumn = static_cast<int>(best % pathUnit >> laneBits);
    found.start = found.firstColumn + band.lowest + static_cast<int>(best % (1 << laneBits));
    return found;
}

} // namespace decant::singlecell::rrna
