#include "record/time_control.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/names.h"
#include "base/typed.h"

enum { LONGEST_CLOCK = 600 };

bool time_control_read(const char *typed, TimeControl *time_control, Problem *problem)
{
    if (same_name(typed, "off")) {
        *time_control = (TimeControl){0};
        return true;
    }
    char *plain = tidy(typed);
    char *end = NULL;
    double minutes = strtod(plain, &end);
    end += strspn(end, " ");
    int64_t seconds = 0;
    bool valid = minutes * MINUTE >= SECOND && minutes <= LONGEST_CLOCK &&
                 (!*end || (*end == '+' && read_number(end + 1, 0, LONGEST_CLOCK, &seconds, NULL)));
    free(plain);
    if (!valid)
        return refuse(problem,
                      _("A clock is off, or minutes plus seconds a move as in 5+3, not \"%.40s\""),
                      typed);
    *time_control = (TimeControl){llround(minutes * MINUTE / SECOND) * SECOND, seconds * SECOND};
    return true;
}

void time_control_write(TimeControl time_control, Text *text)
{
    if (time_control.base == 0)
        text_add(text, "off");
    else
        text_addf(text, "%g+%d", (double)time_control.base / MINUTE,
                  (int)(time_control.increment / SECOND));
}

ClockFace clock_face(Milliseconds time)
{
    ClockFace face;
    int seconds = (int)((time + SECOND - 1) / SECOND);
    format_into(face.text, sizeof face.text, "%d:%02d", seconds / 60, seconds % 60);
    return face;
}
