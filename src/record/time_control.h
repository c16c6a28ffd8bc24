/* The time that each seat has for a game. */
#pragma once

#include "base/clock.h"
#include "base/problem.h"
#include "base/text.h"
#include "model/position.h"

typedef struct {
    Milliseconds base; /* 0 in a game without clocks */
    Milliseconds increment;
} TimeControl;

/* Reads MINUTES or MINUTES+SECONDS, or "off". */
bool time_control_read(const char *typed, TimeControl *time_control, Problem *problem);
void time_control_write(TimeControl time_control, Text *text);

/* The same for one time control that all seats share, or one for each, joined by commas. */
bool time_controls_read(const char *typed, int seat_count, TimeControl time_controls[MAX_SEATS],
                        Problem *problem);
void time_controls_write(const TimeControl time_controls[MAX_SEATS], int seat_count, Text *text);

bool any_clock(const TimeControl time_controls[MAX_SEATS], int seat_count);

typedef struct {
    char text[16];
} ClockFace;

/* Minutes and seconds, rounded up so that 0:00 means that the time is gone. */
ClockFace clock_face(Milliseconds time);
