/* A file of progress. Whatever is taken from it has to be written as a file without damage. */
#include "fuzz/fuzz.h"

#include "learn/progress.h"

void fuzz(char *text, Random *random)
{
    (void)random;
    Progress first = {0};
    Progress second = {0};
    Problem problem = {0};
    Text written = {0};
    if (!progress_read(text, &first, &problem))
        check_refusal(&problem);
    progress_write(&first, &written);
    REQUIRE(progress_read(text_string(&written), &second, NULL) && second.count == first.count);
    text_free(&written);
    progress_free(&first);
    progress_free(&second);
}
