#include "core/specimen/hl7_message.h"

#include "core/io/tr.h"
#include "core/specimen/specimen_wording.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <map>
#include <utility>

namespace decant::specimen {
namespace {

/// Text as one value on one line, whatever it holds.
QString hl7Text(QString text) {
    static const QRegularExpression controls(R"([\p{Cc}\p{Zl}\p{Zp}]+)");
    if (text == "\"\"") {
        return R"(\X22\\X22\)"; // Bare, it would tell the receiver to erase the field.
    }
    QString escaped;
    for (const QChar letter : std::as_const(text.replace(controls, " "))) {
        const qsizetype delimiter = QLatin1String("|^~\\&").indexOf(letter);
        escaped += delimiter < 0 ? QString(letter) : '\\' + QString("FSRET").at(delimiter) + '\\';
    }
    return escaped;
}

QString hl7Components(QStringList texts) {
    while (!texts.isEmpty() && texts.back().isEmpty()) {
        texts.removeLast();
    }
    for (QString& text : texts) {
        text = hl7Text(text);
    }
    return texts.join('^');
}

QString hl7Code(const io::Term& term) {
    return hl7Components({term.key, term.label, "L"});
}

QString hl7Date(QDate date) {
    return date.toString("yyyyMMdd");
}

QString hl7Collected(const io::SpecimenDetails& details) {
    return details.collectionDate.isValid() ? hl7Date(details.collectionDate) + details.collectionTime.toString("HHmm")
                                            : QString();
}

QString hl7Time(const QDateTime& moment) {
    const int minutes = std::abs(moment.offsetFromUtc()) / 60;
    return moment.toString("yyyyMMddHHmmss") + (moment.offsetFromUtc() < 0 ? '-' : '+') +
           QString::number(minutes / 60 * 100 + minutes % 60).rightJustified(4, '0');
}

QString hl7Digest(const QString& text, int digits) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(digits).toUpper();
}

/// `fields` are by their numbers in the standard, and already escaped.
QString hl7Segment(const QString& name, const std::map<int, QString>& fields) {
    QString segment = name;
    int last = name == "MSH" ? 1 : 0; // MSH-1 is the separator itself.
    for (const auto& [number, value] : fields) {
        if (!value.isEmpty()) {
            segment += QString(number - std::exchange(last, number), '|') + value;
        }
    }
    return segment + '\r';
}

/// All but the header.
class Hl7Body {
public:
    explicit Hl7Body(const SpecimenResult& result)
        : m_result(result), m_status(result.status() == ReportStatus::Corrected ? "C" : "F"),
          m_id(hl7Text(result.content.specimenId())) {}

    QString text() && {
        addPatient();
        addOrder();
        addNotes();
        const Conclusion& conclusion = m_result.conclusion();
        addAnswer(hl7Code({"result", Tr::tr("Result")}), {}, conclusion.answer());
        if (const std::vector<SpecimenPart> parts = conclusion.parts(); parts.size() > 1) {
            for (int number = 1; const SpecimenPart& part : parts) {
                addAnswer(hl7Code({"part", part.name}), QString::number(number++), part.answer);
            }
        }
        for (const ReportedOrganism& organism : conclusion.organisms) {
            addAnswer(codeOf(organism), subIdOf(organism), organism.answer);
            if (!organism.doubt.isEmpty()) {
                m_text += hl7Segment("NTE", {{1, "1"}, {2, "L"}, {3, hl7Text(organism.doubt)}});
            }
            addReads(organism, QString::number(organism.allReads()), m_status);
        }
        // A receiver that merges a correction with what it has must hear of each organism that is gone.
        for (const ReportedOrganism& organism : m_result.withdrawn()) {
            addObservation({{2, "CE"},
                            {3, codeOf(organism)},
                            {4, subIdOf(organism)},
                            {5, hl7Code({"withdrawn", Tr::tr("Withdrawn")})}});
            addReads(organism, {}, "D");
        }
        addSpecimen();
        return std::move(m_text);
    }

private:
    static QString subIdOf(const ReportedOrganism& organism) {
        return organism.taxon.taxid.isEmpty() ? hl7Digest(organism.taxon.key(), 10) : hl7Text(organism.taxon.taxid);
    }

    static QString codeOf(const ReportedOrganism& organism) {
        return subIdOf(organism) + '^' + hl7Components({organism.name, organism.taxon.taxid.isEmpty() ? "L" : "99TAX"});
    }

    /// A name and a time, as the type NDL has them.
    static QString interpreterOf(const std::optional<review::Stamp>& stamp) {
        return stamp ? '&' + hl7Text(stamp->who) + '^' + hl7Time(stamp->when) : QString();
    }

    void addPatient() {
        const io::SpecimenDetails& details = m_result.details();
        if (!details.patientId.isEmpty() || !details.patientName.isEmpty() || details.birthDate.isValid()) {
            m_text += hl7Segment("PID", {{1, "1"},
                                         {3, hl7Text(details.patientId)},
                                         {5, hl7Text(details.patientName)},
                                         {7, hl7Date(details.birthDate)}});
        }
    }

    void addOrder() {
        const review::Signatures& signatures = m_result.signatures;
        const QString order = m_result.orderNumber() + "^Decant";
        const QString requester = hl7Components({{}, m_result.details().requester});
        m_text += hl7Segment("ORC", {{1, "RE"}, {2, m_id}, {3, order}, {12, requester}});
        m_text += hl7Segment("OBR", {{1, "1"},
                                     {2, m_id},
                                     {3, order},
                                     {4, hl7Code({"mngs", Tr::tr("Metagenomic sequencing")})},
                                     {7, hl7Collected(m_result.details())},
                                     {16, requester},
                                     {20, hl7Text(m_result.run)},
                                     {21, m_result.reportNumber()},
                                     {22, hl7Time(m_result.lastSignature().when)},
                                     {24, "MB"},
                                     {25, m_status},
                                     {32, interpreterOf(signatures.first)},
                                     {33, interpreterOf(signatures.second)}});
    }

    void addNotes() {
        static const QRegularExpression lineBreaks(R"(\R)");
        const Conclusion& conclusion = m_result.conclusion();
        QStringList notes = amendmentOf(m_result) + explanationOf(conclusion);
        notes << conclusion.comment.split(lineBreaks, Qt::SkipEmptyParts)
              << Tr::tr("%1: %2").arg(Tr::tr("Quality control"), qualityLine(conclusion));
        for (int number = 1; const QString& note : std::as_const(notes)) {
            m_text += hl7Segment("NTE", {{1, QString::number(number++)}, {2, "L"}, {3, hl7Text(note)}});
        }
    }

    void addObservation(std::map<int, QString> fields) {
        fields.insert({{1, QString::number(++m_observations)},
                       {11, m_status},
                       {14, hl7Collected(m_result.details())},
                       {16, hl7Components({{}, m_result.signatures.first.value_or(review::Stamp()).who})}});
        m_text += hl7Segment("OBX", fields);
    }

    void addAnswer(const QString& code, const QString& subId, Answer answer) {
        const bool abnormal = answer == Answer::Detected || answer == Answer::Indeterminate;
        addObservation({{2, "CE"}, {3, code}, {4, subId}, {5, hl7Code(io::termOf(answer))}, {8, abnormal ? "A" : ""}});
    }

    void addReads(const ReportedOrganism& organism, const QString& reads, const QString& status) {
        addObservation({{2, "NM"},
                        {3, hl7Code({"reads", Tr::tr("Reads")})},
                        {4, subIdOf(organism)},
                        {5, reads},
                        {6, "{reads}"},
                        {11, status}});
    }

    void addSpecimen() {
        const io::SpecimenDetails& details = m_result.details();
        m_text +=
            hl7Segment("SPM", {{1, "1"},
                               {2, m_id},
                               {4, hl7Components({{}, details.type.isEmpty() ? Tr::tr("Not stated") : details.type})},
                               {17, hl7Collected(details)}});
    }

    const SpecimenResult& m_result;
    QString m_status;
    QString m_id;
    QString m_text;
    int m_observations = 0;
};

} // namespace

QByteArray hl7Message(const SpecimenResult& result) {
    const QString body = Hl7Body(result).text();
    const QString header = hl7Segment("MSH", {{2, "^~\\&"},
                                              {3, "Decant"},
                                              {4, hl7Text(result.laboratory)},
                                              {7, hl7Time(result.lastSignature().when)},
                                              {9, "ORU^R01^ORU_R01"},
                                              {10, hl7Digest(body, 20)},
                                              {11, "P"},
                                              {12, "2.5.1"},
                                              {18, "UNICODE UTF-8"}});
    return (header + body).toUtf8();
}

} // namespace decant::specimen
