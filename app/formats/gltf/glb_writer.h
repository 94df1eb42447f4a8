#pragma once

#include <carom/text.h>

#include <QColor>
#include <QIODevice>
#include <QImage>

#include <functional>

namespace carom {

/// Gathers the parts of a glTF 2.0 scene, and writes them as one binary file. Lengths are in metres, and y is
/// up.
class GlbWriter {
public:
    using Point = std::array<float, 3>;

    struct Vertex {
        Point position;
        Point normal;
        std::array<float, 2> texture;
    };
    struct Triangles {
        std::vector<Vertex> vertices;
        std::vector<std::uint32_t> indices;

        /// The corners go anticlockwise, seen from the front. Two that are the same make it one triangle.
        void addQuad(const std::array<Vertex, 4>& corners);
    };
    struct Part {
        std::string name;
        Point translation{};
        double turn = 0; ///< Degrees anticlockwise, seen from above.
        std::optional<std::size_t> mesh;
        std::vector<std::size_t> children;
        std::function<void(JsonWriter&)> writeExtras; ///< The members of an object. May be empty.
    };
    /// Where a node is at each time of an animation. Its turn changes by less than 180 degrees at a time.
    struct Track {
        std::size_t node = 0;
        std::vector<Point> translations;
        std::vector<double> turns;
    };

    // Each returns the index of what it adds.
    /// The image may be null. The colour's alpha makes it see-through.
    std::size_t addMaterial(const std::string& name, const QColor& color, const QImage& image);
    /// Nothing, if there are no triangles.
    std::optional<std::size_t> addMesh(const std::string& name, const Triangles& triangles,
                                       std::size_t material);
    std::size_t addNode(Part part);
    /// The times rise, from 0.
    void addAnimation(const std::string& name, const std::vector<float>& seconds,
                      std::span<const Track> tracks);

    /// The scene is the node that was added last.
    void write(QIODevice& device);

private:
    /// One of the file's top lists.
    struct List {
        JsonWriter json;
        std::size_t count = 0;

        /// Opens the next item's object.
        JsonWriter& add() { return (count++ == 0 ? json.beginArray() : json).beginObject(); }
    };

    /// `target` and `stride` are left out if they are 0.
    std::size_t addView(QByteArrayView bytes, int target, std::size_t stride);
    /// Leaves its object open.
    JsonWriter& addAccessor(std::size_t view, std::size_t offset, int component, std::size_t count,
                            const char* type);

    std::string buffer_;
    List nodes_, meshes_, materials_, textures_, images_, accessors_, views_, animations_;
};

} // namespace carom
