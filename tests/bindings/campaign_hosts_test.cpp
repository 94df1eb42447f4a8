// A campaign is played and proved in each language, through the C API, and on a web page.

#include "browser.h"
#include "support/campaign_files.h"
#include "support/suite.h"

#include <carom/recording.h>

#include <QUrl>

using namespace carom;
using namespace carom::testing;

class CampaignHostsTest : public QObject {
    Q_OBJECT

    Scratch folder_;
    QString path_;
    const QString expected_ =
        "travel 29\neast 1 48\nwest 1 \neast 1 \ntower 2 key\nattic 0 \nunreachable-level attic\n1 0,1,2\n";

private slots:
    void initTestCase() {
        Campaign campaign = generated::threeRooms();
        generated::addLevel(campaign, "attic", *campaign.levels[2].level);
        path_ = generated::written(campaign, folder_.path(""));
    }

    void inCSharp() {
        SKIP_IF_MISSING(missingForMono());
        QCOMPARE(outputOf("mono", {compiledCSharp("tests/bindings/programs/Campaigns.cs", folder_), path_},
                          folder_),
                 expected_);
    }

    void inJavaScript() {
        SKIP_IF_MISSING(missingForNode());
        installNpmPackage(folder_);
        QCOMPARE(outputOfScript("campaign.js", {path_}, folder_), expected_);
    }

    void onAWebPage() {
        SKIP_IF_MISSING(missingForBrowser());
        Campaign campaign = generated::threeRooms();
        generated::editLevel(campaign, "west", [](Level& level) { level.markers[0].position = {160, 80}; });
        exported(*campaign.levels[0].level, folder_.path("game.html"), {.campaign = &campaign});
        Browser page(folder_);
        page("open", QUrl::fromLocalFile(folder_.path("game.html")).toString(), "desktop");
        page("await", "#prompt", "to play");
        page("down", "ArrowRight");
        page("await", "#headline", "Finished in");
        QCOMPARE(page.read("#keys"), "key");
        page("download", "run.json");
        const Result<Recording> recording = parseRecording(bytesOf(folder_.path("run.json")).toStdString());
        QVERIFY(recording && !replay(Game(campaign), *recording));
        QCOMPARE(std::ranges::count(*recording->milestones, Milestone::Kind::Travel, &Milestone::kind), 2);
    }
};

CAROM_TEST_SUITE(campaign_hosts_test, CampaignHostsTest)
#include "campaign_hosts_test.moc"
