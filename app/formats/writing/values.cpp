#include "formats/writing/values.h"

#include "formats/base/errors.h"
#include "looks/surfaces.h"

#include <QDir>

namespace carom {

void addMembers(JsonWriter& json, const Properties& properties) {
    for (const Property& property : properties)
        std::visit([&](const auto& value) { json.member(property.name, value); }, property.value);
}

std::vector<std::vector<const Wall*>> wallsByLayer(const Level& level) {
    std::vector<std::vector<const Wall*>> lists(level.layers.size());
    for (const Wall& wall : level.walls)
        lists[wall.layer].push_back(&wall);
    return lists;
}

std::unordered_map<WallId, const Mover*> moversByWall(const Level& level) {
    std::unordered_map<WallId, const Mover*> owners;
    for (const Mover& mover : level.movers) {
        for (const WallId id : mover.walls)
            owners.emplace(id, &mover);
    }
    return owners;
}

Progress partOfProgress(const Progress& whole, double first, double last) {
    return [=](double share) { return !whole || whole(first + (last - first) * share); };
}

QImage wallImageAt(const std::string& path, const WriteOptions& options, QStringList& notes) {
    const QString name = QString::fromStdString(path);
    QImage image = name.isEmpty() ? QImage() : readSmallImage(QDir(options.folder).filePath(name));
    if (image.isNull() && !name.isEmpty())
        notes << note(CAROM_TEXT("core", "The image %1 cannot be read, so its surfaces are plain."), name);
    return image;
}

void put(QIODevice& device, std::string_view bytes) {
    if (device.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        refuseAsUnwritable(device.errorString());
}

} // namespace carom
