#include "core/io/files/other_formats.h"

#include "core/io/input_error.h"
#include "core/io/tr.h"

namespace decant::io {

void refuseOtherFormat(const QByteArray& bytes, const QString& path) {
    const auto refuse = [&](const QString& what, const QString& remedy) { throw InputError({path, {}, what, remedy}); };
    const auto zipWith = [&](QByteArrayView name) { return bytes.startsWith("PK\3\4") && bytes.contains(name); };
    const QByteArray start = bytes.left(256).trimmed().toLower();
    if (bytes.startsWith("\x89HDF")) {
        refuse(Tr::tr("This is an HDF5 file, such as a BIOM 2 table, which Decant does not read."),
               Tr::tr("Bring the table that \"biom convert --to-tsv\" or \"--to-json\" makes of it."));
    }
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
        refuse(Tr::tr("This is an old xls workbook, or one with a password."),
               Tr::tr("Save it as xlsx, with no password."));
    }
    for (const auto& [name, kind] : {std::pair{"opendocument.spreadsheet", "OpenDocument (ods)"},
                                     {"xl/workbook.bin", "xlsb"},
                                     {"Index/Document.iwa", "Numbers"}}) {
        if (zipWith(name)) {
            refuse(Tr::tr("This spreadsheet is in the %1 format, which Decant does not read.").arg(kind),
                   Tr::tr("Save it as xlsx or CSV."));
        }
    }
    if (zipWith("/provenance/action/")) {
        refuse(Tr::tr("This is a QIIME 2 artifact, which Decant does not read."),
               Tr::tr("Export its table, and bring what \"biom convert --to-tsv\" makes of that."));
    }
    if (bytes.startsWith("%PDF-") || zipWith("word/document.xml") || start.startsWith("<!doctype html") ||
        start.startsWith("<html") || start.startsWith("<?xml")) {
        refuse(Tr::tr("This is a PDF, Word, HTML or XML document, not a table."),
               Tr::tr("Bring the table itself, as xlsx, CSV or TSV."));
    }
    if (bytes.startsWith("PAR1") || bytes.startsWith("ARROW1")) {
        refuse(Tr::tr("This is a Parquet or Arrow file, which Decant does not read."),
               Tr::tr("Bring the table itself, as xlsx, CSV or TSV."));
    }
    if (bytes.mid(257, 5) == "ustar" || bytes.startsWith("\x28\xB5\x2F\xFD") || bytes.startsWith("7z\xBC\xAF") ||
        bytes.startsWith("Rar!\x1A")) {
        refuse(Tr::tr("This is a tar, 7z, rar or zstd archive, which Decant does not open."),
               Tr::tr("Extract it, and give the files or their folder."));
    }
}

} // namespace decant::io
