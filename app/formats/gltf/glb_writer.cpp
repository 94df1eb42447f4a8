#include "formats/gltf/glb_writer.h"

#include "formats/base/errors.h"

#include <carom/geometry.h>

#include <QBuffer>
#include <QDataStream>

#include <bit>

namespace carom {
namespace {

static_assert(std::endian::native == std::endian::little, "The vertices are written as they lie in memory.");

// The format's own numbers.
constexpr int vertexTarget = 34962;
constexpr int indexTarget = 34963;
constexpr int wholeComponent = 5125;
constexpr int floatComponent = 5126;

std::vector<double> numbersOf(const GlbWriter::Point& point) {
    return {point.begin(), point.end()};
}

/// The quaternion of a turn about the upright axis.
template <typename Number>
std::vector<Number> rotationOf(double degrees) {
    const Vec2 half = directionOf(degrees / 2);
    return {0, static_cast<Number>(-half.y), 0, static_cast<Number>(half.x)};
}

/// Of a colour's channel. The format's factors are linear, and screen colours are not.
double linearOf(double channel) {
    return channel <= 0.04045 ? channel / 12.92 : std::min(1.0, std::pow((channel + 0.055) / 1.055, 2.4));
}

template <typename T>
QByteArrayView bytesIn(const std::vector<T>& items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(T))};
}

void padToWords(std::string& chunk, char filler) {
    chunk.append((4 - chunk.size() % 4) % 4, filler);
}

} // namespace

void GlbWriter::Triangles::addQuad(const std::array<Vertex, 4>& corners) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    const std::size_t earlier = indices.size();
    for (const std::uint32_t second : {1, 2}) {
        const Point& middle = corners[second].position;
        const Point& last = corners[second + 1].position;
        if (corners[0].position != middle && middle != last && last != corners[0].position)
            indices.insert(indices.end(), {first, first + second, first + second + 1});
    }
    if (indices.size() > earlier)
        vertices.insert(vertices.end(), corners.begin(), corners.end());
}

std::size_t GlbWriter::addView(QByteArrayView bytes, int target, std::size_t stride) {
    if (buffer_.size() + bytes.size() > limits::fileBytes)
        refuse(ErrorCode::OverLimit, CAROM_TEXT("core", "The model would be past the limit of 1 GiB."));
    JsonWriter& view = views_.add().member("buffer", 0).member("byteOffset", buffer_.size());
    view.member("byteLength", bytes.size());
    if (target != 0)
        view.member("target", target);
    if (stride != 0)
        view.member("byteStride", stride);
    view.end();
    padToWords(buffer_.append(bytes.data(), bytes.size()), '\0');
    return views_.count - 1;
}

JsonWriter& GlbWriter::addAccessor(std::size_t view, std::size_t offset, int component, std::size_t count,
                                   const char* type) {
    return accessors_.add()
        .member("bufferView", view)
        .member("byteOffset", offset)
        .member("componentType", component)
        .member("count", count)
        .key("type")
        .value(type);
}

std::size_t GlbWriter::addMaterial(const std::string& name, const QColor& color, const QImage& image) {
    JsonWriter& material = materials_.add().member("name", name).member("doubleSided", true);
    if (color.alpha() < 255 || image.hasAlphaChannel())
        material.key("alphaMode").value(color.alpha() < 255 ? "BLEND" : "MASK");
    material.key("pbrMetallicRoughness").beginObject().member("metallicFactor", 0);
    material.member("baseColorFactor", std::vector<double>{linearOf(color.redF()), linearOf(color.greenF()),
                                                           linearOf(color.blueF()), color.alphaF()});
    if (!image.isNull()) {
        QBuffer png;
        png.open(QIODevice::WriteOnly);
        image.save(&png, "png");
        material.key("baseColorTexture").beginObject().member("index", textures_.count).end();
        textures_.add().member("source", images_.count).end();
        images_.add()
            .member("bufferView", addView(png.data(), 0, 0))
            .key("mimeType")
            .value("image/png")
            .end();
    }
    material.end().end();
    return materials_.count - 1;
}

std::optional<std::size_t> GlbWriter::addMesh(const std::string& name, const Triangles& triangles,
                                              std::size_t material) {
    const auto& [vertices, indices] = triangles;
    if (indices.empty())
        return std::nullopt;
    Point least = vertices[0].position;
    Point most = least;
    for (const Vertex& vertex : vertices) {
        for (std::size_t axis = 0; axis < least.size(); ++axis) {
            least[axis] = std::min(least[axis], vertex.position[axis]);
            most[axis] = std::max(most[axis], vertex.position[axis]);
        }
    }
    const std::size_t first = accessors_.count;
    const std::size_t view = addView(bytesIn(vertices), vertexTarget, sizeof(Vertex));
    addAccessor(view, offsetof(Vertex, position), floatComponent, vertices.size(), "VEC3")
        .member("min", numbersOf(least))
        .member("max", numbersOf(most))
        .end();
    addAccessor(view, offsetof(Vertex, normal), floatComponent, vertices.size(), "VEC3").end();
    addAccessor(view, offsetof(Vertex, texture), floatComponent, vertices.size(), "VEC2").end();
    addAccessor(addView(bytesIn(indices), indexTarget, 0), 0, wholeComponent, indices.size(), "SCALAR").end();

    JsonWriter& mesh = meshes_.add().member("name", name).key("primitives").beginArray().beginObject();
    mesh.key("attributes").beginObject().member("POSITION", first).member("NORMAL", first + 1);
    mesh.member("TEXCOORD_0", first + 2).end().member("indices", first + 3).member("material", material);
    mesh.end().end().end();
    return meshes_.count - 1;
}

std::size_t GlbWriter::addNode(Part part) {
    JsonWriter& node = nodes_.add().member("name", part.name);
    if (part.translation != Point{})
        node.member("translation", numbersOf(part.translation));
    if (part.turn != 0)
        node.member("rotation", rotationOf<double>(part.turn));
    if (part.mesh)
        node.member("mesh", *part.mesh);
    if (!part.children.empty())
        node.member("children", part.children);
    if (part.writeExtras) {
        part.writeExtras(node.key("extras").beginObject());
        node.end();
    }
    node.end();
    return nodes_.count - 1;
}

void GlbWriter::addAnimation(const std::string& name, const std::vector<float>& seconds,
                             std::span<const Track> tracks) {
    const auto addKeys = [&](QByteArrayView bytes, const char* type) -> JsonWriter& {
        return addAccessor(addView(bytes, 0, 0), 0, floatComponent, seconds.size(), type);
    };
    const std::size_t times = accessors_.count;
    addKeys(bytesIn(seconds), "SCALAR")
        .member("min", std::vector<double>{seconds.front()})
        .member("max", std::vector<double>{seconds.back()})
        .end();
    JsonWriter& animation = animations_.add().member("name", name).key("channels").beginArray();
    std::size_t samplers = 0;
    for (const Track& track : tracks) {
        std::vector<float> rotations;
        for (const double turn : track.turns)
            std::ranges::copy(rotationOf<float>(turn), std::back_inserter(rotations));
        addKeys(bytesIn(track.translations), "VEC3").end();
        addKeys(bytesIn(rotations), "VEC4").end();
        for (const std::string_view path : {"translation", "rotation"}) {
            animation.beginObject().member("sampler", samplers++).key("target").beginObject();
            animation.member("node", track.node).member("path", path).end().end();
        }
    }
    animation.end().key("samplers").beginArray();
    for (std::size_t sampler = 0; sampler < samplers; ++sampler)
        animation.beginObject().member("input", times).member("output", times + 1 + sampler).end();
    animation.end().end();
}

void GlbWriter::write(QIODevice& device) {
    std::string json =
        R"({"asset": {"version": "2.0", "generator": "Carom"}, "scene": 0, "scenes": [{"nodes": [)" +
        std::to_string(nodes_.count - 1) + "]}]";
    for (const auto& [key, list] : {std::pair("nodes", &nodes_), std::pair("meshes", &meshes_),
                                    std::pair("materials", &materials_), std::pair("textures", &textures_),
                                    std::pair("images", &images_), std::pair("animations", &animations_),
                                    std::pair("accessors", &accessors_), std::pair("bufferViews", &views_)}) {
        if (list->count > 0)
            json.append(", \"").append(key).append("\": ").append(list->json.end().take());
    }
    if (!buffer_.empty())
        json += R"(, "buffers": [{"byteLength": )" + std::to_string(buffer_.size()) + "}]";
    padToWords(json += '}', ' ');

    QDataStream out(&device);
    out.setByteOrder(QDataStream::LittleEndian);
    const auto writeChunk = [&](const char* type, const std::string& bytes) {
        out << static_cast<quint32>(bytes.size());
        device.write(type, 4);
        device.write(bytes.data(), std::ssize(bytes));
    };
    device.write("glTF");
    out << quint32{2} << static_cast<quint32>(20 + json.size() + (buffer_.empty() ? 0 : 8 + buffer_.size()));
    writeChunk("JSON", json);
    if (!buffer_.empty())
        writeChunk("BIN", buffer_);
}

} // namespace carom
