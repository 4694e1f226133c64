// How far up the picture a point is drawn for each tile of height (`geometry::OBLIQUE`).
const float OBLIQUE = 2.0 / 3.0;
