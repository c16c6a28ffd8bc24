/* The time that each seat has for a game. */
#pragma once

#include "base/clock.h"
#include "base/problem.h"
#include "base/text.h"

typedef struct {
    Milliseconds base; /* 0 in a game without clocks */
    Milliseconds increment;
} TimeControl;

/* Reads MINUTES or MINUTES+SECONDS, or "off". */
bool time_control_read(const char *typed, TimeControl *time_control, Problem *problem);
void time_control_write(TimeControl time_control, Text *text);

typedef struct {
    char text[16];
} ClockFace;

/* Minutes and seconds, rounded up so that 0:00 means that the time is gone. */
ClockFace clock_face(Milliseconds time);
