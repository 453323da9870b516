#include "app/cli/background_options.h"
#include "app/cli/inputs.h"

#include "core/background/filtering/model_choice.h"
#include "core/background/filtering/run_wording.h"
#include "core/background/model/model_file.h"
#include "core/background/results/common_taxa.h"
#include "core/background/vocabulary.h"
#include "core/io/tr.h"
#include "core/run/run_export.h"
#include "core/run/run_overview.h"
#include "core/specimen/specimens.h"

namespace decant::cli {

class FilterCommand : public Command {
public:
    [[nodiscard]] QString name() const override { return "filter"; }
    [[nodiscard]] QString summary() const override { return Tr::tr("Tell a run's findings from its background"); }

    [[nodiscard]] std::vector<Option> options() override {
        return m_inputs.options(withWorkflowOptions(
            {{"--model", Tr::tr("A model (.decant-model) for each lot and protocol; with none, the run's blanks serve"),
              &m_models},
             {"--out", Tr::tr("The folder to write"), &m_out, true},
             {"--method", Tr::tr("The method"), &m_method, false, io::keysOf<background::Method>()},
             {"--min-reads",
              Tr::tr("A sample with fewer total reads cannot be negative"),
              &m_minimumReads,
              false,
              {},
              {{0, 1e12}}},
             {"--blank-reads",
              Tr::tr("A finding of this many reads makes a blank dirty"),
              &m_blankReads,
              false,
              {},
              {{1, 1e12}}},
             {"--threshold", Tr::tr("The fewest reads for a class of organism to be detected, as CLASS=READS"),
              &m_thresholds},
             {"--positive-control", Tr::tr("Taxids or names that a positive control must show"), &m_positiveControl},
             {"--internal-control", Tr::tr("The taxid or name without which a sample is invalid"), &m_internalControl},
             {"--accept-lot", Tr::tr("Reagent lots to accept in place of the model's"), &m_acceptance.lots},
             {"--accepted-by", Tr::tr("Who accepts them"), &m_acceptance.person},
             {"--accepted-because", Tr::tr("Why"), &m_acceptance.reason},
             {"--flora", Tr::tr("Flora lists by specimen type, in place of the default ones"), &m_flora},
             {"--standing-dismissals", Tr::tr("The laboratory's standing dismissals"), &m_dismissals},
             poolOption(m_pool)},
            m_workflow, m_watchlist));
    }

    ExitStatus run() override {
        background::FilterOptions options = filterOptions();
        background::Models models;
        for (const QString& path : m_models) {
            models.push_back(std::make_shared<const background::Model>(background::loadModel(path)));
        }
        const std::optional<io::ConcentrationUnit> unit = background::concentrationUnitFor(models);
        if (!unit) {
            m_inputs.doWithoutConcentrations();
        }
        options.earlierRuns = run::runsToPool(m_pool, models);
        run::RunDocument document;
        const auto cohort =
            std::make_shared<io::Cohort>(m_inputs.read(unit.value_or(io::ConcentrationUnit::Picomolar)));
        run::RunRequest request{models, cohort, options, {}, m_models + m_pool + QStringList(m_watchlist), true};
        request.otherInputs << m_flora << m_dismissals;
        request.readRules = [this] { return run::readReviewRules(m_flora, m_dismissals); };
        request.takeRun = [cohort] { return std::move(*cohort); };
        document.filter(std::move(request));
        run::writeRunFolder(m_out, document);
        const auto& result = document.requireRun().sharedResult();
        for (const QString& line :
             {Tr::tr("Background: %1").arg(background::backgroundTitle(*result)) + '.',
              run::answerOf(document.requireRun()).label + '.', background::controlsSummary(*result).label + '.',
              background::reasonFor(result->drift()), background::checksSummary(*result),
              background::commonTaxaSummary(*result)}) {
            if (!line.isEmpty()) {
                say(line);
            }
        }
        say(specimen::identityProblems(result->run));
        return statusAfter(result->run);
    }

private:
    [[nodiscard]] background::FilterOptions filterOptions() const {
        background::FilterOptions options{io::fromKey<background::Method>(m_method).value(),
                                          {static_cast<qint64>(m_minimumReads),
                                           static_cast<qint64>(m_blankReads),
                                           {},
                                           {},
                                           chosenWatchlist(m_watchlist)},
                                          m_workflow};
        options.laboratory.positiveControl = background::typedOrganisms(m_positiveControl.join(';'));
        for (const QString& given : m_thresholds) {
            const auto organisms = io::fromKey<io::OrganismClass>(given.section('=', 0, 0));
            const qint64 reads = given.section('=', 1).toLongLong();
            if (!organisms || reads < 1) {
                throw UsageError{Tr::tr("--threshold takes CLASS=READS, with a class among %1, and not “%2”.")
                                     .arg(io::keysOf<io::OrganismClass>().join(", "), given)};
            }
            options.laboratory.thresholds.push_back({*organisms, reads});
        }
        if (!m_internalControl.isEmpty()) {
            options.laboratory.internalControl = background::typedOrganism(m_internalControl);
        }
        if (!m_acceptance.lots.isEmpty()) {
            if (m_acceptance.person.trimmed().isEmpty() || m_acceptance.reason.trimmed().isEmpty()) {
                throw UsageError{Tr::tr("--accept-lot is recorded, so it needs --accepted-by and --accepted-because.")};
            }
            options.acceptance = m_acceptance;
        }
        return options;
    }

    Inputs m_inputs;
    QStringList m_models;
    QString m_out;
    QString m_method = io::keyOf(background::Method::Extended);
    quint64 m_minimumReads = background::defaultMinimumReads;
    quint64 m_blankReads = background::defaultDirtyBlankReads;
    QStringList m_thresholds;
    QStringList m_positiveControl;
    QString m_internalControl;
    background::LotAcceptance m_acceptance;
    QStringList m_pool;
    background::Workflow m_workflow;
    QString m_watchlist;
    QString m_flora;
    QString m_dismissals;
};

DECANT_COMMAND(FilterCommand)

} // namespace decant::cli
