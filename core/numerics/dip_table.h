// Printed by tests/tools/dip_table.cpp.
#pragma once

#include <array>

namespace decant::numerics {

struct DipQuantile {
    int count;
    double scaledDip; ///< The critical dip times the root of the count.
};

constexpr std::array dipTable{
    DipQuantile{4, 0.4880},   DipQuantile{5, 0.4463},    DipQuantile{6, 0.5399},    DipQuantile{8, 0.5491},
    DipQuantile{10, 0.5747},  DipQuantile{15, 0.5976},   DipQuantile{20, 0.6155},   DipQuantile{30, 0.6417},
    DipQuantile{50, 0.6576},  DipQuantile{100, 0.6879},  DipQuantile{200, 0.7018},  DipQuantile{400, 0.7088},
    DipQuantile{750, 0.7199}, DipQuantile{1500, 0.7190}, DipQuantile{3000, 0.7279},
};

} // namespace decant::numerics
