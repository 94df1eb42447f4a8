#include "raycaster/floor_coats.h"

#include <charconv>
#include <random>

namespace carom::raycaster {
namespace {

/// Grey slabs with joints between them, at two texels a unit. Every other row is shifted by `stagger`.
Texture slabTexture(int width, int height, int stagger, double joint) {
    constexpr int side = 256;
    std::minstd_rand random;
    std::vector<double> tones(static_cast<std::size_t>(side / width) * (side / height));
    std::ranges::generate(tones, [&] { return 216 + static_cast<double>(random() % 36); });
    std::vector<Argb> pixels;
    for (int y = 0; y < side; ++y) {
        for (int across = 0; across < side; ++across) {
            const int x = (across + y / height % 2 * stagger) % side;
            const int fromFirst = std::min(x % width, y % height);
            const int fromLast = std::min(width - 1 - x % width, height - 1 - y % height);
            const double tone = tones[y / height * (side / width) + x / width];
            const double grey = std::min(fromFirst, fromLast) < 1 ? 255 * joint
                                : fromLast < 3                    ? tone * (1 + joint) / 2
                                : fromFirst < 3                   ? 255
                                                                  : tone;
            pixels.push_back(opaqueBlack + 0x010101 * static_cast<Argb>(grey));
        }
    }
    return {pixels, side, 1};
}

/// A level without floors never makes them.
struct GreyPatterns {
    Texture tiles = slabTexture(128, 128, 0, 0.6);
    Texture bricks = slabTexture(64, 32, 32, 0.52);
    Texture plates = slabTexture(32, 32, 0, 0.6);
};

const GreyPatterns& greyPatterns() {
    static const GreyPatterns patterns;
    return patterns;
}

std::optional<Argb> colorIn(const RareText& surface) {
    Argb color = 0;
    const std::string& text = surface.text();
    if (text.empty() || isImage(text))
        return std::nullopt;
    std::from_chars(text.data() + 1, text.data() + text.size(), color, 16);
    return color | opaqueBlack;
}

/// It has some of the plain colour, so that a step stands out even from a black floor.
Argb faceColorOf(Argb own, Argb plain) {
    return Lighting().tinted(plain, 0.3)(own) | opaqueBlack;
}

} // namespace

Coat sillCoat() {
    return {&greyPatterns().bricks, plainWallColor};
}

FloorCoats::FloorCoats(Scene& scene, const Texture& ground) : scene_(scene), ground_(ground) {
    for (const Mover& mover : scene.level().movers)
        lifted_.insert(lifted_.end(), mover.floors.begin(), mover.floors.end());
    std::ranges::sort(lifted_);
}

FloorCoats::Look FloorCoats::lookOf(FloorIndex index) const {
    const auto& [tiles, bricks, plates] = greyPatterns();
    Look look{{&ground_}, {&bricks, plainRiserColor}, {&tiles, plainCeilingColor}, {&bricks, plainWallColor}};
    const Floor* floor = scene_.floorOf(index);
    if (!floor)
        return look;
    look.light = brightnessOf(floor->light);
    look.highlight = scene_.floorHighlight(index);

    const std::optional<Argb> color = colorIn(floor->surface);
    if (const Texture* image = isImage(floor->surface.text()) ? scene_.floorImage(index, false) : nullptr) {
        look.floor = look.riser = {image};
    } else if (std::ranges::binary_search(lifted_, floor->id)) {
        look.floor = look.riser = {&plates, color.value_or(plainLiftColor)};
    } else if (color) {
        look.floor = {&tiles, *color};
        look.riser.color = faceColorOf(*color, plainRiserColor);
    }
    if (const Texture* image =
            isImage(floor->ceilingSurface.text()) ? scene_.floorImage(index, true) : nullptr)
        look.ceiling = look.lintel = {image};
    else if (const std::optional<Argb> own = colorIn(floor->ceilingSurface))
        std::tie(look.ceiling.color, look.lintel.color) = std::pair(*own, faceColorOf(*own, plainWallColor));
    return look;
}

} // namespace carom::raycaster
