#include "tests/core/singlecell/extended/made_up_cell.h"

#include "core/example/simulated_genome.h"
#include "core/numerics/random.h"
#include "core/singlecell/batch.h"

#include <QByteArrayList>

namespace decant::tests {

std::string madeUpGenome(std::uint64_t seed, double gc, int bases) {
    std::string genome;
    for (const QByteArray& line : example::simulatedAssembly({{"", seed, gc, bases + 1000}}).split('\n')) {
        genome += line.startsWith('>') ? "" : line.toStdString();
    }
    return genome.substr(0, bases);
}

std::string madeUpBases(std::uint64_t seed, double gc, int bases) {
    numerics::Random random(seed);
    std::string sequence(bases, 'N');
    for (char& base : sequence) {
        const std::string_view pair = random.uniform() < gc ? "GC" : "AT";
        base = pair[random.below(2)];
    }
    return sequence;
}

MadeUpCell& MadeUpCell::add(const QString& role, const std::string& sequence, std::size_t length) {
    std::string_view rest = sequence;
    do {
        m_assembly.contigs.push_back({role, {}, std::string(rest.substr(0, length))});
        rest.remove_prefix(m_assembly.contigs.back().sequence.size());
    } while (!rest.empty());
    return *this;
}

singlecell::Screening MadeUpCell::screen() const {
    return singlecell::screenAlone(m_assembly, {.published = {.points = 10, .folds = 1, .shortestContig = 100'000}});
}

double MadeUpCell::share(const QString& role, const std::vector<singlecell::ContigCall>& calls,
                         singlecell::ContigDecision decision) const {
    double all = 0;
    double found = 0;
    for (std::size_t index = 0; index < calls.size(); ++index) {
        if (m_assembly.contigs[index].name == role) {
            all += 1;
            found += calls[index].decision == decision ? 1 : 0;
        }
    }
    return found / all;
}

} // namespace decant::tests
