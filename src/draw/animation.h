/* Moves shown on their way. */
#pragma once

#include "base/clock.h"
#include "draw/layout.h"
#include "model/history.h"

/* Brief, and 0 for a move in which nothing travels. */
Milliseconds animation_length(const Rules *rules, const Ply *ply);

/* Paints the board `elapsed` into the move that is played from `ply`. */
void paint_animation(Canvas *canvas, const Layout *layout, const Rules *rules, const Ply *ply,
                     Milliseconds elapsed);
