/* A file of results. Whatever is taken from it has to be written as a file without damage. */
#include "fuzz/fuzz.h"

#include "learn/tally.h"

void fuzz(char *text, Random *random)
{
    (void)random;
    Results first = {0};
    Results second = {0};
    Problem problem = {0};
    Text written = {0};
    if (!results_read(text, &first, &problem))
        check_refusal(&problem);
    results_write(&first, &written);
    REQUIRE(results_read(text_string(&written), &second, NULL) && second.count == first.count);
    write_results_by_name(&second, &written);
    text_free(&written);
    results_free(&first);
    results_free(&second);
}
