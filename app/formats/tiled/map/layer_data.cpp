#include "formats/tiled/map/layer_data.h"

#include "formats/reading/unpack.h"
#include "formats/tiled/map/dialect.h"

#include <QtEndian>

namespace carom::tiled {

namespace {

constexpr std::int64_t bytesPerCell = 4;

/// Turns the cells of a layer or chunk into runs, and checks their number against the size that it claims.
class RunMaker {
public:
    RunMaker(const LayerCells::Block& block, const std::function<void(TileRun&)>& visit)
        : block_(block.node), visit_(visit), columns_(block.columns), rows_(block.rows),
          left_(block.left), run_{left_, block.top} {}

    std::int64_t cells() const { return columns_ * rows_; }

    void add(std::uint64_t globalId) {
        if (++seen_ > cells())
            refuseAsTooLong();
        if (globalId != run_.globalId && run_.length > 0)
            endRun();
        run_.globalId = globalId;
        if (run_.column + ++run_.length == left_ + columns_) {
            endRun();
            run_ = {left_, run_.row + 1};
        }
    }

    void addBytes(QByteArrayView piece) {
        partial_.append(piece);
        qsizetype at = 0;
        for (; at + bytesPerCell <= partial_.size(); at += bytesPerCell)
            add(qFromLittleEndian<quint32>(partial_.constData() + at));
        partial_ = partial_.sliced(at);
    }

    void finish() const {
        if (seen_ < cells())
            block_.refuse(ErrorCode::Invalid,
                          CAROM_TEXT("core", "The layer claims %1 × %2 cells, but its data holds %3."),
                          columns_, rows_, seen_);
        if (!partial_.isEmpty())
            refuseAsTooLong();
    }

private:
    void endRun() {
        visit_(run_);
        run_.column += std::exchange(run_.length, 0);
    }

    [[noreturn]] void refuseAsTooLong() const {
        block_.refuse(ErrorCode::Invalid,
                      CAROM_TEXT("core", "The layer's data unpacks past the limit of its own %1 × %2 cells."),
                      columns_, rows_);
    }

    Node block_;
    const std::function<void(TileRun&)>& visit_;
    std::int64_t columns_;
    std::int64_t rows_;
    std::int64_t left_;
    TileRun run_;
    std::int64_t seen_ = 0;
    QByteArray partial_; ///< The start of a cell that the next piece completes.
};

void decodeBase64(const Node& data, std::string_view compression, RunMaker& runs) {
    const QByteArray packed =
        QByteArray::fromBase64(QByteArray::fromRawData(data.text().data(), std::ssize(data.text())));
    const PieceSink sink = [&runs](QByteArrayView piece) { runs.addBytes(piece); };
    bool whole = true;
    if (compression.empty())
        sink(packed);
    else if (compression == "zlib" || compression == "gzip")
        whole = unpackDeflate(packed, sink);
    else if (compression == "zstd")
        whole = unpackZstd(packed, sink);
    else
        data.refuse(ErrorCode::Unsupported, CAROM_TEXT("core", "Carom does not know the compression \"%1\"."),
                    compression);
    if (!whole)
        data.refuse(ErrorCode::Syntax,
                    CAROM_TEXT("core", "The layer's compressed data is damaged or cut off."));
}

void decodeCells(const Node& data, std::string_view encoding, std::string_view compression, RunMaker& runs) {
    if (encoding == "csv" || data.is(Tree::Kind::List)) {
        data.forEachInteger([&runs](std::uint64_t globalId) { runs.add(globalId); });
    } else if (encoding == "base64") {
        decodeBase64(data, compression, runs);
    } else if (encoding.empty()) {
        for (const Node& tile : itemsOf(data, "tile"))
            runs.add(tile["gid"].integerIn(0, 0xFFFFFFFF, 0));
    } else {
        data.refuse(ErrorCode::Unsupported, CAROM_TEXT("core", "Carom does not know the encoding \"%1\"."),
                    encoding);
    }
    runs.finish();
}

} // namespace

LayerCells::LayerCells(const Node& layer, bool infinite, LevelBuilder& builder)
    : holder_(layer["data"].is(Tree::Kind::Record) ? layer["data"] : layer) {
    constexpr std::int64_t largest = std::numeric_limits<std::int32_t>::max();
    const std::vector<Node> chunks = itemsOf(holder_, "chunk");
    const bool chunked = infinite || !chunks.empty();
    for (const Node& node : chunked ? chunks : std::vector{layer}) {
        // A layer has a place of its own, in cells, and its chunks lie from there.
        const auto placeOn = [&](const char* axis) {
            return layer[axis].integerIn(-largest, largest, 0) +
                   (chunked ? node[axis].integerIn(-largest, largest) : 0);
        };
        const Block& block =
            blocks_.emplace_back(Block{node, placeOn("x"), placeOn("y"), node["width"].integerIn(0, largest),
                                       node["height"].integerIn(0, largest)});
        if (std::cmp_greater(block.columns * block.rows, limits::fileBytes / bytesPerCell))
            node.refuse(
                ErrorCode::OverLimit,
                CAROM_TEXT("core", "The layer claims %1 × %2 cells, which is past the limit of 1 GiB."),
                block.columns, block.rows);
        builder.spend(block.columns * block.rows * bytesPerCell);
        cells_ += block.columns * block.rows;
    }
    std::ranges::stable_sort(blocks_, {}, &Block::top);
}

void LayerCells::forEachRun(const std::function<void(const TileRun&)>& visit) const {
    std::int64_t cellsDone = 0;
    for (const Block& block : blocks_) {
        const std::function<void(TileRun&)> complete = [&](TileRun& run) {
            run.share = static_cast<double>(cellsDone + (run.row - block.top) * block.columns) /
                        static_cast<double>(cells_);
            visit(run);
        };
        RunMaker runs(block, complete);
        decodeCells(block.node["data"].orElse(block.node), holder_["encoding"].text(),
                    holder_["compression"].text(), runs);
        cellsDone += runs.cells();
    }
}

} // namespace carom::tiled
