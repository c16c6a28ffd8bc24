#include "tui/terminal/term_names.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "base/memory.h"

bool is_in_terminfo(const char *name)
{
    int status = 0;
    if (setupterm(name, STDOUT_FILENO, &status) != OK)
        return false;
    del_curterm(cur_term);
    return true;
}

static const char *const LIKE_XTERM[] = {"alacritty",  "contour", "foot",  "ghostty", "gnome",
                                         "iTerm2",     "iterm2",  "kitty", "konsole", "mintty",
                                         "mlterm",     "ms",      "putty", "rio",     "st",
                                         "terminator", "vscode",  "vte",   "wezterm"};

/* A terminal too new for terminfo has 256 colours, if its family has such a member. */
static void add_family(const char *family, LineQueue *names)
{
    char *colourful = format_string("%s-256color", family);
    line_queue_add(names, colourful);
    line_queue_add(names, family);
    free(colourful);
}

static char *last_joint(char *name)
{
    char *joint = NULL;
    for (char *at = name; (at = strpbrk(at, "-.")); at++)
        joint = at;
    return joint;
}

void term_names_near(const char *name, LineQueue *names)
{
    line_queue_add(names, name);
    char *family = copy_string(name);
    for (char *joint; (joint = last_joint(family));) {
        *joint = '\0';
        add_family(family, names);
    }
    if (strcmp(family, "tmux") == 0)
        add_family("screen", names);
    for (int i = 0; i < COUNT_OF(LIKE_XTERM); i++)
        if (strcmp(family, LIKE_XTERM[i]) == 0)
            add_family("xterm", names);
    free(family);
}
