#include "play/reply.h"

Reply reply_with(ReplyKind kind, const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_addv(&text, format, arguments);
    va_end(arguments);
    return (Reply){kind, text_release(&text)};
}

Reply reply_plain(ReplyKind kind)
{
    return reply_with(kind, "%s", "");
}

Reply reply_refused(const Problem *problem)
{
    return reply_with(REPLY_REFUSED, "%s", problem->text);
}
