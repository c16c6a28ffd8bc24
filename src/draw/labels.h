/* The letters, numbers and headings round a board. */
#pragma once

#include "draw/layout.h"

/* The file and the rank of `cursor`, unless it is NULL, stand out. */
void paint_labels(Canvas *canvas, const BoardView *view, const Layout *layout,
                  const CellView *cursor);
