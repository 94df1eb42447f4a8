#pragma once

#include "formats/formats.h"

class QIODevice;

namespace carom {

/// One entry of the list in formats.cpp. Either function may be null. They fail by throwing a Refusal.
struct Format {
    const char* name = "";
    QStringList extensions;
    /// `path` locates the files that `bytes` refer to.
    Imported (*read)(const QByteArray& bytes, const QString& path, const ReadOptions& options) = nullptr;
    /// Returns what the format could not carry. The caller checks the device for failed writes.
    QStringList (*write)(const Level& level, QIODevice& device, const WriteOptions& options) = nullptr;
    bool picture = false;
    bool isLossy = picture; ///< Of one that is both read and written.
    ArtPlace art = ArtPlace::Nowhere;
    bool keepsGroups = false;
    bool holdsCampaigns = false;
};

Imported readSvg(const QByteArray& bytes, const QString& path, const ReadOptions& options);

Format nativeFormat();
Format campaignFormat();
Format tiledWorldFormat();
Format tmxFormat();
Format tmjFormat();
Format ldtkFormat();
Format wadFormat();
Format godotFormat();
Format gltfFormat();
Format svgFormat();
Format svgzFormat();
Format vttFormat();
Format pngFormat();
Format csvFormat();
Format htmlFormat();

} // namespace carom
