/* What a piece or a sign looks like: a shape, from which a picture of any size is made, and sprites
 * for where characters do better. */
#pragma once

#include <stdint.h>

/* A shape lies in a square of this side, with y growing downwards. */
enum { SHAPE_SIDE = 100, MAX_CORNERS = 24 };

typedef struct {
    int8_t x;
    int8_t y;
} Point;

typedef enum { PART_NONE, PART_ELLIPSE, PART_POLYGON } PartKind;

/* A shape is a list of parts that ends at PART_NONE. Each is added, or cut from those before it. */
typedef struct {
    PartKind kind;
    enum { ADD, CUT } effect;
    int count;
    Point points[MAX_CORNERS]; /* a polygon's corners, or an ellipse's centre and radii */
} Part;

// clang-format off
#define ELLIPSE(effect, x, y, across, down) {PART_ELLIPSE, effect, 2, {{x, y}, {across, down}}}
#define CIRCLE(effect, x, y, radius) ELLIPSE(effect, x, y, radius, radius)
#define POLYGON(effect, ...) \
    {PART_POLYGON, effect, sizeof((Point[]){__VA_ARGS__}) / sizeof(Point), {__VA_ARGS__}}

#define SHAPE(...) (const Part[]){__VA_ARGS__, {0}}
#define SPRITES(...) (const Sprite[]){__VA_ARGS__, {0}}
// clang-format on

/* A picture in rows joined by "\n". A space is transparent, and "@" is the piece's letter. */
typedef struct {
    const char *unicode; /* either may be NULL, to use a smaller sprite */
    const char *ascii;
} Sprite;

typedef struct {
    const Part *shape;
    int least_lines;       /* in fewer, and in ASCII, a sprite is drawn instead */
    int letter_y;          /* where the shape bears its letter; 0 for only where colours fail */
    const Sprite *sprites; /* largest first */
} Figure;
