#pragma once

#include "core/io/sequences/assembly_files.h"
#include "core/singlecell/wells/comparison.h"

namespace decant::singlecell::wells {

/// As io::readAssembly, but a blank file is a control in which nothing grew.
[[nodiscard]] io::Assembly readControl(const QString& path, const numerics::Progress& progress = {});

/// A sample's place, and what its plate and controls say about it.
struct WellFindings {
    std::optional<PlateWell> well;
    std::optional<io::SourceFile> control; ///< The first that it was compared with.
    WellComparison comparison;
    bool wasRead = false;
};

/// The plates that some assemblies form, each compared within itself.
class ComparedPlates {
public:
    /// Reads the files that are on a plate, one plate at a time, and passes over those that cannot be used. `control`
    /// is an assembly that holds for every sample, or empty. Throws io::InputError if that cannot be used.
    ComparedPlates(const std::vector<io::AssemblyFile>& files, const WellSheet& sheet, const QString& control,
                   const numerics::Progress& progress);

    [[nodiscard]] const std::optional<PlateWell>& wellOf(int index) const { return m_findings[index].well; }

    /// Whether the file is on a plate, and could be used.
    [[nodiscard]] bool wasRead(int index) const { return m_findings[index].wasRead; }

    /// Reads file number `index`, which for a control may be blank.
    [[nodiscard]] io::Assembly read(int index, const numerics::Progress& progress) const;

    /// Throws io::InputError if the assembly is not the one that was compared.
    [[nodiscard]] WellFindings findingsOf(int index, const io::Assembly& assembly) const;

private:
    void comparePlate(const std::vector<int>& members, const numerics::Progress& progress);
    [[nodiscard]] std::vector<WellComparison> compareBesideControl(std::vector<SketchedWell> plate,
                                                                   const numerics::Progress& progress) const;

    std::vector<io::AssemblyFile> m_files;
    std::vector<WellFindings> m_findings;
    std::optional<io::SourceFile> m_control;
    Sketch m_controlSketch;
};

} // namespace decant::singlecell::wells
