/* A record. */
#include "fuzz/fuzz.h"

#include "record/format.h"

void fuzz(char *text, Random *random)
{
    Record record;
    Problem problem = {0};
    if (!record_read(text, &record, &problem)) {
        check_refusal(&problem);
        return;
    }
    check_record(&record);
    play_on(&record, random);
    record_free(&record);
}
