/* The yardstick: alpha-beta to a fixed depth with a game's plain evaluation, and nothing else. */
#pragma once

#include "model/history.h"
#include "search/limits.h"

/* Searches to `limits->depth`, and draws lots among equal moves. */
Move textbook_move(const History *history, const Limits *limits);
