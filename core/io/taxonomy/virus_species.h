#pragma once

#include <array>

namespace decant::io {

struct VirusOfSpecies {
    int virus;
    int species;
};

/// Viruses of the watchlist that NCBI has put under a new species with a Latin name. A taxonomy that was pieced
/// together from several years holds both, and does not link them. The list is model-labelled.
constexpr auto virusesOfSpecies = std::to_array<VirusOfSpecies>({
    {10629, 1891762},   // BK polyomavirus
    {11034, 3426318},   // Sindbis
    {11137, 3433756},   // Coronavirus 229E
    {11216, 3049953},   // Parainfluenza 3
    {11520, 2955465},   // Influenza B
    {11577, 2560547},   // La Crosse
    {11588, 1933187},   // Rift Valley fever
    {11619, 2169991},   // Junin
    {11628, 3052317},   // Machupo
    {12730, 3049952},   // Parainfluenza 1
    {32603, 3050296},   // HHV-6A
    {45219, 3052307},   // Guanarito
    {59301, 3426306},   // Mayaro
    {59563, 3052466},   // Ilheus
    {63330, 3052223},   // Hendra
    {64286, 3048443},   // Usutu
    {64320, 3048459},   // Zika
    {77763, 3240447},   // Banna
    {121791, 3052225},  // Nipah
    {162145, 3048148},  // Human metapneumovirus
    {194441, 3428213},  // PTLV-2
    {277944, 3433809},  // Coronavirus NL63
    {290028, 3433758},  // Coronavirus HKU1
    {499556, 3052302},  // Chapare
    {649188, 3052314},  // Lujo
    {1216928, 3051992}, // Heartland
    {1440170, 3426305}, // Madariaga
    {2560525, 3052557}, // Parainfluenza 2
    {2560526, 3052556}, // Parainfluenza 4
});

} // namespace decant::io
