/* The lines and flags that are drawn on a board: its overlay, or else the way of a chain of hops.
 */
#pragma once

#include "draw/layout.h"
#include "draw/marks.h"

/* These go under the pieces. */
void paint_routes(Canvas *canvas, const BoardView *view, const Layout *layout, const Marks *marks);

/* And these over them. */
void paint_cues(Canvas *canvas, const BoardView *view, const Layout *layout, const Marks *marks);
