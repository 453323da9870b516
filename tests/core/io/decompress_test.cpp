#include "core/io/files/decompress.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

namespace decant::tests {

/// The packed files were made with Python's gzip, bz2, lzma and zipfile.
class DecompressTest : public QObject {
    Q_OBJECT

    static QByteArray contentOf(const QString& path) {
        QByteArray content;
        io::readInPieces(path, 1000, [&](QByteArrayView piece) { content.append(piece); });
        return content;
    }

    static void addPackedFiles() {
        QTest::addColumn<QByteArray>("packed");
        QTest::addColumn<int>("checkedByte");
        QTest::newRow("gzip") << QByteArray::fromBase64("H4sIAAAAAAACA7NL5HJ0dg+BYC4Au2KlDg4AAAA=") << 22;
        QTest::newRow("gzip in two members")
            << QByteArray::fromBase64("H4sIAAAAAAACA7NL5HJ0BgAkiolQBQAAAB+LCAAAAAAAAgNzD3F0dgdiLgDQj0MCCQAAAA==") << 18;
        QTest::newRow("bzip2") << QByteArray::fromBase64(
                                      "QlpoOTFBWSZTWfBTAjUAAAFPAAAQAAEogAQAIAAgACEoG1CGA1xLlcI+LuSKcKEh4KYEag==")
                               << 11;
        QTest::newRow("xz") << QByteArray::fromBase64(
                                   "/Td6WFoAAATm1rRGAgAhARYAAAB0L+WjAQANPmEKQUNHVEFDR1RBQwoAAADzoYAkfOvXGwABJg4IG+AE"
                                   "H7bzfQEAAAAABFla")
                            << 30;
        QTest::newRow("zip from macOS")
            << QByteArray::fromBase64("UEsDBBQAAAAIAAAAIQAAAAAAAgAAAAAAAAACAAAAZC8DAFBLAwQUAAAACAAAACEAu2KlDgsAAAAOAAAA"
                                      "AwAAAGQvYbNL5HJ0dg+BYC4AUEsDBBQAAAAIAAAAIQC7YqUOCwAAAA4AAAAMAAAAX19NQUNPU1gvLl9h"
                                      "s0vkcnR2D4FgLgBQSwECFAMUAAAACAAAACEAAAAAAAIAAAAAAAAAAgAAAAAAAAAAAAAAgAEAAAAAZC9Q"
                                      "SwECFAMUAAAACAAAACEAu2KlDgsAAAAOAAAAAwAAAAAAAAAAAAAAgAEiAAAAZC9hUEsBAhQDFAAAAAgA"
                                      "AAAhALtipQ4LAAAADgAAAAwAAAAAAAAAAAAAAIABTgAAAF9fTUFDT1NYLy5fYVBLBQYAAAAAAwADAJsA"
                                      "AACDAAAAAAA=")
            << 70;
    }

private Q_SLOTS:
    void contentIsFoundWhateverTheName_data() { addPackedFiles(); }
    void contentIsFoundWhateverTheName() {
        QFETCH(QByteArray, packed);
        const Scratch scratch;
        const QString path = scratch.write("file.txt", packed);
        QCOMPARE(contentOf(path), ">a\nACGTACGTAC\n");
        QCOMPARE(io::peekDecompressed(path, 7), ">a\nACGT");
        QCOMPARE(io::readInPieces(path, 1000, [](QByteArrayView) {}), io::sourceFile(path));
    }

    void damageIsRefused_data() { addPackedFiles(); }
    void damageIsRefused() {
        QFETCH(QByteArray, packed);
        QFETCH(int, checkedByte);
        const Scratch scratch;
        const auto read = [&](const QByteArray& bytes) {
            return refusal([&] { std::ignore = contentOf(scratch.write("file", bytes)); });
        };
        DECANT_VERIFY_CONTAINS(read(packed.left(checkedByte)), "damaged or cut short");
        packed[checkedByte] = static_cast<char>(packed[checkedByte] ^ 0x10);
        DECANT_VERIFY_CONTAINS(read(packed), "damaged or cut short");
    }

    void aZipOfSeveralFilesIsRefused() {
        const Scratch scratch;
        const QString path = scratch.write(
            "two.zip",
            QByteArray::fromBase64("UEsDBBQAAAAIAAAAIQC7YqUOCwAAAA4AAAABAAAAYbNL5HJ0dg+BYC4AUEsDBBQAAAAIAAAAIQC7YqUO"
                                   "CwAAAA4AAAABAAAAYrNL5HJ0dg+BYC4AUEsBAhQDFAAAAAgAAAAhALtipQ4LAAAADgAAAAEAAAAAAAAA"
                                   "AAAAAIABAAAAAGFQSwECFAMUAAAACAAAACEAu2KlDgsAAAAOAAAAAQAAAAAAAAAAAAAAgAEqAAAAYlBL"
                                   "BQYAAAAAAgACAF4AAABUAAAAAAA="));
        DECANT_VERIFY_CONTAINS(refusal([&] { std::ignore = contentOf(path); }), "more than one file");
    }

    void aBombStopsAtTheLimit() {
        const Scratch scratch;
        const QByteArray tenMegabytes =
            QByteArray::fromBase64("QlpoOTFBWSZTWUY5NxIATJeEEKAAAAgACCAAMMwFKaaqRFGwFEUeLuSKcKEgjHJuJA==");
        const QString path = scratch.write("bomb", tenMegabytes.repeated(1000));
        qint64 seen = 0;
        const auto read = [&] {
            io::readInPieces(path, 2'000'000, [&](QByteArrayView piece) { seen += piece.size(); });
        };
        const QString message = refusal(read);
        DECANT_VERIFY_CONTAINS(message, "larger than 2 MB");
        QVERIFY(seen <= 2'000'000);
    }
};

DECANT_TEST(DecompressTest)

} // namespace decant::tests

#include "decompress_test.moc"
