#pragma once

#include <QCoreApplication>

/// The translation context of all text outside a QObject: `Tr::tr("...")`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};
