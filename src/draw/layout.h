/* Where on a canvas each cell of a board lies. */
#pragma once

#include "draw/canvas.h"

typedef struct {
    Scale scale;
    bool is_flipped;
    bool has_files_above; /* as well as below */
    bool has_ranks_right; /* as well as on the left */
    Rect extent;          /* of the cells, in the view's own units */
    Rect frame;           /* the board with its labels */
    Rect window;          /* the cells alone: as many as are in sight */
    int scroll;           /* lines of the board above the window */
    int most_scroll;
} Layout;

/* The whole board, from the top left corner of a canvas. */
Layout layout_at_scale(const BoardView *view, Scale scale, bool is_flipped);

/* Centres the board in `area`, as large as fits. If none fits, the lowest scrolls. */
Layout layout_fit(const BoardView *view, Rect area, bool is_flipped);

/* Scrolls to `wanted`, and then as little as brings `cell`, unless NULL, into sight. */
void layout_scroll(Layout *layout, int wanted, const CellView *cell);

/* The place of something at a view's x and y: its whole ground, and the box of its piece. */
Rect layout_ground(const Layout *layout, int x, int y);
Rect layout_box(const Layout *layout, int x, int y, bool is_large);

/* The rectangle that holds every cell, in the view's own units. */
Rect view_extent(const BoardView *view);

/* NULL where there is no cell. */
const CellView *layout_cell_at(const Layout *layout, const BoardView *view, int x, int y);
