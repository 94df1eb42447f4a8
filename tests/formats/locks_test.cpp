#include "helpers.h"
#include "support/suite.h"

using namespace carom;
using namespace carom::testing;

/// Which key or switch opens each imported door.
class LocksTest : public QObject {
    Q_OBJECT

    /// For each door the name of what opens it, "-" if it has no lock, or "?" if nothing opens it.
    static QString openersOf(const Level& level) {
        QStringList names;
        for (const Mover& door : level.movers) {
            QStringList own;
            for (const Marker& marker : level.markers) {
                if (!door.needs.empty() && marker.gives == door.needs)
                    own << QString::fromStdString(marker.name);
            }
            names << (door.needs.empty() ? "-" : own.isEmpty() ? "?" : own.join('+'));
        }
        return names.join(", ");
    }

    Scratch scratch_;

private slots:
    void inTiled_data() {
        // Each object is a name, and perhaps a property with its type and value. Their ids count from 1.
        QTest::addColumn<QStringList>("objects");
        QTest::addColumn<QString>("openers");
        const auto row = [](const QStringList& objects, const char* openers) {
            QTest::newRow(qPrintable(objects.join('|'))) << objects << openers;
        };
        row({"Key", "Door:key:object:1"}, "Key");
        row({"Key", "key", "Door:opener:object:2", "Door:opener:object:1", "Door:key:object:0"},
            "key, Key, -");
        row({"Key:opens:object:2", "Door"}, "Key");
        row({"Lever:target:object:2", "Gate"}, "Lever");
        row({"Red Key", "Red Door_2", "Door"}, "Red Key, -");
        row({"Red Key_1", "Red Key_2", "Red Door"}, "Red Key_1+Red Key_2");
        row({"Key1", "Key2", "Door2", "Door1"}, "Key2, Key1");
        row({"Key:keyId:int:7", "Key:keyId:int:8", "Door:keyId:int:8"}, "Key");
        row({"Small Gold Key", "Gold Door:type:string:wooden"}, "Small Gold Key");
        row({"Brass Key", "Door:locked:bool:true", "Door:locked:bool:false"}, "Brass Key, -");
        row({"Red Key", "Blue Door"}, "?");
        row({"Door:requires:string:amulet"}, "?");
        row({"Red Key", "Blue Key", "Locked Door"}, "?");
        row({"Door:key:object:9"}, "?");
    }
    void inTiled() {
        QFETCH(QStringList, objects);
        QFETCH(QString, openers);
        QString text;
        for (int index = 0; index < objects.size(); ++index) {
            const QStringList parts = objects[index].split(':');
            text += QString("<object id='%1' name='%2' x='%1' width='4' height='16'>")
                        .arg(index + 1)
                        .arg(parts[0]);
            if (parts.size() > 1)
                text += QString("<properties><property name='%1' type='%2' value='%3'/></properties>")
                            .arg(parts[1], parts[2], parts[3]);
            text += "</object>";
        }
        const Imported read =
            imported(scratch_.write("a.tmx", tmxAround("<objectgroup>" + text.toUtf8() + "</objectgroup>")));
        QCOMPARE(openersOf(read.level), openers);
        QCOMPARE(read.notes.join(' ').contains("stay locked"), openers == "?");
        QCOMPARE(read.level.notes.incomplete, openers == "?");
    }

    void inLdtk() {
        QByteArray level =
            R"({"layerInstances": [{"__identifier": "Things", "__type": "Entities", "entityInstances": [
            {"__identifier": "Key", "iid": "a-1", "px": [0, 0]},
            {"__identifier": "Button", "iid": "b-2", "px": [32, 0],
             "fieldInstances": [{"__identifier": "targets", "__value": [{"entityIid": "d-4"}]}]},
            {"__identifier": "Door", "iid": "c-3", "px": [64, 0],
             "fieldInstances": [{"__identifier": "lock", "__value": {"entityIid": "a-1"}}]},
            {"__identifier": "Door", "iid": "d-4", "px": [96, 0]}]}]})";
        const Level read = imported(scratch_.write("a.ldtkl", level)).level;
        QCOMPARE(openersOf(read), "Key, Button");
        QVERIFY(read.movers[0].when == MoverTrigger::Touch && read.movers[1].when == MoverTrigger::Given);
    }

    void inADrawing() {
        const auto openersIn = [this](QString content) {
            content.replace('@', "width='4' height='16'");
            return openersOf(imported(scratch_.write("a.svg", "<svg>" + content.toUtf8() + "</svg>")).level);
        };
        QCOMPARE(openersIn("<rect id='Red Door_2' @/><rect id='Red Key' @/>"), "Red Key");
        QCOMPARE(openersIn("<rect id='Red_x5F_Door_1_' @/><rect id='Red_x5F_Key' @/>"), "Red_Key");
        QCOMPARE(openersIn("<g id='Red Door'><rect @/></g><g id='Keys'><rect id='Red' @/></g>"), "Red");
    }
};

CAROM_TEST_SUITE(locks_test, LocksTest)
#include "locks_test.moc"
