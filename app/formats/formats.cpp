#include "formats/formats.h"

#include "formats/base/errors.h"
#include "formats/base/files.h"
#include "formats/base/settings.h"
#include "formats/format.h"

#include <carom/fields.h>
#include <carom/pace.h>

#include <QFileInfo>
#include <QImageReader>

namespace carom {

namespace {

/// Qt's own limit is passed by an ordinary tabletop map. Both programs link this file.
void allowLargeImages() {
    QImageReader::setAllocationLimit(largestImageMebibytes);
}
Q_CONSTRUCTOR_FUNCTION(allowLargeImages)

QList<Format> formatList() {
    QList<Format> list;
    list << nativeFormat();
    list << tmxFormat();
    list << tmjFormat();
    list << tiledWorldFormat();
    list << ldtkFormat();
    list << wadFormat();
    list << godotFormat();
    list << svgFormat();
    list << svgzFormat();
    list << vttFormat();
    list << pngFormat();
    list << csvFormat();
    list << gltfFormat();
    list << htmlFormat();
    list << campaignFormat();
    return list;
}

/// The format of the path's extension, among those that have `function`.
Result<Format> formatFor(const QString& path, auto Format::*function, const char* refusal) {
    const QString extension = QFileInfo(path).suffix().toLower();
    QStringList known;
    for (const Format& format : formatList()) {
        if (!(format.*function))
            continue;
        if (format.extensions.contains(extension))
            return format;
        for (const QString& other : format.extensions)
            known << '.' + other;
    }
    return inFile(path, failure(ErrorCode::Unsupported, refusal, known));
}

template <typename T>
Result<T> attempt(const std::function<T()>& work) {
    try {
        return work();
    } catch (const Refusal& refusal) {
        return refusal.error;
    } catch (const WorkCancelled&) {
        return cancellation();
    } catch (const std::bad_alloc&) {
        return failure(ErrorCode::OverLimit, CAROM_TEXT("core", "There is not enough memory for this file."));
    }
}

/// A reader of files that hold several maps has already checked that choice.
std::optional<Error> checkChoices(const ReadOptions& options, const ReadChoices& choices) {
    if (!options.map.isEmpty() && choices.maps.isEmpty())
        return failure(ErrorCode::Invalid,
                       CAROM_TEXT("core", "There is no map \"%1\": this file is a single level."),
                       options.map);
    for (const QString& layer : options.layers) {
        if (!choices.layers.contains(layer))
            return failure(ErrorCode::Invalid,
                           CAROM_TEXT("core", "There is no layer \"%1\". The layers are: %2."), layer,
                           choices.layers);
    }
    for (const QString& layer : options.solidTileLayers) {
        if (!choices.tileLayers.contains(layer))
            return failure(ErrorCode::Invalid,
                           CAROM_TEXT("core", "There is no tile layer \"%1\". The tile layers are: %2."),
                           layer, choices.tileLayers);
    }
    QStringList values;
    for (const ReadChoices::Value& value : choices.values)
        values << QString::number(value.value);
    for (const int value : options.values) {
        if (!values.contains(QString::number(value)))
            return failure(ErrorCode::Invalid,
                           CAROM_TEXT("core", "There is no value %1. The values are: %2."), value, values);
    }
    return {};
}

/// The walls of the layers that are not kept go. Whatever else is on them stays, on no layer.
void keepLayers(Level& level, const std::vector<bool>& isKept) {
    std::vector<Layer> kept;
    std::vector<std::uint32_t> newIndex(level.layers.size(), noLayer);
    for (std::size_t index = 0; index < level.layers.size(); ++index) {
        if (isKept[index]) {
            newIndex[index] = static_cast<std::uint32_t>(kept.size());
            kept.push_back(std::move(level.layers[index]));
        }
    }
    level.layers = kept.empty() ? Level().layers : std::move(kept);
    // Copies of a prefab would no longer be alike.
    if (std::erase_if(level.walls, [&](const Wall& wall) { return !isKept[wall.layer]; }) > 0)
        level.groups.clear();
    pruneMovers(level);
    forEachKind([&]<typename T>() {
        for (T& thing : thingsOf<T>(level))
            thing.layer = thing.layer == noLayer ? noLayer : newIndex[thing.layer];
    });
}

/// For a Doom map or a file of Carom's, whose layers hold Carom's own things already: each is kept, or else
/// ignored. In Carom's, `options.layers` only chooses walls.
void chooseFixedLayers(Imported& imported, const ReadOptions& options) {
    Level& level = imported.level;
    std::vector<RoleSource> layers;
    std::vector<bool> isKept;
    for (const Layer& layer : level.layers) {
        RoleSource& source =
            layers.emplace_back(RoleSource{.name = QString::fromStdString(layer.name), .isFixed = true});
        const bool isTaken = options.takesLayer(source.name);
        if (options.plan.roles.value(source.key()) == ImportRole::Ignored || (!isTaken && !imported.isOwn))
            source.role = ImportRole::Ignored;
        isKept.push_back(isTaken && source.role != ImportRole::Ignored);
    }
    forEachKind([&]<typename T>() {
        for (const T& thing : thingsOf<T>(level)) {
            if (thing.layer != noLayer)
                ++layers[thing.layer].count;
        }
    });
    const QStringList withRoles = imported.choices.layers;
    for (const RoleSource& layer : layers) {
        if (!withRoles.contains(layer.name)) {
            imported.sources << layer;
            imported.choices.layers << layer.name;
        }
    }
    if (std::ranges::count(isKept, false) == 0)
        return;
    const auto isIgnored = [&](const auto& thing) {
        return thing.layer != noLayer && layers[thing.layer].role == ImportRole::Ignored;
    };
    if (std::erase_if(level.markers, isIgnored) + std::erase_if(level.zones, isIgnored) +
            std::erase_if(level.balls, isIgnored) + std::erase_if(level.floors, isIgnored) >
        0)
        level.groups.clear();
    keepLayers(level, isKept);
}

/// Another program may have deleted what a rule names, or its layer may have been left out.
std::optional<Error> settleLinks(Imported& imported) {
    if (hasBrokenLinks(imported.level)) {
        markBrokenLinks(imported.level);
        imported.notes << note(CAROM_TEXT(
            "core",
            "Some rules or riders name things that are gone. Those rules have no target now, and those riders stand still."));
    }
    return checkRules(imported.level);
}

QString noteOnNoWalls(const Imported& imported) {
    constexpr qsizetype mostNamed = 12;
    QStringList seen;
    for (const RoleSource& source : imported.sources.mid(0, mostNamed))
        seen << QString("%1 (%2)").arg(source.key().left(60)).arg(source.count);
    if (seen.isEmpty())
        seen = imported.choices.layers.mid(0, mostNamed);
    if (imported.sources.isEmpty() && imported.art)
        return note(CAROM_TEXT("core", "No walls were found. The file has only an image."));
    return note(CAROM_TEXT("core", "No walls were found. The file has: %1."), seen);
}

} // namespace

QList<FormatInfo> knownFormats() {
    QList<FormatInfo> infos;
    for (const Format& format : formatList())
        infos.append({translated(format.name), format.extensions, format.read != nullptr,
                      format.write != nullptr, format.picture, format.read && format.write && !format.isLossy,
                      format.art, format.holdsCampaigns});
    return infos;
}

Result<Imported> readLevelFile(const QString& path, const ReadOptions& options) {
    const Result<Format> format = formatFor(
        path, &Format::read, CAROM_TEXT("core", "Carom cannot read this kind of file. It reads: %1."));
    if (!format)
        return format.error();
    Result<Imported> imported = attempt<Imported>([&] {
        const QByteArray bytes = valueOrRefuse(readFile(path));
        if (bytes.isEmpty())
            refuse(ErrorCode::Syntax, CAROM_TEXT("core", "The file is empty."));
        return format->read(bytes, path, options);
    });
    if (!imported)
        return inFile(path, imported.error());

    if (options.asCampaign && !imported->campaign)
        return inFile(path, failure(ErrorCode::Invalid,
                                    CAROM_TEXT("core", "This file is a single level, and no campaign.")));
    // Each of its levels has been through what follows.
    if (imported->campaign || format->holdsCampaigns || format->read == tiledWorldFormat().read)
        return imported->obstacle && !options.isPreview ? inFile(path, *imported->obstacle) : imported;
    if (imported->isOwn || format->read == wadFormat().read)
        chooseFixedLayers(*imported, options);
    if (const std::optional<Error> error = checkChoices(options, imported->choices))
        return inFile(path, *error);
    if (const std::optional<Error> error = settleLinks(*imported))
        return inFile(path, *error);
    if (imported->obstacle && !options.isPreview)
        return inFile(path, *imported->obstacle);
    for (const RoleSource& source : std::as_const(imported->sources))
        imported->plan.roles[source.key()] = source.role;
    if (imported->level.walls.empty() && format->read != nativeFormat().read)
        imported->notes.prepend(noteOnNoWalls(*imported));
    return imported;
}

Result<QStringList> writeLevelFile(const Level& level, const QString& path, const WriteOptions& options) {
    const Result<Format> format = formatFor(
        path, &Format::write, CAROM_TEXT("core", "Carom cannot write this kind of file. It writes: %1."));
    if (!format)
        return format.error();
    QStringList notes;
    const std::optional<Error> error = writeAtomically(path, [&](QIODevice& file) -> std::optional<Error> {
        WriteOptions placed = options;
        placed.folder = QFileInfo(path).absolutePath();
        placed.name = QFileInfo(path).completeBaseName();
        Result<QStringList> written =
            attempt<QStringList>([&] { return format->write(level, file, placed); });
        if (!written)
            return written.error();
        notes = *written;
        if (options.campaign && !format->holdsCampaigns)
            notes << note(
                CAROM_TEXT("core", "This format holds one level, so only the campaign's first was written."));
        if (!level.groups.empty() && !format->picture && !format->keepsGroups)
            notes << note(
                CAROM_TEXT("core", "Groups and prefabs were written as the plain things that they hold."));
        if (format->read && std::cmp_greater(file.pos(), limits::fileBytes))
            return Error{
                ErrorCode::OverLimit,
                {CAROM_TEXT("core",
                            "The file would be past the limit of 1 GiB, and could not be opened again.")}};
        return {};
    });
    if (error)
        return *error;
    return notes;
}

} // namespace carom
