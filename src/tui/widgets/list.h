/* A list to choose from, by keys or mouse. */
#pragma once

#include "tui/widgets/ui.h"

typedef struct {
    int count;
    int selected;
    int first;       /* the topmost in sight */
    int item_height; /* lines; 0 counts as 1 */
    int in_sight;
    bool previews; /* a click selects, and only a click on the selected item chooses it */
} List;

/* Scrolls the list within `area`, and says whether item `index` is in sight. If it is, its ground
 * is painted, it can be clicked, and `place` and `style` are set for its text. */
bool list_place(Ui *ui, List *list, Rect area, int index, Rect *place, Style *style);

/* Paints a list whose items are just text. */
void list_paint(Ui *ui, List *list, Rect area, const char *const *items);

/* Moves the selection. Returns whether the selected item is chosen. */
bool list_handle(List *list, InputEvent event);
