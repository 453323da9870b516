#include "core/io/output/workbook_writer.h"

#include "core/io/files/input_file.h"
#include "core/io/files/output_file.h"
#include "core/io/input_error.h"
#include "core/io/tr.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <algorithm>
#include <cmath>

namespace decant::io {
namespace {

bool fitsASheet(const Table& table) {
    return table.rows < LXW_ROW_MAX;
}

Problem tooLong(const QString& path, const Table& table) {
    return {path,
            {},
            Tr::tr("This table has %1 rows, and a sheet holds only %2.")
                .arg(displayText(qint64(table.rows)), displayText(qint64(LXW_ROW_MAX - 1))),
            Tr::tr("Export it as JSON or TSV.")};
}

double widthOf(const Column& column, int rows) {
    constexpr int rowsMeasured = 500;
    constexpr double widest = 70;
    qsizetype width = column.title.size() + 2;
    for (int row = 0; row < std::min(rows, rowsMeasured); ++row) {
        width = std::max(width, displayText(column.cell(row), column.look).size());
    }
    return std::min(static_cast<double>(width + 2), widest);
}

class Workbook {
public:
    Workbook(const QString& path, const QString& scratchFolder) {
        // On Windows the library opens the workbook by its UTF-8 name, but its temporary files by narrow ones.
        QByteArray folder = QFile::encodeName(scratchFolder);
        lxw_workbook_options options{};
        options.tmpdir = folder.data();
        options.constant_memory = LXW_TRUE;
        m_book = workbook_new_opt(path.toUtf8().constData(), &options);
        if (m_book == nullptr) {
            throw std::bad_alloc();
        }
        format_set_bold(m_header = workbook_add_format(m_book));
        format_set_bottom(m_header, LXW_BORDER_THIN);
        format_set_italic(m_species = workbook_add_format(m_book));
        format_set_num_format(m_count = workbook_add_format(m_book), "#,##0");
        format_set_num_format(m_percent = workbook_add_format(m_book), "0.0%");
        format_set_num_format(m_measure = workbook_add_format(m_book), "#,##0.00");
        format_set_num_format(m_small = workbook_add_format(m_book), "0.00E+00");
        format_set_bg_color(m_alert = workbook_add_format(m_book), 0xFAD9C8);
        format_set_bg_color(m_caution = workbook_add_format(m_book), 0xFCEFC7);
    }

    void add(const NamedTable& named) {
        static const QRegularExpression forbidden(R"([\[\]:*?/\\'])");
        const QString title = named.title.left(LXW_SHEETNAME_MAX).replace(forbidden, " ").trimmed();
        lxw_worksheet* sheet = workbook_add_worksheet(m_book, title.isEmpty() ? nullptr : qUtf8Printable(title));
        const Table& table = named.table;
        if (sheet == nullptr || table.columns.size() > LXW_COL_MAX) {
            note(LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE);
            return;
        }
        if (!fitsASheet(table)) {
            note(worksheet_write_string(sheet, 0, 0, qUtf8Printable(tooLong({}, table).text()), m_header));
            return;
        }
        const auto columns = static_cast<lxw_col_t>(table.columns.size());
        for (lxw_col_t place = 0; place < columns; ++place) {
            const Column& column = table.columns[place];
            note(worksheet_write_string(sheet, 0, place, qUtf8Printable(column.title), m_header));
            worksheet_set_column(sheet, place, place, widthOf(column, table.rows), nullptr);
        }
        for (int row = 0; row < table.rows; ++row) {
            for (lxw_col_t place = 0; place < columns; ++place) {
                write(sheet, row + 1, place, table.columns[place].cell(row), table.columns[place].look);
            }
        }
        worksheet_freeze_panes(sheet, 1, 0);
        worksheet_autofilter(sheet, 0, 0, table.rows, columns - 1);
    }

    /// Writes the file, frees the workbook and returns the first error.
    lxw_error close() {
        note(workbook_close(m_book));
        return m_error;
    }

private:
    void note(lxw_error error) { m_error = m_error == LXW_NO_ERROR ? error : m_error; }

    void write(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t place, const Cell& cell, Look look) {
        const auto* number = std::get_if<double>(&cell);
        const auto* term = std::get_if<Term>(&cell);
        if (const auto* count = std::get_if<qint64>(&cell)) {
            note(worksheet_write_number(sheet, row, place, static_cast<double>(*count), m_count));
        } else if (number != nullptr && std::isfinite(*number)) {
            lxw_format* plain = *number != 0 && std::abs(*number) < 0.01 ? m_small : m_measure;
            note(worksheet_write_number(sheet, row, place, *number, look == Look::Percent ? m_percent : plain));
        } else if (const QString text = term != nullptr ? term->label : exactText(cell); !text.isEmpty()) {
            const Tone tone = term != nullptr ? term->tone : Tone::Plain;
            lxw_format* format = look == Look::Species ? m_species : nullptr;
            format = tone == Tone::Alert ? m_alert : tone == Tone::Caution ? m_caution : format;
            // libxlsxwriter copies a string of the form <r>...</r> into the file as markup.
            const bool markup = text.startsWith("<r>") && text.endsWith("</r>");
            note(worksheet_write_string(sheet, row, place, qUtf8Printable(markup ? text + ' ' : text), format));
        }
    }

    lxw_workbook* m_book = nullptr;
    lxw_format* m_header = nullptr;
    lxw_format* m_species = nullptr;
    lxw_format* m_count = nullptr;
    lxw_format* m_percent = nullptr;
    lxw_format* m_measure = nullptr;
    lxw_format* m_small = nullptr;
    lxw_format* m_alert = nullptr;
    lxw_format* m_caution = nullptr;
    lxw_error m_error = LXW_NO_ERROR;
};

} // namespace

void writeWorkbook(const QString& path, const std::vector<NamedTable>& tables) {
    if (!fitsASheet(tables.at(0).table)) {
        throw InputError(tooLong(path, tables.front().table));
    }
    // libxlsxwriter 1.1.4 writes only to files. They go in a private folder that is removed on return.
    const QTemporaryDir scratch;
    lxw_error error = LXW_ERROR_CREATING_TMPFILE;
    if (scratch.isValid()) {
        Workbook book(scratch.filePath("book.xlsx"), scratch.path());
        for (const NamedTable& table : tables) {
            book.add(table);
        }
        error = book.close();
    }
    if (error != LXW_NO_ERROR) {
        throw InputError({path,
                          {},
                          Tr::tr("The workbook cannot be made (%1)").arg(lxw_strerror(error)),
                          Tr::tr("Export it as TSV, or free some space in the folder for temporary files.")});
    }
    writeFile(path, openInput(scratch.filePath("book.xlsx"))->readAll());
}

} // namespace decant::io
