#pragma once

namespace decant::cli {

/// Makes standard output take bytes as they are, and a console show UTF-8 until the program ends. Only Windows needs
/// telling.
void useUtf8Output();

} // namespace decant::cli
