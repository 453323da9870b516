#pragma once

#include "core/background/model/model.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace decant::ui {

/// A choice of a series' covariate, whose data is the background::Covariate.
[[nodiscard]] QComboBox* covariateBox(const QString& objectName);

/// The options of training, with the method's parameters folded away.
class TrainingOptionsForm : public QWidget {
    Q_OBJECT

public:
    explicit TrainingOptionsForm(QWidget* parent = nullptr);

    [[nodiscard]] background::TrainingOptions options() const;
    void reset();

private:
    QComboBox* m_kind;
    QComboBox* m_covariate;
    QDoubleSpinBox* m_depth;
    QSpinBox* m_occurrences;
};

/// Asks whose model this is, starting from `known`. The laboratory and the reagent lot must be given.
/// `then` also learns whether the next runs are to be filtered with it.
void askForIdentity(QWidget* parent, const background::ModelIdentity& known,
                    const std::function<void(const background::ModelIdentity&, bool filtersNextRuns)>& then);

} // namespace decant::ui
