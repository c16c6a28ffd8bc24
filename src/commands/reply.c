#include "commands/reply.h"

Reply reply_with(ReplyKind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Reply reply = {kind, format_string_v(format, arguments)};
    va_end(arguments);
    return reply;
}

Reply reply_plain(ReplyKind kind)
{
    return reply_with(kind, "%s", "");
}

Reply reply_refused(const Problem *problem)
{
    return reply_with(REPLY_REFUSED, "%s", problem->text);
}
