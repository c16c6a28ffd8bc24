#include "record/time_control.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/names.h"
#include "base/typed.h"
#include "base/words.h"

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

bool time_controls_read(const char *typed, int seat_count, TimeControl time_controls[MAX_SEATS],
                        Problem *problem)
{
    int count = 1 + count_in(typed, strlen(typed), ',');
    /* "2,5" may as well be two and a half minutes, so a list has to show its increments. */
    if (count > 1 && !strchr(typed, '+'))
        count = 1;
    if (count != 1 && count != seat_count)
        return refuse(problem, _("Give one clock, or one for each of the %d seats"), seat_count);

    TimeControl read[MAX_SEATS] = {0};
    for (int i = 0; i < count; i++) {
        size_t length = count > 1 ? strcspn(typed, ",") : strlen(typed);
        char *item = copy_part(typed, length);
        bool valid = time_control_read(item, &read[i], problem);
        free(item);
        if (!valid)
            return false;
        typed += length + 1;
    }
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        time_controls[seat] = read[seat < count ? seat : 0];
    return true;
}

void time_controls_write(const TimeControl time_controls[MAX_SEATS], int seat_count, Text *text)
{
    int count = 1;
    for (Seat seat = 1; seat < seat_count; seat++)
        if (time_controls[seat].base != time_controls[0].base ||
            time_controls[seat].increment != time_controls[0].increment)
            count = seat_count;
    for (Seat seat = 0; seat < count; seat++) {
        text_add(text, seat > 0 ? "," : "");
        time_control_write(time_controls[seat], text);
    }
}

bool any_clock(const TimeControl time_controls[MAX_SEATS], int seat_count)
{
    for (Seat seat = 0; seat < seat_count; seat++)
        if (time_controls[seat].base > 0)
            return true;
    return false;
}

ClockFace clock_face(Milliseconds time)
{
    ClockFace face;
    int seconds = (int)((time + SECOND - 1) / SECOND);
    format_into(face.text, sizeof face.text, "%d:%02d", seconds / 60, seconds % 60);
    return face;
}
