#include "app/cli/command.h"
#include "app/cli/outputs.h"
#include "core/io/files/output_file.h"
#include "core/io/output/tsv_writer.h"
#include "core/io/tr.h"
#include "core/validation/assessment_tables.h"
#include "core/validation/dossier_file.h"

#include <QDir>
#include <QFileInfo>

namespace decant::cli {

class ValidateCommand : public Command {
public:
    [[nodiscard]] QString name() const override { return "validate"; }
    [[nodiscard]] QString summary() const override { return Tr::tr("Score filtered runs against known diagnoses"); }

    [[nodiscard]] std::vector<Option> options() override {
        return {
            {"--calls", Tr::tr("The folders that filter wrote, or saved analyses"), &m_calls},
            {"--diagnosis", Tr::tr("A table of samples and their diagnoses"), &m_diagnosis},
            {"--reportable", Tr::tr("A table of the organisms that make a sample positive"), &m_reportable},
            {"--results", Tr::tr("Which results to score"), &m_results, false, io::keysOf<validation::ScoredResults>()},
            {"--dossier", Tr::tr("A dossier to make, or to add these runs to"), &m_dossier},
            {"--out", Tr::tr("A folder for the dossier’s tables"), &m_out}};
    }

    ExitStatus run() override {
        const bool continued = QFileInfo::exists(m_dossier);
        if (!continued && (m_calls.isEmpty() || m_diagnosis.isEmpty())) {
            throw UsageError{Tr::tr("Give --calls and --diagnosis, or a --dossier that exists.")};
        }
        validation::Dossier dossier = continued ? validation::loadDossier(m_dossier) : validation::Dossier();
        addInputsTo(dossier);
        const validation::Assessment assessment = validation::assess(dossier);
        write(dossier, assessment);
        for (const QString& sentence : validation::scopeOf(dossier, assessment)) {
            say(sentence);
        }
        print(io::toTsv(validation::summaryTable(assessment)));
        return ExitStatus::Done;
    }

private:
    void addInputsTo(validation::Dossier& dossier) const {
        const QStringList added = dossier.readRuns(m_calls);
        if (!m_reportable.isEmpty()) {
            dossier.readReportable(m_reportable);
        }
        if (!m_diagnosis.isEmpty()) {
            dossier.readDiagnoses(m_diagnosis, added);
        }
        dossier.scored = io::fromKey<validation::ScoredResults>(m_results).value_or(dossier.scored);
    }

    void write(const validation::Dossier& dossier, const validation::Assessment& assessment) const {
        std::vector<std::pair<QString, QByteArray>> files;
        if (!m_dossier.isEmpty() && !(m_calls.isEmpty() && (m_diagnosis + m_reportable + m_results).isEmpty())) {
            files.emplace_back(m_dossier, validation::dossierBytes(dossier));
        }
        if (!m_out.isEmpty()) {
            for (const io::NamedTable& named : validation::dossierTables(dossier, assessment)) {
                files.emplace_back(QDir(m_out).filePath(named.key + ".tsv"), io::toTsv(named.table));
            }
        }
        for (const auto& file : files) {
            protectFiles({file.first}, io::pathsOf(dossier.sources()));
        }
        for (const auto& [path, bytes] : files) {
            io::writeFile(path, bytes);
        }
    }

    QStringList m_calls;
    QString m_diagnosis;
    QString m_reportable;
    QString m_results;
    QString m_dossier;
    QString m_out;
};

DECANT_COMMAND(ValidateCommand)

} // namespace decant::cli
