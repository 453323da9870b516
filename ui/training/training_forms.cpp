#include "ui/training/training_forms.h"

#include "core/background/vocabulary.h"
#include "core/io/tr.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/frame/recent_files.h"
#include "ui/common/look/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

namespace decant::ui {

QComboBox* covariateBox(const QString& objectName) {
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    box->setAccessibleName(Tr::tr("What to fit against"));
    box->addItem(Tr::tr("Fit against library concentration"),
                 QVariant::fromValue(background::Covariate::Concentration));
    box->addItem(Tr::tr("Fit against input mass"), QVariant::fromValue(background::Covariate::InputMass));
    return box;
}

TrainingOptionsForm::TrainingOptionsForm(QWidget* parent)
    : QWidget(parent), m_kind(new QComboBox), m_covariate(covariateBox("trainingCovariate")),
      m_depth(new QDoubleSpinBox), m_occurrences(new QSpinBox) {
    m_kind->setObjectName("trainingKind");
    m_kind->addItem(tr("A series if there is one, else blanks"));
    for (const background::ModelKind kind : io::valuesOf<background::ModelKind>()) {
        m_kind->addItem(io::termOf(kind).label, io::keyOf(kind));
    }
    m_depth->setRange(0.1, 10'000);
    m_depth->setDecimals(1);
    m_depth->setToolTip(tr("A regression's linear range ends where it expects one read at this depth"));
    m_occurrences->setRange(8, 10'000);
    m_occurrences->setToolTip(tr("A taxon in fewer libraries gets the count model only"));
    auto* advanced = new QWidget;
    auto* form = new QFormLayout(advanced);
    form->setContentsMargins({});
    form->addRow(tr("Learn from:"), m_kind);
    form->addRow(m_covariate);
    form->addRow(tr("Depth (million reads):"), m_depth);
    form->addRow(tr("Libraries for a regression:"), m_occurrences);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plainLabel(tr("Model"), TextRole::Heading));
    layout->addWidget(foldout("trainingAdvanced", tr("Advanced"), advanced));
    reset();
}

void TrainingOptionsForm::reset() {
    const background::TrainingOptions defaults;
    m_kind->setCurrentIndex(0);
    m_covariate->setCurrentIndex(0);
    m_depth->setValue(defaults.depth / 1e6);
    m_occurrences->setValue(defaults.minimumOccurrences);
}

background::TrainingOptions TrainingOptionsForm::options() const {
    return {m_covariate->currentData().value<background::Covariate>(),
            m_depth->value() * 1e6,
            m_occurrences->value(),
            {},
            io::fromKey<background::ModelKind>(m_kind->currentData().toString())};
}

void askForIdentity(QWidget* parent, const background::ModelIdentity& known,
                    const std::function<void(const background::ModelIdentity&, bool filtersNextRuns)>& then) {
    static const QString laboratoryKey = "training/laboratory";
    auto* form = new QFormLayout;
    form->addRow(plainLabel(Tr::tr("A model holds for one laboratory, reagent lot and workflow. Every run is checked "
                                   "against what you state here.")));
    const auto field = [form](const QString& objectName, const QString& label, const QString& text,
                              const QString& hint) {
        auto* line = new QLineEdit(text);
        line->setObjectName(objectName);
        line->setPlaceholderText(hint);
        form->addRow(label, line);
        return line;
    };
    const QString usualLaboratory =
        known.laboratory.isEmpty() ? QSettings().value(laboratoryKey).toString() : known.laboratory;
    QLineEdit* laboratory = field("laboratory", Tr::tr("Laboratory:"), usualLaboratory, Tr::tr("Required"));
    QLineEdit* lot = field("lot", Tr::tr("Reagent lot:"), known.workflow.lot, Tr::tr("Required"));
    QLineEdit* protocol = field("protocol", Tr::tr("Protocol:"), known.workflow.protocol, Tr::tr("Such as DNA or RNA"));
    QLineEdit* classifier =
        field("classifier", Tr::tr("Classifier:"), known.workflow.classifier, Tr::tr("Such as Kraken 2"));
    QLineEdit* database = field("database", Tr::tr("Database:"), known.workflow.database, Tr::tr("Its name and date"));
    QStringList inUse;
    for (const QString& path : lastModels()) {
        inUse << QFileInfo(path).completeBaseName();
    }
    auto* filters = new QCheckBox(
        inUse.isEmpty()
            ? Tr::tr("Filter the next runs with this model")
            : plainCaption(Tr::tr("Filter the next runs with this model, in place of %1").arg(inUse.join(", "))));
    filters->setObjectName("filtersNextRuns");
    filters->setChecked(inUse.isEmpty());
    form->addRow(filters);
    const auto text = [](const QLineEdit* line) { return line->text().trimmed(); };
    askForm(
        parent, Tr::tr("Save model"), form, Tr::tr("Continue"),
        [=] {
            QSettings().setValue(laboratoryKey, text(laboratory));
            then({text(laboratory),
                  {text(lot), text(protocol), text(classifier), text(database)},
                  known.trained,
                  known.id},
                 filters->isChecked());
        },
        [=] { return !text(laboratory).isEmpty() && !text(lot).isEmpty(); });
}

} // namespace decant::ui
