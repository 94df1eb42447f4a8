#pragma once

#include "designer.h"
#include "support/campaign_files.h"
#include "window/campaign/campaign_session.h"

namespace carom::editor {

/// A designer who has a campaign open.
class CampaignDesigner : public Designer {
public:
    using Designer::Designer;
    explicit CampaignDesigner(const Campaign& campaign, const QString& home = {}) : Designer(home) {
        QVERIFY(window.files().open(generated::written(campaign, path(""))));
        QTRY_VERIFY(!session().document.isReading());
    }

    CampaignSession& session() const { return *sessionOf(editor, editor.tab()); }
    const Campaign& campaign() const {
        session().document.catchUp();
        return session().document.campaign();
    }
    std::size_t indexOf(const std::string& name) const { return campaign().find(name).value(); }
    const CampaignLevel& entry(const std::string& name) const { return campaign().levels[indexOf(name)]; }
    Level levelNamed(const std::string& name) const { return *entry(name).level; }
    /// That the current tab shows. Empty for the map.
    std::string shown() const {
        const std::optional<std::size_t> level = session().document.indexOf(document());
        return level ? session().document.atlas()[*level].name : std::string();
    }

    /// A point of a level, on the map.
    Vec2 onMap(const std::string& name, Vec2 point) const {
        return session().map.arrangement().originOf(indexOf(name)) + point;
    }
    void onMap(QTest::MouseAction action, Vec2 point, Qt::MouseButton button = Qt::LeftButton) {
        const CampaignMap& map = session().map;
        QTest::mouseEvent(action, window.windowHandle(), button, {},
                          map.mapTo(&window, map.camera().toScreen(point).toPoint()));
    }
    void dragOnMap(Vec2 from, Vec2 to) {
        onMap(QTest::MousePress, from);
        onMap(QTest::MouseMove, to, Qt::NoButton);
        onMap(QTest::MouseRelease, to);
    }
    void showMap() {
        if (!editor.tab().campaign)
            key(Qt::Key_F9);
        QCoreApplication::processEvents();
    }
    void openLevel(const std::string& name) {
        showMap();
        onMap(QTest::MouseDClick, session().map.arrangement().cardOf(indexOf(name)).centre() + Vec2{0, 40});
        QCoreApplication::processEvents();
        resetView();
    }
};

} // namespace carom::editor
