#include "level/fixtures.h"
#include "support/suite.h"

#include <carom/editing.h>
#include <carom/level_file.h>

using namespace carom;

class GroupsTest : public QObject {
    Q_OBJECT
    static std::string fileWith(const std::string& groups) {
        return R"({"format": "carom", "version": 2, "markers": [{"id": 7}], "groups": [)" + groups +
               R"(], "walls": [{"from": [0, 0], "to": [9, 0]}, {"from": [9, 0], "to": [9, 9]}]})";
    }

    static std::string nested(int depth) {
        std::string groups = R"({"id": 1, "prefab": "1", "walls": [1]})";
        for (int id = 2; id <= depth; ++id)
            groups +=
                QString(R"(, {"id": %1, "prefab": "%1", "groups": [%2]})").arg(id).arg(id - 1).toStdString();
        return fileWith(groups);
    }

private slots:
    void aFaultyGroupIsRefusedByName() {
        QVERIFY(parseLevel(nested(16)));
        for (const auto& [text, words] : std::vector<std::pair<std::string, const char*>>{
                 {nested(17), "limit of 16"},
                 {fileWith(R"({"walls": [3]})"), "groups[0].walls"},
                 {fileWith(R"({"markers": [7]}, {"markers": [7]})"), "in a group already"},
                 {fileWith(R"({"id": 1, "groups": [1]})"), "inside itself"},
                 {fileWith(R"({"id": 1, "prefab": "a", "walls": [1]}, {"prefab": "a", "groups": [1]})"),
                  "“a” cannot be inside itself"},
                 {fileWith(R"({"prefab": "a", "walls": [1], "yAxis": [2, 0]})"), "in line"}})
            QVERIFY2(errorText(parseLevel(text)).contains(words), words);
    }

    void aGroupFollowsItsMembersAsTheyComeAndGo() {
        EditableLevel level(
            *parseLevel(fileWith(R"({"id": 1, "walls": [1]}, {"id": 2, "markers": [7], "groups": [1]})")));
        const auto edit = [&level](ThingId within, const std::function<void(Draft&)>& change) {
            Draft draft(level);
            draft.within = within;
            change(draft);
            level.apply(*draft.finish());
        };
        edit(2, [](Draft& draft) {
            draft.addPiece(*draft.find<Wall>(1));
            draft.addPiece(*draft.find<Wall>(2));
            draft.add(Wall{.to = {1, 1}});
        });
        QCOMPARE(level.find<Group>(1)->walls, (std::vector<WallId>{1, 3}));
        QCOMPARE(level.groupOf({kindOf<Wall>(), 4}), 0U);
        QCOMPARE(level.groupOf({kindOf<Wall>(), 5}), 2U);
        edit(0, [](Draft& draft) { draft.add(Group{.walls = {5}, .markers = {7}}); });
        QVERIFY(level.find<Group>(2)->walls.empty() && level.groupOf({kindOf<Marker>(), 7}) == 3);
        edit(0, [](Draft& draft) {
            draft.remove<Wall>(1);
            draft.remove<Wall>(3);
        });
        QCOMPARE(level.level().groups.size(), 1U);
        QVERIFY(!checkGroups(level.level()));
    }
};

CAROM_TEST_SUITE(groups_test, GroupsTest)
#include "groups_test.moc"
