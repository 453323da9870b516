#pragma once

#include <QStringList>

#include <map>

namespace decant::ui {

/// The tabs, in the window's order.
enum class Destination { Training, Filtering, SingleCell, History };

struct Routes {
    QStringList analyses; ///< Each says itself where it belongs.
    std::map<Destination, QStringList> files;
};

/// Sorts files and folders by the tab that they belong to. Those that more than one tab takes, such as counts, go to
/// the `current` one if it is among them. Reads the start of each file.
[[nodiscard]] Routes route(const QStringList& paths, Destination current);

} // namespace decant::ui
