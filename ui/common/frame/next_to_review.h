#pragma once

#include <algorithm>
#include <optional>
#include <vector>

namespace decant::ui {

/// The first sample after `current` in `order`, going round to `current` itself, that `needsReview`.
[[nodiscard]] std::optional<int> nextToReview(std::vector<int> order, int current, const auto& needsReview) {
    const auto place = std::find(order.begin(), order.end(), current);
    std::rotate(order.begin(), place == order.end() ? place : place + 1, order.end());
    const auto next = std::find_if(order.begin(), order.end(), needsReview);
    return next == order.end() ? std::nullopt : std::optional(*next);
}

} // namespace decant::ui
