#pragma once

#include "raycaster/scene.h"

namespace carom::raycaster {

/// What covers a surface: a texture, or a colour that a grey texture darkens.
struct Coat {
    const Texture* texture = nullptr;
    Argb color = 0; ///< 0 if the texture has its own.
};

/// Of a sill, which looks like a plain wall.
Coat sillCoat();

/// How the floors of one frame look.
class FloorCoats {
public:
    struct Look {
        Coat floor;
        Coat riser;
        Coat ceiling;
        Coat lintel;
        double light = 1;
        std::optional<Lighting> highlight;
    };

    /// The arguments must outlive it. `ground` is the texture of a plain floor.
    FloorCoats(Scene& scene, const Texture& ground);

    /// It lasts until the next call.
    const Look& operator[](FloorIndex floor) {
        auto& [known, look] = recent_[static_cast<std::size_t>(floor) % recentCount];
        if (std::exchange(known, floor) != floor)
            look = lookOf(floor);
        return look;
    }

private:
    static constexpr std::size_t recentCount = 509;

    Look lookOf(FloorIndex index) const;

    Scene& scene_;
    const Texture& ground_;
    std::vector<std::uint64_t> lifted_; ///< The ids of the lifts' floors, sorted.
    std::vector<std::pair<std::optional<FloorIndex>, Look>> recent_{recentCount};
};

} // namespace carom::raycaster
