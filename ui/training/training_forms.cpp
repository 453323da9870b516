#include "ui/training/training_forms.h"

#include "core/io/tr.h"
#include "ui/common/dialogs/dialogs.h"
#include "ui/common/look/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

namespace decant::ui {

QComboBox* covariateBox(const QString& objectName) {
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    box->setAccessibleName(Tr::tr("What to fit against"));
    box->addItems({Tr::tr("Fit against library concentration"), Tr::tr("Fit against input mass")});
    return box;
}

TrainingOptionsForm::TrainingOptionsForm(QWidget* parent)
    : QWidget(parent), m_covariate(covariateBox("trainingCovariate")), m_depth(new QDoubleSpinBox),
      m_occurrences(new QSpinBox) {
    m_depth->setRange(0.1, 10'000);
    m_depth->setDecimals(1);
    m_depth->setToolTip(tr("A regression's linear range ends where it expects one read at this depth"));
    m_occurrences->setRange(8, 10'000);
    m_occurrences->setToolTip(tr("A taxon in fewer libraries gets the count model only"));
    auto* advanced = new QWidget;
    auto* form = new QFormLayout(advanced);
    form->setContentsMargins({});
    form->addRow(tr("Depth (million reads):"), m_depth);
    form->addRow(tr("Libraries for a regression:"), m_occurrences);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plainLabel(tr("Model"), TextRole::Heading));
    layout->addWidget(m_covariate);
    layout->addWidget(foldout("trainingAdvanced", tr("Advanced"), advanced));
    reset();
}

void TrainingOptionsForm::reset() {
    const background::TrainingOptions defaults;
    m_covariate->setCurrentIndex(static_cast<int>(defaults.covariate));
    m_depth->setValue(defaults.depth / 1e6);
    m_occurrences->setValue(defaults.minimumOccurrences);
}

background::TrainingOptions TrainingOptionsForm::options() const {
    return {static_cast<background::Covariate>(m_covariate->currentIndex()), m_depth->value() * 1e6,
            m_occurrences->value()};
}

void askForIdentity(QWidget* parent, const background::ModelIdentity& known,
                    const std::function<void(const background::ModelIdentity&)>& then) {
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
    const auto text = [](const QLineEdit* line) { return line->text().trimmed(); };
    askForm(
        parent, Tr::tr("Save model"), form, Tr::tr("Continue"),
        [=] {
            QSettings().setValue(laboratoryKey, text(laboratory));
            then({text(laboratory),
                  {text(lot), text(protocol), text(classifier), text(database)},
                  known.trained,
                  known.id});
        },
        [=] { return !text(laboratory).isEmpty() && !text(lot).isEmpty(); });
}

} // namespace decant::ui
