/* A document set in type. */
#pragma once

#include "base/text.h"
#include "draw/canvas.h"
#include "draw/document.h"

/* Wraps prose with **bold** and `code` in the width of `area`, and returns the lines that all of it
 * takes. Those below the area are counted but not drawn. */
int paint_prose(Canvas *canvas, Rect area, const char *prose, Style style);

/* Adds prose without its signs of emphasis. */
void text_add_without_markup(Text *text, const char *prose);

/* Sets a whole document on a canvas as tall as it needs. Its diagrams are of `game`, which may be
 * NULL if it has none. */
bool page_set(const Document *document, const Game *game, int width, TermCaps caps, Canvas *page,
              Problem *problem);

/* The same, for the rules of `game`. */
bool page_of_rules(const Game *game, int width, TermCaps caps, Canvas *page, Problem *problem);

/* The same, for Markdown without diagrams. */
bool page_of_markdown(const char *markdown, int width, TermCaps caps, Canvas *page);
