#pragma once

#include "core/io/files/source_file.h"

#include <QByteArray>
#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace decant::io {

struct Contig {
    QString name;         ///< The header up to its first space. A repeated name gets " (2)", " (3)" and so on.
    QByteArray header;    ///< The whole header line as it was, without ">" and the line end.
    std::string sequence; ///< As in the file, in either letter case and with IUPAC codes, without white space.
    std::optional<double> coverage;
};

struct Assembly {
    SourceFile source;
    std::vector<Contig> contigs; ///< In the file's order.
};

} // namespace decant::io
