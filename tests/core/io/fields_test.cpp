#include "core/io/saved/fields.h"
#include "tests/support/test.h"

#include <QJsonDocument>

namespace decant::io {

struct SavedTube {
    int reads = 0;
    bool blank = false;
    QStringList lots;
    double volume = 2.5;
};

static void describe(auto& fields, Is<SavedTube> auto& tube) {
    fields("reads", tube.reads);
    fields("blank", tube.blank);
    fields("lots", tube.lots);
    fields.added("volume", tube.volume);
}

class FieldsTest : public QObject {
    Q_OBJECT

    static SavedTube load(const char* json) {
        return loadedFields<SavedTube>(QJsonDocument::fromJson(json).object(), "tube.decant");
    }

private Q_SLOTS:
    void anAddedMemberKeepsItsDefaultInAnOlderFile() {
        QCOMPARE(load(R"({"reads":3,"blank":true,"lots":["a"]})").volume, 2.5);
        QCOMPARE(load(R"({"reads":3,"blank":true,"lots":["a"],"volume":4})").volume, 4.0);
    }

    void refusesMissingValuesAndWrongTypes() {
        for (const char* json : {R"({"blank":true,"lots":[]})", R"({"reads":"3","blank":true,"lots":[]})",
                                 R"({"reads":3.5,"blank":true,"lots":[]})", R"({"reads":1e12,"blank":true,"lots":[]})",
                                 R"({"reads":3,"blank":1,"lots":[]})", R"({"reads":3,"blank":true,"lots":[1]})",
                                 R"({"reads":3,"blank":true,"lots":[],"volume":"4"})"}) {
            DECANT_VERIFY_CONTAINS(tests::refusal([&] { load(json); }), "tube.decant");
        }
    }
};

DECANT_TEST(FieldsTest)

} // namespace decant::io

#include "fields_test.moc"
