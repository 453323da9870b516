#include "core/io/sheet/library_types.h"

#include "core/io/tables/headers.h"
#include "core/io/tables/numbers.h"

#include <QRegularExpression>

namespace decant::io {
namespace {

/// Lower-case words, with "ExtractionBlank2" as "extraction blank".
QString typeWords(const QString& cell) {
    static const QRegularExpression hump(R"((?<=\p{Ll})(?=\p{Lu}))");
    static const QRegularExpression notLetters(R"(\P{L}+)");
    return foldedName(cell.left(128).replace(hump, " ")).replace("h2o", "water").replace(notLetters, " ").trimmed();
}

/// Finds any of the English words, with or without a plural's s, or any of the Chinese ones.
QRegularExpression anyWordOf(const QString& english, const QString& chinese = "(?!)") {
    return QRegularExpression(QString(R"(\b(%1)s?\b|%2)").arg(english, chinese));
}

/// The types that can be nothing but a control, also when they are written as one word.
std::optional<LibraryType> plainControl(const QString& cell) {
    static const QRegularExpression positive(R"(^(pc|pos(itive)?(control|ctrl)|controlpositive)s?\d*$)");
    static const QRegularExpression negative(
        R"(^(nc|ntc|nec|water|h2o|notemplate|(extraction|reagent|library)neg(ative)?|.*blank|)"
        R"((neg.*|notemplate|water|extraction|reagent|blank)?(control|ctrl)|controlnegative)s?\d*$)");
    static const QRegularExpression remark(R"((?<=.)[(\[](?!\W*pos).*)", QRegularExpression::CaseInsensitiveOption);
    const QString key = headerKey(cell.left(64).remove(remark));
    if (key.contains(positive)) {
        return LibraryType::PositiveControl;
    }
    return key.contains(negative) ? std::optional(LibraryType::NegativeControl) : std::nullopt;
}

const QRegularExpression& specimenWords() {
    static const QRegularExpression words = anyWordOf(
        "csf|cerebrospinal|cerebro spinal|liquor|lcr|blood|plasma|serum|sera|wb|edta|buffy coat|pbmc|cfdna|marrow|"
        "balf?|lavage|sputum|sputa|aspirate|eta|npa|nps?|ops?|swab|wash|washing|brush|brushing|scraping|smear|saliva|"
        "urine|stool|f(a)?eces|f(a)?ecal|tissue|biopsy|biopsies|ffpe|pus|abscess|wound|fluid|effusion|ascites|bile|"
        "drain|drainage|secretion|exudate|discharge|dialysate|sonicate|semen|milk|vitreous|aqueous humou?r|ocular|eye|"
        "cornea|corneal|conjunctiva|conjunctival|nasal|nose|nasopharyn[a-z]*|oropharyn[a-z]*|throat|oral|respiratory|"
        "bronch[a-z]*|trache[a-z]*|endotracheal|lung|pleural?|pericardial|peritoneal|synovial|amniotic|joint|bone|skin|"
        "brain|liver|kidney|spleen|heart|valve|lymph node|placenta|gut|gastric|rectal|vaginal|cervical|urethral|"
        "genital|plaque|lesion|ulcer|vesicle|catheter",
        "脑脊液|血|灌洗|痰|拭子|尿|便|组织|脓|积液|胸水|腹水|房水|玻璃体|骨髓|胆汁|分泌物|引流|穿刺|关节液|唾液");
    return words;
}

/// Which of the words that controls have a type has.
struct ControlWords {
    bool isPositive;
    bool isCommunity;
    bool isBlank;
    bool isEmpty;
    bool isControl;
    bool any;
};

ControlWords controlWordsIn(const QString& words) {
    static const QRegularExpression positive = anyWordOf("pos|positive|pc|ptc|spiked?|zymo[a-z]*|atcc", "阳");
    static const QRegularExpression community = anyWordOf("mock communit(y|ies)|community standard");
    static const QRegularExpression blank = anyWordOf("blank|ntc|nec|no template|non template", "空白|无模板");
    static const QRegularExpression empty =
        anyWordOf("neg|negative|nc|water|air|kit|buffer|pbs|saline|reagent|extraction|elution|empty|sterile", "阴|水");
    static const QRegularExpression control = anyWordOf("control|ctrl|ctl|qc", "对照|质控");
    static const QRegularExpression material =
        anyWordOf("mock|standard|reference|calibrator|medium|media|unused|clean|synthetic|artificial|contrived|sham|"
                  "environment[a-z]*|bench|room|dummy|only");
    ControlWords has{words.contains(positive), words.contains(community), words.contains(blank),
                     words.contains(empty),    words.contains(control),   false};
    // The Chinese for water is also in the names of body fluids.
    has.any = has.isControl || has.isPositive || (has.isEmpty && !words.contains(u'水')) || has.isBlank ||
              words.contains(material);
    return has;
}

} // namespace

std::optional<LibraryType> parseLibraryType(const QString& cell) {
    static const QRegularExpression patient =
        anyWordOf("patient|clinical|case|subject|diagnostic|true sample|real sample|biological", "患者|病人|临床");
    static const QRegularExpression plainSample(
        "^((test |study |routine |human )?(sample|specimen)s?|test|unknown|human|dna|rna|cdna|tna|样本|样品|标本)$");
    if (meansNoValue(cell.toStdString())) {
        return LibraryType::Unstated;
    }
    if (const std::optional<LibraryType> plain = plainControl(cell)) {
        return plain;
    }
    const QString words = typeWords(cell);
    const ControlWords has = controlWordsIn(words);
    if (!has.isPositive && (has.isBlank || (has.isControl && has.isEmpty))) {
        return LibraryType::NegativeControl;
    }
    if (!has.isBlank && !words.contains("neg") && ((has.isControl && has.isPositive) || has.isCommunity)) {
        return LibraryType::PositiveControl;
    }
    // "Sterile swab" and "spiked plasma" name a specimen, and are none.
    const bool ofPatient = words.contains(specimenWords()) || words.contains(patient) || words.contains(plainSample);
    return ofPatient && !has.any ? std::optional(LibraryType::Sample) : std::nullopt;
}

bool hintsAtControl(const QString& cell) {
    return controlWordsIn(typeWords(cell)).any;
}

std::optional<LibraryType> controlNamed(const QString& name) {
    static const QRegularExpression labels(R"(\b([a-z]|dna|rna|run|plate|lot|batch|lib|rep)\b)");
    // "Blank" is a surname, and "control 3" may be a healthy person.
    static const QRegularExpression certain(
        "^(ntc|nec|water|(extraction|reagent|kit|library|water|buffer|pcr)? ?blank|"
        "(neg|negative|pos|positive|water|air|kit|reagent|extraction|buffer|blank|no template) ?(control|ctrl)|"
        "空白(对照)?|[阴阳]性对照)$");
    const QString words = typeWords(name).remove(labels).simplified();
    return words.contains(certain) ? parseLibraryType(words) : std::nullopt;
}

bool namesSpecimenType(const QString& cell) {
    return typeWords(cell).contains(specimenWords());
}

std::optional<bool> parseYesOrNo(const QString& cell) {
    static const QStringList yes{"yes", "y", "true", "t", "1", "1.0", "x", "✓", "✔", "ja", "oui", "是"};
    static const QStringList no{"no", "n", "false", "f", "0", "0.0", "nein", "non", "否"};
    const QString word = foldedName(cell);
    if (yes.contains(word)) {
        return true;
    }
    return no.contains(word) || meansNoValue(cell.toStdString()) ? std::optional(false) : std::nullopt;
}

} // namespace decant::io
