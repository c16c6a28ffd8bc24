#include "base/calendar.h"

#include <stdlib.h>
#include <string.h>

enum { SECONDS_A_DAY = 24 * 60 * 60, DAYS_BEFORE_1970 = 719468, NAME_LENGTH = 10 };

/* Years are counted from March, which puts the leap day last. */
static int day_from(int year, int month, int day)
{
    year -= month <= 2;
    int months = (month + 9) % 12;
    return 365 * year + year / 4 - year / 100 + year / 400 + (153 * months + 2) / 5 + day - 1 -
           DAYS_BEFORE_1970;
}

int day_of(time_t moment)
{
    struct tm local;
    return localtime_r(&moment, &local)
               ? day_from(1900 + local.tm_year, local.tm_mon + 1, local.tm_mday)
               : 0;
}

DayName day_name(int day)
{
    DayName name = {""};
    time_t moment = (time_t)day * SECONDS_A_DAY;
    struct tm parts;
    if (gmtime_r(&moment, &parts))
        strftime(name.text, sizeof name.text, "%Y-%m-%d", &parts);
    return name;
}

static int number_at(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

bool day_read(const char *text, int *day)
{
    if (strlen(text) != NAME_LENGTH || text[4] != '-' || text[7] != '-')
        return false;
    *day = day_from(number_at(text), number_at(text + 5), number_at(text + 8));
    return strcmp(day_name(*day).text, text) == 0;
}
