/* A screen that scrolls through a document. */
#pragma once

#include "tui/widgets/ui.h"

void read_rules(Ui *ui, const Game *game);

/* For the Markdown of draw/document.h, without diagrams. */
void read_markdown(Ui *ui, const char *markdown);
