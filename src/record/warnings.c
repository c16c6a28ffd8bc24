#include "record/warnings.h"

#include "base/i18n.h"

enum { MOST_WARNINGS = 5 };

void warn_at(Warnings *warnings, int line, const char *format, ...)
{
    if (++warnings->count > MOST_WARNINGS) {
        text_add(&warnings->text, warnings->count == MOST_WARNINGS + 1 ? "\n..." : "");
        return;
    }
    text_separate(&warnings->text, "\n");
    text_addf(&warnings->text, _("Line %d"), line);
    text_add(&warnings->text, ": ");
    va_list arguments;
    va_start(arguments, format);
    text_addv(&warnings->text, format, arguments);
    va_end(arguments);
}
