#include "core/singlecell/rrna/profile.h"

#include "core/io/input_file.h"
#include "core/singlecell/bases.h"

#include <algorithm>
#include <numbers>

namespace decant::singlecell::rrna {
namespace {

constexpr float impossibleBits = -1e6F;

/// HMMER writes a probability as its negative natural logarithm, and zero as "*".
float bitsOf(const QByteArray& field) {
    return field == "*" ? impossibleBits : -field.toFloat() / std::numbers::ln2_v<float>;
}

/// The best path into one state, with the cell where it began, which saves a traceback.
struct Path {
    float bits = impossibleBits;
    std::int16_t firstColumn = 0;
    std::int16_t firstLane = 0;

    Path operator+(float step) const { return {bits + step, firstColumn, firstLane}; }
};

Path betterPath(Path one, Path other) {
    return other.bits > one.bits ? other : one;
}

} // namespace

std::uint8_t Column::consensus() const {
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
        Column column{{},
                      bitsOf(steps[0]),
                      bitsOf(steps[1]),
                      bitsOf(steps[2]),
                      bitsOf(steps[3]),
                      bitsOf(steps[4]),
                      bitsOf(steps[5]),
                      bitsOf(steps[6])};
        for (int base = 0; base < unknownBase; ++base) {
            column.match[base] = bitsOf(emissions[base + 1]) + 2;
        }
        profile.push_back(column);
    }
    return profile;
}

Alignment align(const Profile& profile, std::span<const std::uint8_t> bases, Band band) {
    // A lane is one diagonal. A match keeps to its lane, an insert moves up one and a delete down one.
    const int lanes = band.highest - band.lowest + 1;
    std::vector<Path> toMatch(lanes);
    std::vector<Path> toDelete(lanes + 1);
    Alignment best;
    for (int index = 0; index < static_cast<int>(profile.size()); ++index) {
        const Column& column = profile[index];
        const int offset = index + band.lowest;
        const int lastLane = std::min(lanes, static_cast<int>(bases.size()) - offset) - 1;
        Path insert;
        for (int lane = std::max(0, -offset); lane <= lastLane; ++lane) {
            const Path fresh{0, static_cast<std::int16_t>(index), static_cast<std::int16_t>(lane)};
            const Path match = betterPath(fresh, toMatch[lane]) + column.match[bases[offset + lane]];
            const Path deletion = toDelete[lane + 1];
            toMatch[lane] = betterPath(betterPath(match + column.matchToMatch, deletion + column.deleteToMatch),
                                       insert + column.insertToMatch);
            toDelete[lane] = betterPath(match + column.matchToDelete, deletion + column.deleteToDelete);
            insert = betterPath(match + column.matchToInsert, insert + column.insertToInsert);
            if (match.bits > best.bits) {
                best = {match.bits, match.firstColumn + band.lowest + match.firstLane, offset + lane + 1,
                        match.firstColumn, index};
            }
        }
    }
    return best;
}

} // namespace decant::singlecell::rrna
