#include "bench/editor_rig.h"
#include "bench/sections.h"
#include "checks/scenes.h"
#include "support/campaign_files.h"
#include "support/dungeon.h"
#include "window/campaign/campaign_session.h"

#include <QElapsedTimer>
#include <QThread>

#include <cstdio>

namespace carom::bench {
namespace {

/// Dungeons of 25 rooms with three keys each, whose exits lead from one to the next.
Campaign dungeonsInARow(int count) {
    Campaign campaign;
    for (int number = 0; number < count; ++number) {
        Level level = generated::keep(5, 3, number + 1).level();
        for (Marker& marker : level.markers)
            marker.leadsTo = marker.exit && number + 1 < count ? "dungeon " + std::to_string(number + 1) : "";
        generated::addLevel(campaign, "dungeon " + std::to_string(number), std::move(level));
        campaign.levels.back().fresh = true;
    }
    return campaign;
}

/// As a designer would prove a screen by itself: closed, from its left side to an exit on its right.
Level alone(Level level) {
    if (level.physics.gravity == Vec2{})
        return level;
    level.player = generated::hero();
    level.player->position = {48, 304};
    for (const double x : {0, 1280})
        generated::addWall(level.walls, {x, 256}, {x, 320});
    level.markers = {{.position = {1240, 304}, .exit = true, .radius = 8}};
    return level;
}

bool timeProof(const char* name, Campaign campaign, int runs) {
    std::vector<Level> levels;
    for (const CampaignLevel& entry : campaign.levels)
        levels.push_back(alone(*entry.level));
    bool right = true;
    const double each = bestSecondsOf(runs, [&] {
        for (const Level& level : levels)
            right = scenes::reportOf(level).finishable == true && right;
    });
    std::optional<CampaignChecker> checker;
    CheckReport report;
    const double whole = bestSecondsOf(runs, [&] { report = checker.emplace().check(campaign).value(); });
    right = right && report.proved && scenes::isSolved(campaign, report);
    // A block on the ground, which changes the way through the level.
    const double edited = medianOf(5, [&](int run) {
        generated::editLevel(
            campaign, campaign.levels[campaign.levels.size() * (2 * run + 1) / 10].name, [&](Level& level) {
                const Vec2 corner =
                    level.physics.gravity == Vec2{} ? level.player->position + Vec2{40, 40} : Vec2{70, 301};
                generated::addRoom(level.walls, {corner, corner + Vec2{19, 19}});
            });
        return secondsOf([&] { report = checker->check(campaign).value(); });
    });
    right = right && report.proved && scenes::isSolved(campaign, report);
    std::printf("%-12s %6zu %10.0f %10.0f %6.2f %10.0f %6.3f%s\n", name, levels.size(), each * 1e3,
                whole * 1e3, whole / each, edited * 1e3, edited / whole, right ? "" : "  WRONG");
    return right;
}

void timeOpening(const char* name, const Campaign& campaign) {
    const QTemporaryDir home;
    const QString path = generated::written(campaign, home.path());
    editor::MainWindow window({home.filePath("settings.ini"), home.filePath("recovery")});
    window.show();
    QCoreApplication::processEvents();
    const double reading = 1e3 * secondsOf([&] { static_cast<void>(loadCampaign(path.toStdString())); });
    QElapsedTimer clock;
    clock.start();
    const double before = threadMilliseconds();
    window.files().open(path);
    const double shown = threadMilliseconds() - before;
    double longest = 0;
    for (const editor::Checker& checker = window.editor().checker(); !checker.report(); QThread::msleep(5)) {
        const double start = threadMilliseconds();
        QCoreApplication::processEvents();
        longest = std::max(longest, threadMilliseconds() - start);
    }
    std::printf("%-12s %6zu %10.1f %10.1f %10.1f %10lld\n", name, campaign.levels.size(), reading, shown,
                longest, clock.elapsed());
}

} // namespace

bool campaignsSection(const Options& options) {
    const std::vector<int> sizes = options.quick ? std::vector{20} : std::vector{20, 200};
    bool right = true;
    std::printf("%-12s %6s %10s %10s %6s %10s %6s\n", "proof", "levels", "each ms", "whole ms", "ratio",
                "edited ms", "share");
    for (const int size : sizes) {
        right = timeProof("dungeons", dungeonsInARow(size), options.quick ? 1 : 3) && right;
        right = timeProof("screens", generated::screensInARow(size, 7), options.quick ? 1 : 3) && right;
    }
    std::printf("%-12s %6s %10s %10s %10s %10s\n", "opening", "levels", "read ms", "open ms", "frame ms",
                "verdict ms");
    timeOpening("dungeons", dungeonsInARow(sizes.back()));
    timeOpening("screens", generated::screensInARow(sizes.back(), 7));
    return right;
}

} // namespace carom::bench
