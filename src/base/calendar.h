/* Days of the calendar, counted from 1 January 1970. */
#pragma once

#include <stdbool.h>
#include <time.h>

/* The day of a moment, by the local calendar. */
int day_of(time_t moment);

static inline int day_number(void)
{
    return day_of(time(NULL));
}

typedef struct {
    char text[16];
} DayName;

/* "2026-12-25" */
DayName day_name(int day);
bool day_read(const char *text, int *day);
