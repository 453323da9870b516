#include "core/io/files/sha256.h"
#include "core/io/saved/long_json.h"
#include "core/io/saved/sealed_file.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QJsonDocument>

#include <tuple>

namespace decant::tests {

class LongJsonTest : public QObject {
    Q_OBJECT

    /// Every kind of value, at lengths on both sides of a piece.
    static QJsonObject longObject() {
        const QString awkward = "a\\\"],{:é\\";
        QJsonArray rows;
        QJsonObject byName;
        for (int row = 0; row < 6000; ++row) {
            rows.append(QJsonArray{row, row / 7.0, awkward, QJsonValue(), true, QJsonArray(), QJsonObject()});
            byName[awkward + QString::number(100000 + row)] = row;
        }
        return {{"rows", rows},
                {"nested", QJsonArray{1, rows, byName, awkward.repeated(30000), 2}},
                {awkward.repeated(9000), byName},
                {"last", 3}};
    }

    static QJsonObject parsed(const QByteArray& text, const QString& folded = {}) {
        QBuffer buffer;
        buffer.setData(text);
        buffer.open(QIODevice::ReadOnly);
        return io::readLongJson(buffer, folded, {});
    }

private Q_SLOTS:
    void piecesGiveWhatWasWritten() {
        const QJsonObject object = longObject();
        for (const auto layout : {QJsonDocument::Compact, QJsonDocument::Indented}) {
            QVERIFY(parsed(QJsonDocument(object).toJson(layout)) == object);
        }
    }

    void aFoldedArrayUnfolds() {
        const QJsonObject object = longObject();
        const QJsonValue rows = parsed(QJsonDocument(object).toJson(QJsonDocument::Compact), "rows").value("rows");
        QVERIFY(rows.isString());
        QVERIFY(io::unfoldedArray(rows) == object["rows"].toArray());
        QVERIFY(io::unfoldedArray(parsed(R"({"rows":[1,2]})", "rows").value("rows")) == QJsonArray({1, 2}));
    }

    void brokenTextGivesNothing() {
        const QByteArray whole = QJsonDocument(longObject()).toJson(QJsonDocument::Compact);
        for (const QByteArray& text : {whole.chopped(1), whole.left(whole.size() / 2), QByteArray(R"({"a":1,,"b":2})"),
                                       R"({"a":)" + QByteArray(200000, '['), QByteArray()}) {
            QVERIFY(parsed(text).isEmpty());
        }
    }

    void openingASavedFileCanBeCancelledWhileItIsParsed() {
        const Scratch scratch;
        const io::SealedFormat format{"decant", 1};
        const QString path = scratch.write("saved", io::seal(format, longObject()));
        int checks = 0;
        std::ignore = io::readSealed(format, path, numerics::Progress([&](double) { return ++checks > 0; }));
        QVERIFY(checks > 8);
        QVERIFY_THROWS_EXCEPTION(
            numerics::Cancelled,
            std::ignore = io::readSealed(format, path, numerics::Progress([&](double) { return --checks > 1; })));
    }

    void theChecksumIsThatOfTheStandard() {
        // The example of FIPS 180-2, appendix B.1.
        io::Sha256 hash;
        for (const char* piece : {"a", "", "bc"}) {
            hash.add(piece);
        }
        QCOMPARE(hash.finish(), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    }
};

DECANT_TEST(LongJsonTest)

} // namespace decant::tests

#include "long_json_test.moc"
