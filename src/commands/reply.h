/* What a line typed at the prompt comes to. The play layer changes the game; a reply tells the
 * front end what to show, or asks for what only the front end can do. */
#pragma once

#include "base/problem.h"
#include "base/text.h"

typedef enum {
    REPLY_DONE,      /* the text, if any, is a message */
    REPLY_REFUSED,   /* the text is why; nothing has changed */
    REPLY_QUESTION,  /* to go ahead, obey the same line again as confirmed */
    REPLY_PAGE,      /* the text is a document to read */
    REPLY_PLAYED,    /* one or more moves were played */
    REPLY_TRAVELLED, /* an earlier or later position of the same game stands */
    REPLY_NEW_GAME,
    REPLY_HINT, /* the session is thinking about one */
    REPLY_BOARD,
    REPLY_HELP,
    REPLY_RULES,
    REPLY_LEARN,
    REPLY_REVIEW,
    REPLY_MENU,
    REPLY_QUIT
} ReplyKind;

typedef struct {
    ReplyKind kind;
    char *text; /* never NULL; the receiver frees it */
} Reply;

Reply reply_with(ReplyKind kind, const char *format, ...) PRINTF_LIKE(2, 3);
Reply reply_plain(ReplyKind kind);
Reply reply_refused(const Problem *problem);
