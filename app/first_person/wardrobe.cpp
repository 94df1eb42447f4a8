#include "first_person/wardrobe.h"

namespace carom::editor {

const Texture& Wardrobe::ofWall(const WallLook& look) {
    if (const auto known = walls_.find(look); known != walls_.end())
        return known->second;
    const QString path = QString::fromStdString(look.image);
    const QImage image = path.isEmpty() ? QImage() : readSmallImage(path);
    if (image.isNull() && !path.isEmpty())
        unreadable_ << path;
    return walls_.emplace(look, image.isNull() ? patternOf(look) : image).first->second;
}

const Texture& Wardrobe::ofFigure(FigureBuild build, const Appearance& look) {
    const std::tuple key{build, look.icon, look.color.rgb(), look.image};
    const auto known = figures_.find(key);
    return known != figures_.end() ? known->second
                                   : figures_.emplace(key, figureOf(build, look)).first->second;
}

void Wardrobe::tidy() {
    // Each takes 1.4 MB at most.
    constexpr std::size_t mostKept = 400;
    if (walls_.size() + figures_.size() > mostKept)
        clear();
}

void Wardrobe::clear() {
    walls_.clear();
    figures_.clear();
}

} // namespace carom::editor
