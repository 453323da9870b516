#include "core/io/sheet/roles.h"

#include "core/io/sheet/units.h"
#include "core/io/tables/headers.h"
#include "core/io/tables/small_table.h"
#include "core/io/tr.h"

#include <QRegularExpression>

namespace decant::io {
namespace {

/// Patterns for the keys of a role's headers, without their units.
struct RoleHeaders {
    QString key;
    QRegularExpression plain;
    QRegularExpression usual;
    QRegularExpression lastResort;

    RoleHeaders(QString key, const QString& plain, const QString& usual, const QString& lastResort = "(?!)")
        : key(std::move(key)), plain(QRegularExpression::anchoredPattern(plain)),
          usual(QRegularExpression::anchoredPattern(usual)),
          lastResort(QRegularExpression::anchoredPattern(lastResort)) {}
};

const RoleHeaders& headersOf(Role role) {
    static const std::array<RoleHeaders, allRoles.size()> all{
        RoleHeaders("sample", "samplename", sampleHeaders().join('|'), "name|id|testname"),
        RoleHeaders("concentration", "lib(rary)?conc(entration)?",
                    "(?!.*(tube|units?$)).*(conc(entration|average|lib|(?![aehilor]))|molarity).*"),
        RoleHeaders("total_reads", "totalreads",
                    "(total|raw|all)(number|num|no)?(of)?(raw|sequenced|sequencing)?read(s|counts?|pairs|scount)|reads?"
                    "total|librarysize|sequencingdepth",
                    "total|reads|readcount|n(um|umberof|oof)?reads"),
        RoleHeaders("input_mass", "nucleicacidmass|inputmass", "(input)?(dna|rna|nucleicacid)?(input|mass)(amount)?"),
        RoleHeaders("type", "(?!)", "type|sampletype|sampleorcontrol|librarytype|controltype"),
        RoleHeaders("run", "run", "(seq|sequencing)?run(id|name|number|no)?"),
        RoleHeaders("lot", "reagentlot", "(reagent|kit)?lot(id|number|no)?"),
        RoleHeaders("protocol", "protocol", "(library|prep)?protocol(name|version)?")};
    return all[static_cast<int>(role)];
}

} // namespace

QString roleKey(Role role) {
    return headersOf(role).key;
}

QString roleTitle(Role role) {
    const QStringList titles{Tr::tr("Sample"),      Tr::tr("Library concentration"),
                             Tr::tr("Total reads"), Tr::tr("Input mass"),
                             Tr::tr("Sample type"), Tr::tr("Run"),
                             Tr::tr("Reagent lot"), Tr::tr("Protocol")};
    return titles[static_cast<int>(role)];
}

std::vector<int> columnsSuiting(Role role, const QStringList& headers) {
    const bool measured = role == Role::Concentration || role == Role::TotalReads || role == Role::InputMass;
    QStringList keys;
    for (const QString& header : headers) {
        keys << (measured ? splitHeader(header).key : headerKey(header));
    }
    // A Qubit's "Run ID" is that of the measurement, not of the sequencing.
    if (role == Role::Run && keys.contains("assayname")) {
        keys.replaceInStrings("runid", "");
    }
    const RoleHeaders& patterns = headersOf(role);
    std::vector<int> columns;
    for (const QRegularExpression* pattern : {&patterns.plain, &patterns.usual, &patterns.lastResort}) {
        for (int column = 0; column < keys.size(); ++column) {
            if (keys[column].contains(*pattern)) {
                columns.push_back(column);
            }
        }
        if (!columns.empty()) {
            break;
        }
    }
    return columns;
}

bool isPlainHeader(Role role, const QString& header) {
    return splitHeader(header).key.contains(headersOf(role).plain);
}

LibraryType parseLibraryType(const QString& cell) {
    static const QRegularExpression positive(R"(^(pc|pos(itive)?(control|ctrl)|controlpositive)\d*$)");
    static const QRegularExpression negative(
        R"(^(nc|ntc|nec|water|h2o|notemplate|(extraction|reagent|library)neg(ative)?|.*blank|(neg.*|notemplate|water|extraction|reagent|blank)?(control|ctrl)|controlnegative)s?\d*$)");
    static const QRegularExpression remark(R"((?<=.)[(\[].*)");
    const QString key = headerKey(cell.left(64).remove(remark));
    if (key.contains(positive)) {
        return LibraryType::PositiveControl;
    }
    if (key.contains(negative)) {
        return LibraryType::NegativeControl;
    }
    return key.isEmpty() ? LibraryType::Unstated : LibraryType::Sample;
}

} // namespace decant::io
