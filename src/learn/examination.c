#include "learn/examination.h"

#include <string.h>

static void examine_all(Job *job)
{
    Examination *examination = (Examination *)job;
    for (int i = 0; i < examination->count && !job->control.stop; i++) {
        History *before = history_copy(examination->history);
        history_seek(before, examination->indices[i]);
        examination->findings[i] =
            examine_alone(before, examined_ply(examination, i)->move, &job->control);
        history_free(before);
    }
}

void examination_start(Examination *examination, const History *history, const int *indices,
                       int count)
{
    examination_end(examination);
    const Rules *rules = history_rules(history);
    examination->rules = rules_new(rules->game, &rules->options);
    examination->history = history_copy_for(history, examination->rules);
    examination->count = count;
    memcpy(examination->indices, indices, count * sizeof *indices);
    job_start(&examination->job, examine_all);
}

void examination_end(Examination *examination)
{
    if (!examination->job.is_started)
        return;
    job_finish(&examination->job);
    history_free(examination->history);
    rules_free(examination->rules);
}
