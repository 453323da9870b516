#pragma once

namespace decant::app {

/// Makes standard output and standard error take bytes as they are, and a console show UTF-8 until the program ends.
/// A program with no console of its own writes to the one that started it. Only Windows needs telling.
void useUtf8Output();

} // namespace decant::app
