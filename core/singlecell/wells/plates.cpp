#include "core/singlecell/wells/plates.h"

#include "core/io/sequences/fasta.h"
#include "core/io/tr.h"
#include "core/numerics/parallel.h"

#include <QFileInfo>

#include <map>

namespace decant::singlecell::wells {

io::Assembly readControl(const QString& path, const numerics::Progress& progress) {
    bool blank = true;
    io::SourceFile source = io::readInPieces(path, io::largestAssemblyBytes, [&](QByteArrayView piece) {
        progress.checkCancelled();
        blank = blank && piece.trimmed().isEmpty();
    });
    return blank ? io::Assembly{std::move(source)} : io::readAssembly(path, progress);
}

ComparedPlates::ComparedPlates(const std::vector<io::AssemblyFile>& files, const WellSheet& sheet,
                               const QString& control, const numerics::Progress& progress)
    : m_files(files) {
    if (!control.isEmpty()) {
        const io::Assembly assembly = readControl(control, progress);
        m_control = assembly.source;
        m_controlSketch = sketchOf(assembly);
    }
    QStringList samples;
    for (const io::AssemblyFile& file : files) {
        samples << file.sample;
    }
    std::map<QString, std::vector<int>> plates;
    for (const std::optional<PlateWell>& well : layOut(samples, sheet)) {
        if (well) {
            plates[well->plate].push_back(static_cast<int>(m_findings.size()));
        }
        m_findings.push_back({well, m_control});
    }
    for (const auto& [name, members] : plates) {
        comparePlate(members, progress.part(1.0 / static_cast<double>(plates.size())));
    }
    progress.advance(plates.empty() ? 1 : 0);
}

void ComparedPlates::comparePlate(const std::vector<int>& members, const numerics::Progress& progress) {
    const auto count = static_cast<int>(members.size());
    std::vector<Sketch> sketches(count);
    std::vector<SketchedWell> plate(count);
    std::vector<std::optional<io::SourceFile>> controls(count);
    numerics::inParallel(count, [&](int member) {
        const io::AssemblyFile& file = m_files[members[member]];
        plate[member] = {file.sample, m_findings[members[member]].well.value_or(PlateWell()), &sketches[member]};
        try {
            const bool isControl = plate[member].place.isControl;
            const io::Assembly assembly =
                isControl ? readControl(file.path, progress) : io::readAssembly(file.path, progress, io::Hashing::Off);
            sketches[member] = sketchOf(assembly);
            controls[member] = isControl ? std::optional(assembly.source) : std::nullopt;
            m_findings[members[member]].wasRead = true;
        } catch (const io::InputError&) {
            m_findings[members[member]].wasRead = false; // Screening it will say what is wrong.
        }
        progress.advance(0.5 / count);
    });
    std::erase(controls, std::nullopt);
    std::vector<WellComparison> comparisons = compareBesideControl(std::move(plate), progress.part(0.5));
    for (int member = 0; member < count; ++member) {
        WellFindings& findings = m_findings[members[member]];
        findings.comparison = std::move(comparisons[member]);
        findings.control = m_control || controls.empty() ? m_control : controls.front();
    }
}

std::vector<WellComparison> ComparedPlates::compareBesideControl(std::vector<SketchedWell> plate,
                                                                 const numerics::Progress& progress) const {
    if (m_control) {
        plate.push_back({QFileInfo(m_control->path).fileName(), {.isControl = true}, &m_controlSketch});
    }
    return compareWells(plate, progress);
}

io::Assembly ComparedPlates::read(int index, const numerics::Progress& progress) const {
    const std::optional<PlateWell>& well = m_findings[index].well;
    return well && well->isControl ? readControl(m_files[index].path, progress)
                                   : io::readAssembly(m_files[index].path, progress);
}

WellFindings ComparedPlates::findingsOf(int index, const io::Assembly& assembly) const {
    WellFindings findings = m_findings[index];
    if (findings.well && findings.comparison.controlShares.size() != assembly.contigs.size()) {
        throw io::InputError({assembly.source.path,
                              {},
                              Tr::tr("The file changed while the plate was being screened."),
                              Tr::tr("Screen it again.")});
    }
    if (!findings.well && m_control) {
        const Sketch sketch = sketchOf(assembly);
        findings.comparison = compareBesideControl({{m_files[index].sample, {}, &sketch}}, {}).front();
    }
    return findings;
}

} // namespace decant::singlecell::wells
