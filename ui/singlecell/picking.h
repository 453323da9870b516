#pragma once

#include <Qt>

#include <set>
#include <vector>

namespace decant::ui {

/// The selection after a pick, in order. Shift adds to it. Ctrl adds too, or takes away what is all selected already.
[[nodiscard]] inline std::vector<int> afterPicking(const std::vector<int>& selection, const std::vector<int>& picked,
                                                   Qt::KeyboardModifiers modifiers) {
    std::set<int> chosen;
    if (modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
        chosen.insert(selection.begin(), selection.end());
    }
    const std::size_t before = chosen.size();
    chosen.insert(picked.begin(), picked.end());
    if (modifiers.testFlag(Qt::ControlModifier) && chosen.size() == before) {
        for (const int item : picked) {
            chosen.erase(item);
        }
    }
    return {chosen.begin(), chosen.end()};
}

} // namespace decant::ui
