#include "fixtures.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace {

/// The path of every key in `value`, but for the game's own.
void collectUsedKeys(const QJsonValue& value, const QString& path, QSet<QString>& keys) {
    for (const QJsonValue item : value.toArray())
        collectUsedKeys(item, path, keys);
    for (const QString& key : value.toObject().keys()) {
        keys << path + '/' + key;
        if (key != "properties")
            collectUsedKeys(value[key], path + '/' + key, keys);
    }
}

void collectDescribedKeys(const QJsonValue& root, const QJsonValue& schema, const QString& path,
                          QSet<QString>& keys) {
    if (const QJsonValue link = schema["$ref"]; link.isString())
        collectDescribedKeys(root, root["definitions"][link.toString().section('/', -1)], path, keys);
    if (schema["items"].isObject())
        collectDescribedKeys(root, schema["items"], path, keys);
    for (const QString& key : schema["properties"].toObject().keys()) {
        keys << path + '/' + key;
        collectDescribedKeys(root, schema["properties"][key], path + '/' + key, keys);
    }
}

QJsonValue fixtureJson(const QString& name) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(fixtureText(name))).object();
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT
private slots:
    void theSchemaHasExactlyTheKeysThatAreSaved() {
        QSet<QString> used;
        collectUsedKeys(fixtureJson("version1.carom"), "", used);
        QSet<QString> described;
        const QJsonValue schema = fixtureJson("../../../resources/carom.schema.json");
        collectDescribedKeys(schema, schema, "", described);
        QVERIFY(used.contains("/editor/dismissed/kind"));
        QCOMPARE((used - described).values(), QStringList());
        QCOMPARE((described - used).values(), QStringList());
    }
};

CAROM_TEST_SUITE(schema_test, SchemaTest)
#include "schema_test.moc"
