#pragma once

namespace decant::cli {

/// While it lives, standard output takes bytes as they are and a console shows UTF-8. Only Windows needs telling.
class Utf8Console {
public:
    Utf8Console();
    ~Utf8Console();
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;

private:
    [[maybe_unused]] unsigned m_earlierCodePage = 0;
};

} // namespace decant::cli
