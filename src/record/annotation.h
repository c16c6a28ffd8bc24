/* What stands between braces after a move: a comment, and before it the program's own notes, as in
 * {[%clk 0:04:59.250] [%stopped resignation 1] a comment}. */
#pragma once

#include "record/record.h"

/* The brace that closes the annotation which opens at `text`, or NULL. Format 1 has no escapes. */
const char *annotation_end(const char *text, int format);

/* Adds what stands from `start` to `end`, without its braces, to a node. */
void annotation_read(const char *start, const char *end, int format, Record *record, NodeId node);

/* Adds a node's annotation with its braces, if there is anything to say. The termination at the
 * live end is left to the Stopped tag. */
void annotation_write(const Record *record, NodeId node, Text *text);

/* A termination and its seat, as in "resignation 1". */
bool termination_read(const char *typed, int seat_count, Termination *termination, Seat *seat);
void termination_write(Termination termination, Seat seat, Text *text);
