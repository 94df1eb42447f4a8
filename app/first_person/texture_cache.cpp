#include "first_person/texture_cache.h"

namespace carom::editor {
namespace {

raycaster::Texture textureOf(const QImage& image) {
    const QImage scaled =
        image.convertToFormat(QImage::Format_ARGB32_Premultiplied)
            .scaled(raycaster::Texture::sideFor(image.width()), raycaster::Texture::sideFor(image.height()),
                    Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return {{reinterpret_cast<const QRgb*>(scaled.constBits()), scaled.sizeInBytes() / sizeof(QRgb)},
            scaled.width(),
            static_cast<double>(image.width()) / image.height()};
}

} // namespace

const raycaster::Texture& TextureCache::ofWall(const WallLook& look) {
    if (const auto known = walls_.find(look); known != walls_.end())
        return known->second;
    const QString path = QString::fromStdString(look.image);
    const QImage image = path.isEmpty() ? QImage() : readSmallImage(path);
    if (image.isNull() && !path.isEmpty())
        unreadable_ << path;
    return walls_.emplace(look, textureOf(image.isNull() ? patternOf(look) : image)).first->second;
}

const raycaster::Texture* TextureCache::ofFloor(const std::string& image) {
    const auto [entry, isNew] = floors_.try_emplace(image);
    std::optional<raycaster::Texture>& texture = entry->second;
    if (isNew) {
        const QString path = QString::fromStdString(image);
        if (const QImage read = readSmallImage(path); read.isNull())
            unreadable_ << path;
        else
            texture = textureOf(read);
    }
    return texture ? &*texture : nullptr;
}

const raycaster::Texture& TextureCache::ofSprite(FigureBuild build, const Appearance& look) {
    const std::tuple key{build, look.icon, look.color.rgb(), look.image};
    const auto known = sprites_.find(key);
    return known != sprites_.end() ? known->second
                                   : sprites_.emplace(key, textureOf(figureOf(build, look))).first->second;
}

void TextureCache::trim() {
    // Each takes 1.4 MB at most.
    constexpr std::size_t mostKept = 400;
    if (walls_.size() + floors_.size() + sprites_.size() > mostKept)
        clear();
}

void TextureCache::clear() {
    walls_.clear();
    floors_.clear();
    sprites_.clear();
}

} // namespace carom::editor
