/* A canvas as lines on standard output, with no cursor movement. */
#pragma once

#include "draw/canvas.h"
#include "draw/marks.h"
#include "draw/theme.h"
#include "store/settings.h"

enum { PRINTED_COLUMNS = 78 };

typedef struct {
    TermCaps caps;
    Theme theme;
    int colours;
} Printer;

/* Uses colour and Unicode only on a terminal that has them, and as far as `settings` allow. */
Printer printer_for_output(const Settings *settings);

void print_canvas(const Printer *printer, const Canvas *canvas);
void print_view(const Printer *printer, const BoardView *view, bool is_flipped, const Marks *marks);
void print_board(const Printer *printer, const History *history, bool is_flipped);

/* The same, with these marks as well as those of the last turn. */
void print_marked_board(const Printer *printer, const History *history, bool is_flipped,
                        const Marks *pointed);

/* Prints prose with **bold** and `code`, wrapped. */
void print_prose(const Printer *printer, const char *prose);
bool print_rules(const Printer *printer, const Game *game, Problem *problem);
