#include "core/io/sheet/roles.h"

#include "core/io/sheet/units.h"
#include "core/io/tables/headers.h"
#include "core/io/tables/small_table.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <map>

namespace decant::io {
namespace {

/// Patterns for the keys of a role's headers, without their units.
struct RoleHeaders {
    QRegularExpression plain;
    QRegularExpression usual;
    QRegularExpression lastResort;

    RoleHeaders(const QString& plain, const QString& usual, const QString& lastResort = "(?!)")
        : plain(QRegularExpression::anchoredPattern(plain)), usual(QRegularExpression::anchoredPattern(usual)),
          lastResort(QRegularExpression::anchoredPattern(lastResort)) {}
};

const RoleHeaders& headersOf(Role role) {
    static const std::map<Role, RoleHeaders> all{
        {Role::Sample, {"samplename", sampleHeaders().join('|'), "name|id|testname|sampledescription"}},
        {Role::Concentration,
         {"lib(rary)?conc(entration)?",
          "(?!.*(tube|units?$)).*(conc(entration|average|lib|(?![aehilor]))|molarity).*"}},
        {Role::TotalReads,
         {"totalreads",
          "(total|raw|all)(number|num|no)?(of)?(raw|sequenced|sequencing)?read(s|counts?|pairs|scount)|reads?"
          "total|librarysize|sequencingdepth",
          "total|reads|readcount|n(um|umberof|oof)?reads"}},
        {Role::InputMass, {"nucleicacidmass|inputmass", "(input)?(dna|rna|nucleicacid)?(input|mass)(amount)?"}},
        {Role::Type,
         {"(?!)", "type|sampletype|sampleorcontrol|librarytype|controltype",
          "samplerole|samplecategory|sampleclass|controlstatus|样本类型|样品类型"}},
        {Role::Run, {"run", "(seq|sequencing)?run(id|name|number|no)?"}},
        {Role::Lot, {"reagentlot", "(reagent|kit)?lot(id|number|no)?"}},
        {Role::Protocol, {"protocol", "(library|prep)?protocol(name|version)?"}},
        {Role::IsBlank,
         {"(?!)",
          "(is|isa)?(blank|ntc|(water|neg|negative|extraction|reagent|kit|blank)(control|ctrl|blank))|"
          "is(neg|negative|water)",
          "(is|isa)?(control|ctrl)"}},
        {Role::IsPositiveControl, {"(?!)", "(is|isa)?(pos|positive)(control|ctrl)"}},
        {Role::SpikeInReads, {"spikeinreads", "(total)?(spike(in)?|ercc)(reads?|readcounts?|counts?)"}},
        {Role::Plate, {"plate", "(sample|library|extraction)?plate(id|name|number|no)?"}},
        {Role::Well, {"well", "(sample|library|plate|extraction)?well(id|position|location)?|孔位"}},
        {Role::RunDate, {"rundate", "(seq|sequencing|sequencingrun)date|date(of)?(run|sequencing|sequenced)|测序日期"}},
        {Role::PatientId,
         {"patientid", "(patient|pt|hospital|medicalrecord|nhs)(id|identifier|number|no|nr)|mrn|患者编号|病历号|住院号",
          "(subject|participant)id"}},
        {Role::PatientName,
         {"patientname", "(patients?|pt)?fullname|patientsname|ptname|(患者)?姓名",
          "(patient)?(last|family|sur)name|patient"}},
        {Role::GivenName, {"(?!)", "(patient)?(first|given|fore)names?"}},
        {Role::BirthDate, {"dateofbirth", "(patient)?(dob|birthdate|birthday|dateofbirth)|born|出生日期"}},
        {Role::SpecimenId,
         {"specimenid", "specimen(number|no|nr|identifier|barcode)|标本编号|标本号",
          "(lab)?accession(id|number|no)|accession|lab(number|no)"}},
        {Role::SpecimenType,
         {"specimentype", "(specimen|sample)(source|material)|typeofspecimen|标本类型", "material"}},
        {Role::CollectionDate,
         {"collectiondate", "(specimen|sample)?(collection|collected|sampling)(date|datetime|dateandtime|on)|collected|"
                            "date(time)?(of)?(collection|collected|sampling|sampled|taken)|(sample|specimen)date|"
                            "(采样|采集)(日期|时间)"}},
        {Role::Requester,
         {"requester",
          "requestor|(requested|ordered)by|(requesting|ordering|referring)(physician|doctor|clinician|"
          "provider)|(送检|申请)医[生师]",
          "physician|doctor|clinician"}}};
    return all.at(role);
}

} // namespace

std::vector<int> columnsSuiting(Role role, const QStringList& headers) {
    const bool measured = role == Role::Concentration || role == Role::TotalReads || role == Role::InputMass;
    static const QRegularExpression dateLayout(R"([(\[].*|\b(dd|mm|yy)\W?(dd|mm|yy).*)",
                                               QRegularExpression::CaseInsensitiveOption);
    QStringList keys;
    for (const QString& header : headers) {
        keys << (measured ? splitHeader(header).key
                          : headerKey(isMainRole(role) ? header : QString(header).remove(dateLayout)));
    }
    // A Qubit's "Run ID" is that of the measurement, not of the sequencing.
    if (role == Role::Run && keys.contains("assayname")) {
        keys.replaceInStrings("runid", "");
    }
    // Nor is the well of a Qubit's or a TapeStation's strip that of the library's plate.
    if (role == Role::Well &&
        (keys.contains("assayname") || (keys.contains("filename") && keys.contains("sampledescription")))) {
        return {};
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
    if (role == Role::Sample) {
        // A specimen names its library only where nothing else does.
        const auto isSpecimen = [&](int column) { return keys[column].startsWith("specimen"); };
        if (!std::all_of(columns.begin(), columns.end(), isSpecimen)) {
            std::erase_if(columns, isSpecimen);
        }
    }
    // Beside a patient's id, a bare "name" is the patient's unless it is the sample's.
    const auto name = static_cast<int>(keys.indexOf("name"));
    if (role == Role::PatientName && columns.empty() && name >= 0 &&
        !columnsSuiting(Role::PatientId, headers).empty() &&
        columnsSuiting(Role::Sample, headers) != std::vector{name}) {
        columns.push_back(name);
    }
    return columns;
}

bool isPlainHeader(Role role, const QString& header) {
    return splitHeader(header).key.contains(headersOf(role).plain);
}

bool isMainRole(Role role) {
    using enum Role;
    constexpr std::array main{Sample, Concentration, TotalReads, InputMass, Type, Run, Lot, Protocol};
    return std::find(main.begin(), main.end(), role) != main.end();
}

} // namespace decant::io
