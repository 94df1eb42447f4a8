#pragma once

#include "raycaster/floor_coats.h"
#include "raycaster/planes.h"
#include "raycaster/visibility.h"

namespace carom::raycaster {

/// Paints the columns of one frame. This is what flat levels and others have in common.
class ColumnPainter {
public:
    /// The arguments must outlive it.
    ColumnPainter(Scene& scene, const Perspective& view);
    ColumnPainter(const ColumnPainter&) = delete;
    ColumnPainter& operator=(const ColumnPainter&) = delete;
    virtual ~ColumnPainter() = default;

    /// The next columns are among these.
    void beginStrip(int first, int count);
    void draw(int x, std::span<Argb> column);

protected:
    /// A place on something upright.
    struct Face {
        double depth = 0;
        double along = 0; ///< Units across the texture, from the left.
        double base = 0;  ///< The height from which the texture counts.
        Vec2 normal;
    };
    /// A zone or a shadow, between two depths of the column's ray.
    struct FloorShade {
        double nearDepth = 0;
        double farDepth = 0;
        Lighting shade;
    };

    virtual void drawColumn() = 0;

    const Perspective& view() const { return view_; }
    Scene& scene() const { return scene_; }
    int x() const { return x_; }
    Vec2 ray() const { return ray_; }
    std::span<Argb> column() const { return column_; }
    std::span<Argb> pixelsOf(RowRange rows) const {
        return column_.subspan(rows.top, std::max(rows.bottom - rows.top, 0));
    }
    /// Those in this column, farthest first.
    std::span<const Sprite* const> sprites() const { return columnSprites_; }
    std::span<const FloorShade> floorShades() const { return floorShades_; }

    /// How much light falls on what faces that way.
    static double lightOn(Vec2 normal);
    void drawSky(RowRange rows) const { sky_.draw(column_, ray_, rows); }
    void drawFace(const Face& face, Coat coat, RowRange rows, Lighting shade) const;
    void drawSprite(const Sprite& sprite, RowRange window) const;
    /// On those of the rows that show a floor at this height.
    void drawShade(const FloorShade& shade, double height, RowRange window) const;

private:
    void addZoneShades();
    double acrossOf(const Sprite& sprite) const;

    Scene& scene_;
    const Perspective& view_;
    const Sky sky_;
    const std::vector<Sprite> sprites_;
    const std::vector<Decal> decals_;
    // Those that reach into this strip.
    std::vector<const Sprite*> stripSprites_;
    std::vector<std::pair<Segment, const Decal*>> stripSides_;

    int x_ = 0;
    Vec2 ray_;
    std::span<Argb> column_;
    std::vector<const Sprite*> columnSprites_;
    std::vector<FloorShade> floorShades_;
    std::vector<double> crossings_;
};

/// The arguments must outlive them. `ground` is the texture of a plain floor.
std::unique_ptr<ColumnPainter> flatPainter(Scene& scene, const Perspective& view, const Texture& ground);
std::unique_ptr<ColumnPainter> reliefPainter(Scene& scene, const Perspective& view, const Texture& ground);

} // namespace carom::raycaster
