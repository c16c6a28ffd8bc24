/* What tools/train learns from, in words of 16 bits on standard output.
 *
 * First the number of features, the most that a viewer has, and each feature's mirror image. Then
 * for each position: the points that the network's are added to, the share that their sum should
 * promise (out of 65535), and the features of both viewers, each padded with their number. */
#pragma once

#include "model/strategy.h"

typedef struct {
    const Rules *rules;
    const Features *features;
    int most;
} SampleFile;

SampleFile sample_file_start(const Rules *rules);
void sample_file_add(const SampleFile *file, const Position *position, Seat seat, int points,
                     double target);
void sample_file_finish(void);
