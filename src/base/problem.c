#include "base/problem.h"

#include "base/text.h"

void problem_set(Problem *problem, const char *format, ...)
{
    if (!problem)
        return;
    /* An argument may be the problem's own text. */
    Problem fresh;
    va_list arguments;
    va_start(arguments, format);
    format_into_v(fresh.text, sizeof fresh.text, format, arguments);
    va_end(arguments);
    *problem = fresh;
}

void problem_locate(Problem *problem, const char *place_format, ...)
{
    if (!problem)
        return;
    char place[sizeof problem->text / 2];
    va_list arguments;
    va_start(arguments, place_format);
    format_into_v(place, sizeof place, place_format, arguments);
    va_end(arguments);
    problem_set(problem, "%s: %s", place, problem->text);
}
