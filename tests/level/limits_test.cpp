// The manual's table of limits: a file at each one opens, and one past it is refused with that number.
// Those on walls, on results and on a file's size take too long to reach from below. rules_file_test tries
// those on rules.

#include "fixtures.h"
#include "support/suite.h"

#include <carom/campaign.h>
#include <carom/recording.h>

#include <functional>

using namespace carom;

class LimitsTest : public QObject {
    Q_OBJECT

    /// In these texts an apostrophe stands for a quotation mark, and # for the item's number from 1.
    static QByteArray listOf(qint64 count, const QByteArray& item) {
        QByteArray list;
        for (qint64 number = 1; number <= count; ++number)
            list += (number > 1 ? "," : "") + QByteArray(item).replace('#', QByteArray::number(number));
        return '[' + list + ']';
    }
    static QString faultOfLevel(QByteArray keys) {
        keys += keys.startsWith("'walls'") ? "" : ",'walls':[]";
        return errorText(parseLevel(
            QByteArray("{'format':'carom','version':2," + keys + '}').replace('\'', '"').toStdString()));
    }
    static QString faultOfRun(qint64 steps, int balls) {
        return errorText(parseRecording(
            QByteArray("{'format':'carom-recording','version':1,'results':[],'balls':" + listOf(balls, "{}") +
                       ",'inputs':[{'move':[0,0],'steps':" + QByteArray::number(steps) + "}]}")
                .replace('\'', '"')
                .toStdString()));
    }
    static void tryLimit(qint64 limit, const std::function<QString(qint64)>& faultAt, qint64 named = 0) {
        QCOMPARE(faultAt(limit), "");
        const QString fault = faultAt(limit + 1);
        QVERIFY2(fault.contains(QString::number(named != 0 ? named : limit)),
                 qPrintable(QString::number(limit) + ": " + fault));
    }

private slots:
    void counts_data() {
        QTest::addColumn<int>("limit");
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QByteArray>("item");
        const auto row = [](const char* name, int limit, const QByteArray& keys, const QByteArray& item) {
            QTest::newRow(name) << limit << keys << item;
        };
        row("balls", 100'000, "'balls':@", "{}");
        row("markers", 1'000'000, "'markers':@", "{}");
        row("enemies", 100'000, "'markers':@", "{'enemy':{}}");
        row("zones", 100'000, "'zones':@", "{'points':[[0,0],[1,0],[0,1]]}");
        const QByteArray walls = "'walls':" + listOf(100'001, "{'from':[0,0],'to':[1,0]}");
        row("movers", 100'000, walls + ",'movers':@", "{'walls':[#]}");
        row("groups", 100'000, walls + ",'groups':@", "{'walls':[#]}");
        row("floors", 1'000'000, "'floors':@", "{'points':[[0,0],[1,0],[0,1]]}");
        row("stops", 1000, "'movers':[{'stops':@}]", "[#,0]");
        row("types", 10'000, "'types':@", "{'name':'#'}");
        row("fields", 200, "'types':[{'name':'a','fields':@}]", "{'name':'#','kind':'flag'}");
        row("choices", 1000, "'types':[{'name':'a','fields':[{'name':'b','kind':'choice','choices':@}]}]",
            "'#'");
        row("passes", 32, "'walls':@", "{'from':[0,0],'to':[1,0],'passes':['ball','#']}");
    }
    void counts() {
        QFETCH(int, limit);
        QFETCH(QByteArray, keys);
        QFETCH(QByteArray, item);
        tryLimit(limit, [&](qint64 count) {
            return faultOfLevel(QByteArray(keys).replace('@', listOf(count, item)));
        });
    }

    void sizes() {
        const auto with = [](const QByteArray& keys) {
            return [keys](qint64 value) {
                return faultOfLevel(QByteArray(keys).replace('#', QByteArray::number(value)));
            };
        };
        tryLimit(10'000'000, with("'player':{'position':[0,-#]}"));
        tryLimit(10'000'000, with("'player':{'radius':#}"));
        tryLimit(600'000'000, with("'player':{'speed':#}"));
        tryLimit(10, with("'player':{'coyote':#}"));
        tryLimit(1000, with("'player':{'airJumps':#}"));
        tryLimit(1'000'000, with("'movers':[{'seconds':#}]"));
        tryLimit((1LL << 53) - 1, with("'rules':[{'if':{'coin':#},'then':[]}]"));
        tryLimit((1LL << 53) - 1, with("'walls':[{'id':#,'from':[0,0],'to':[1,0]}]"));
    }

    void nestedGroups() {
        tryLimit(16, [](qint64 depth) {
            QByteArray groups = "{'id':1,'walls':[1]}";
            for (int id = 2; id <= depth; ++id)
                groups += QString(",{'id':%1,'groups':[%2]}").arg(id).arg(id - 1).toUtf8();
            return faultOfLevel("'walls':[{'from':[0,0],'to':[1,0]}],'groups':[" + groups + ']');
        });
    }

    void campaigns() {
        tryLimit(10'000, [](qint64 levels) {
            return errorText(parseCampaign(QByteArray("{'format':'carom-campaign','version':1,'levels':" +
                                                      listOf(levels, "{'name':'#','path':'#.carom'}") + '}')
                                               .replace('\'', '"')
                                               .toStdString()));
        });
    }

    void recordings() {
        tryLimit(10'000'000, [](qint64 steps) { return faultOfRun(steps, 1); });
        tryLimit(
            1'000'000, [](qint64 steps) { return faultOfRun(steps, 100); }, 100'000'000);
    }
};

CAROM_TEST_SUITE(limits_test, LimitsTest)
#include "limits_test.moc"
