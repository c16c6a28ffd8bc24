#include "base/line_reader.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

static void fill(LineReader *reader, int milliseconds)
{
    reader->end -= reader->start;
    memmove(reader->bytes, reader->bytes + reader->start, reader->end);
    reader->start = 0;

    struct pollfd input = {.fd = reader->descriptor, .events = POLLIN};
    if (poll(&input, 1, milliseconds) <= 0)
        return;
    ssize_t count =
        read(reader->descriptor, reader->bytes + reader->end, sizeof reader->bytes - reader->end);
    if (count > 0) {
        reader->end += count;
    } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
        reader->closed = true;
        /* A last line counts even without its end. */
        if (reader->end > 0)
            reader->bytes[reader->end++] = '\n';
    }
}

static LineStatus take_line(LineReader *reader, char **line)
{
    char *first = reader->bytes + reader->start;
    size_t held = reader->end - reader->start;
    char *last = memchr(first, '\n', held);
    if (!last && held < sizeof reader->bytes)
        return reader->closed ? LINE_CLOSED : LINE_PENDING;

    bool skipped = reader->skipping;
    reader->skipping = !last;
    reader->start += last ? (size_t)(last + 1 - first) : held;
    if (skipped)
        return LINE_PENDING;
    if (last && last > first && last[-1] == '\r')
        last--;
    if (!last || last - first > MAX_LINE_BYTES)
        return LINE_TOO_LONG;
    *last = '\0';
    *line = first;
    reader->length = last - first;
    return LINE_READ;
}

bool line_reader_has_line(const LineReader *reader)
{
    size_t held = reader->end - reader->start;
    return reader->closed || held == sizeof reader->bytes ||
           memchr(reader->bytes + reader->start, '\n', held);
}

LineStatus line_reader_next(LineReader *reader, int milliseconds, char **line)
{
    if (!line_reader_has_line(reader))
        fill(reader, milliseconds);
    return take_line(reader, line);
}
