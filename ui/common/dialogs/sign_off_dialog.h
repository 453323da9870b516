#pragma once

#include "core/review/document.h"

#include <functional>

class QDialog;
class QWidget;

namespace decant::ui {

/// Unsigned samples that may be signed together.
struct SampleSet {
    QString objectName;
    QString text;
    QStringList samples;
    bool preferred = false; ///< It is chosen when the dialog opens.
};

/// Asks who signs what: the chosen samples, one of `sets` or all, as first or second reviewer, whichever of these is
/// still open. It names all that the signature would report, and what is undecided must be confirmed.
QDialog* askForSignature(QWidget* parent, const review::Document& document, const QStringList& chosen,
                         const std::vector<SampleSet>& sets,
                         const std::function<void(const review::SigningOffer& offer, const QString& who)>& then);

} // namespace decant::ui
