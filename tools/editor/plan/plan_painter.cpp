#include "tools/editor/plan/plan_painter.hpp"

namespace castellan::editor {
namespace {

constexpr Rgba kOutside{rgb(0x0b0c0e), 255};
constexpr Rgba kFloorShade{rgb(0x0c0e12), 140};
constexpr Rgba kRockShade{rgb(0x2a2d34), 205};
constexpr Rgba kRoute{rgb(0x4fd8ff), 255};
constexpr Rgba kLedge{rgb(0xffa040), 255};
constexpr Rgba kStep{rgb(0xffffff), 150};
constexpr Rgba kShadow{rgb(0), 130};
constexpr Rgb kHighGround = rgb(0xfff0d0);
constexpr Rgb kLowGround = rgb(0x123088);
constexpr Rgb kStart = rgb(0x5cf06a);
constexpr Rgb kEnemy = rgb(0xff5a48);
constexpr Rgb kMesh = rgb(0xd8a848);
constexpr Rgb kTurn = rgb(0xa8b0c0);
constexpr Rgb kSecret = rgb(0xe070ff);
constexpr Rgb kError = rgb(0xff3030);
constexpr Rgb kWarning = rgb(0xffc020);

/// Below this many pixels a cell, things are dots and cells have no lines between them.
constexpr float kLeastForDetail = 8;
constexpr float kLeastForLedges = 4;

Point centrePoint(PlanView view, Cell cell) {
    return view.toPixels(pointOf(centreOf(cell)));
}

Rect squareAround(Point centre, int side) {
    const Pixel corner = cellUnder(centre - Point{side - 1.0F, side - 1.0F} / 2.0F);
    return {corner.x, corner.y, side, side};
}

bool isBuried(const Level& level, Cell cell) {
    for (int y = cell.y - 1; y <= cell.y + 1; ++y) {
        for (int x = cell.x - 1; x <= cell.x + 1; ++x) {
            if (level.map[{x, y}].shape != Shape::Wall) return false;
        }
    }
    return level.typeAt(cell).exit == Exit::None;
}

/// Lighter above 0 and bluer below, most quickly near 0, where most floors are. A wall shows how far it towers.
Rgba heightShade(const TileMap& map, Cell cell) {
    const Tile& tile = map[cell];
    const auto height =
        static_cast<float>(tile.shape == Shape::Wall ? tile.top - highestCeilingAround(map, cell) : tile.floor);
    const float strength = std::abs(height) / (std::abs(height) + 1.5F);
    return height > 0 ? Rgba{kHighGround, static_cast<std::uint8_t>((tile.shape == Shape::Wall ? 90 : 170) * strength)}
                      : Rgba{kLowGround, static_cast<std::uint8_t>(190 * strength)};
}

/// A strip of a cell's box, along one side.
Rect edgeOf(Rect box, Face side, int thickness) {
    if (side == Face::East) box.x = box.right() - thickness;
    if (side == Face::South) box.y = box.bottom() - thickness;
    (looksEastOrWest(side) ? box.width : box.height) = thickness;
    return box;
}

/// A step has a fine line at its edge. A ledge, too high to climb, has a bold one, and a shadow below it.
void paintLedges(RgbaImage& picture, PlanView view, const TileMap& map) {
    if (map.isLevel || view.scale < kLeastForLedges) return;
    const auto pixelAt = [&](Cell corner) { return cellUnder(view.toPixels(pointOf(corner)) + Point{0.499F, 0.499F}); };
    const Cell first = cellUnder(view.corner);
    const Cell count = cellUnder(pointOf(Cell{picture.width(), picture.height()}) / view.scale) + Cell{2, 2};
    const int bold = std::max(1, static_cast<int>(view.scale / 10));
    forEachCell(intersection({first.x, first.y, count.x, count.y}, map.bounds()), [&](Cell cell) {
        const Pixel corner = pixelAt(cell);
        const Pixel extent = pixelAt(cell + Cell{1, 1}) - corner;
        const Rect box{corner.x, corner.y, extent.x, extent.y};
        for (const Face side : kFaces) {
            const Tile& beyond = map[cell + stepOf(side)];
            if (map[cell].shape == Shape::Wall || beyond.shape == Shape::Wall) continue;
            const Fixed drop = map[cell].floor - beyond.floor;
            if (drop > kHighestStep) {
                blendRect(picture, edgeOf(box, side, bold), kLedge);
            } else if (drop != 0) {
                blendRect(picture, edgeOf(box, side, drop < -kHighestStep ? 2 * bold : 1), drop > 0 ? kStep : kShadow);
            }
        }
    });
}

void paintRoute(RgbaImage& picture, PlanView view, std::span<const Cell> route) {
    const int thickness = std::max(1, static_cast<int>(view.scale / 8));
    const auto leaps = [&](std::size_t step) {
        return dot(route[step] - route[step - 1], route[step] - route[step - 1]) != 1;
    };
    for (std::size_t step = 1; step < route.size(); ++step) {
        if (leaps(step)) continue;
        const Rect from = squareAround(centrePoint(view, route[step - 1]), thickness);
        const Rect to = squareAround(centrePoint(view, route[step]), thickness);
        blendRect(picture,
                  {std::min(from.x, to.x), std::min(from.y, to.y), std::abs(from.x - to.x) + thickness,
                   std::abs(from.y - to.y) + thickness},
                  kRoute);
    }
    for (std::size_t step = 2; view.scale >= kLeastForDetail && step < route.size(); step += 4) {
        if (leaps(step)) continue;
        const double degrees = Angle::toward(centreOf(route[step]) - centreOf(route[step - 1])).degrees();
        const Point between = (centrePoint(view, route[step - 1]) + centrePoint(view, route[step])) / 2.0F;
        blendArrowhead(picture, between, degrees, view.scale * 0.25F, kRoute.colour);
    }
}

void paintLinks(RgbaImage& picture, PlanView view, std::span<const PlanLink> links) {
    constexpr std::array kByKind{rgb(0xffe060), rgb(0xff7060), rgb(0xb890ff)};
    for (const PlanLink& link : links) {
        const Rgb colour = kByKind[static_cast<int>(link.kind)];
        const Point to = view.toPixels(pointOf(link.to));
        blendLine(picture, view.toPixels(pointOf(link.from)), to, view.scale >= 2 * kLeastForDetail ? 2 : 1,
                  {colour, 200});
        if (view.scale < kLeastForDetail || link.from == link.to) continue;
        const Angle heading = Angle::toward(link.to - link.from);
        blendArrowhead(picture, to - pointOf(direction(heading)) * (view.scale * 0.2F), heading.degrees(),
                       view.scale * 0.22F, colour);
    }
}

}  // namespace

PlanPainter::PlanPainter(const Level& level, const LevelAssets& assets)
    : level_(level), assets_(assets), links_(linksOf(level)) {}

const RgbaImage& PlanPainter::thumbnail(TextureId texture, int side) {
    const auto [entry, isNew] = thumbnails_.try_emplace({texture, side}, Size{side, side});
    if (isNew && texture >= 0)
        entry->second = thumbnailOf(assets_.textures[texture].pose("stand", 0), assets_.palette, side);
    return entry->second;
}

RgbaImage PlanPainter::makeTile(const CellType& type, TextureId floor, bool runsNorthSouth) {
    const int side = tileSide_;
    const Rect whole{0, 0, side, side};
    const int border = std::max(1, side / 10);
    RgbaImage tile({side, side}, kOutside);
    if (type.kind.isMasonry()) {
        const auto lever = std::ranges::mismatch(type.faces, type.usedFaces.value_or(type.faces)).in1;
        blendImage(tile, {}, thumbnail(lever != type.faces.end() ? *lever : type.faces[indexOf(Face::East)], side));
        blendRect(tile, whole, {rgb(0xffffff), 20});
    } else {
        blendImage(tile, {}, thumbnail(floor, side));
        blendRect(tile, whole, kFloorShade);
    }
    if (side >= kLeastForDetail) blendOutline(tile, {-1, -1, side + 1, side + 1}, 1, {rgb(0), 70});
    if (type.kind.shape == Shape::Panel) {
        const int inset = side * 3 / 10;
        const Rect panel =
            runsNorthSouth ? Rect{inset, 0, side - 2 * inset, side} : Rect{0, inset, side, side - 2 * inset};
        const RgbaImage& face = thumbnail(type.faces[0], side);
        forEachCell(panel, [&](Pixel at) { blend(tile[at], face[at]); });
        const bool locked = type.key != kNoDefinition;
        if (type.kind.isDoor) {
            blendOutline(tile, panel, locked ? border : 1,
                         {locked ? level_.definitions[type.key].item.colour : rgb(0xb08858), 255});
        }
    }
    if (type.kind.shape == Shape::Block) blendOutline(tile, whole, border, {kSecret, 255});
    if (type.exit != Exit::None) blendOutline(tile, whole, border, {kStart, 255});
    if (type.exit == Exit::Secret) blendOutline(tile, grown(whole, -border), border, {kSecret, 255});
    if (type.turn)
        blendArrowhead(tile, Point{0.5F, 0.5F} * static_cast<float>(side), type.turn->degrees(), side * 0.22F, kTurn);
    return tile;
}

const RgbaImage& PlanPainter::tileAt(Cell cell, bool dimmed) {
    const CellType& type = level_.typeAt(cell);
    const TextureId floor = level_.materials[level_.map[cell].material].floor;
    const bool runsNorthSouth = type.kind.shape == Shape::Panel && level_.map.panelAt(cell).runsNorthSouth;
    const auto [entry, isNew] = tiles_.try_emplace({level_.cells[cell], floor, runsNorthSouth, dimmed});
    if (isNew) entry->second = makeTile(type, floor, runsNorthSouth);
    if (isNew && dimmed) blendRect(entry->second, rectOf(entry->second.size()), kRockShade);
    return entry->second;
}

void PlanPainter::paintCells(RgbaImage& picture, PlanView view, const PlanMarks& marks) {
    struct Column {
        int cell = 0;
        int texel = 0;
        const RgbaImage* tile = nullptr;
        Rgba shade;
        Rgba tint;
    };
    const auto locate = [&](float corner, int pixel) {
        const double place = corner + (pixel + 0.5) / view.scale;
        const double cell = std::floor(place);
        return Column{static_cast<int>(cell), std::min(tileSide_ - 1, static_cast<int>((place - cell) * tileSide_))};
    };
    std::vector<Column> columns(picture.width());
    for (int x = 0; x < picture.width(); ++x) columns[x] = locate(view.corner.x, x);

    for (int y = 0; y < picture.height(); ++y) {
        const Column row = locate(view.corner.y, y);
        const bool isNewRow = y == 0 || locate(view.corner.y, y - 1).cell != row.cell;
        for (int x = 0; x < picture.width(); ++x) {
            Column& column = columns[x];
            const Cell cell{column.cell, row.cell};
            if (isNewRow && x > 0 && columns[x - 1].cell == column.cell) {
                column.tile = columns[x - 1].tile;
                column.shade = columns[x - 1].shade;
                column.tint = columns[x - 1].tint;
            } else if (isNewRow && level_.cells.contains(cell)) {
                column.tile = &tileAt(cell, marks.dimsRock && isBuried(level_, cell));
                column.shade = level_.map.isLevel ? Rgba{} : heightShade(level_.map, cell);
                column.tint = marks.tint ? marks.tint(cell) : Rgba{};
            } else if (isNewRow) {
                column = {column.cell, column.texel};
            }
            Rgba& pixel = picture[{x, y}] =
                column.tile == nullptr ? kOutside : (*column.tile)[{column.texel, row.texel}];
            if (column.shade.alpha != 0) blend(pixel, column.shade);
            if (column.tint.alpha != 0) blend(pixel, column.tint);
        }
    }
}

void PlanPainter::paintThing(RgbaImage& picture, PlanView view, const Thing& thing) {
    const Definition& definition = level_.definitions[thing.definition];
    const bool isEnemy = definition.category == Category::Enemy;
    const Point centre = view.toPixels(pointOf(thing.position));
    const Rect box = squareAround(centre, std::max(1, tileSide_ * (definition.category == Category::Item ? 7 : 9) / 9));
    if (intersection(grown(box, tileSide_), rectOf(picture.size())).empty()) return;
    if (view.scale < kLeastForDetail) {
        blendRect(picture, box, {isEnemy ? kEnemy : definition.category == Category::Item ? kWarning : kTurn, 255});
        return;
    }
    if (definition.appearance.mesh) {
        blendRing(picture, centre, box.width * 0.3F, box.width * 0.16F, {kMesh, 255});
    } else {
        blendImage(picture, {box.x, box.y}, thumbnail(definition.appearance.sprite, box.width));
    }
    if (isEnemy || definition.appearance.mesh) {
        const Point tip = centre + pointOf(direction(thing.angle)) * (view.scale * 0.3F);
        blendArrowhead(picture, tip, thing.angle.degrees(), view.scale * 0.19F, isEnemy ? kEnemy : kMesh);
    }
}

void PlanPainter::paint(RgbaImage& picture, PlanView view, const PlanMarks& marks) {
    if (const int side = static_cast<int>(std::ceil(view.scale)); side != tileSide_) {
        tileSide_ = side;
        tiles_.clear();
        thumbnails_.clear();
    }
    paintCells(picture, view, marks);
    paintLedges(picture, view, level_.map);
    paintRoute(picture, view, marks.route);
    for (const Thing& thing : level_.things) {
        if (thing.lowestDifficulty <= marks.difficulty) paintThing(picture, view, thing);
    }
    paintLinks(picture, view, links_);
    const float markScale = std::max(view.scale, 12.0F);
    blendArrowhead(picture, view.toPixels(pointOf(level_.start)), level_.startAngle.degrees(), markScale * 0.42F,
                   kStart);
    for (const Problem& problem : marks.problems) {
        if (!problem.cell) continue;
        blendRing(picture, centrePoint(view, *problem.cell), markScale * 0.68F, markScale / 8,
                  {isError(problem.code) ? kError : kWarning, 255});
    }
}

}  // namespace castellan::editor
