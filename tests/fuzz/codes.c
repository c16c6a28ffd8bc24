/* An invitation or a move code. No fuzzer finds a checksum, so the input is also given one. */
#include "fuzz/fuzz.h"

#include "base/base32.h"
#include "net/invitation.h"
#include "record/code_symbols.h"
#include "record/move_code.h"

static void try_code(const char *typed)
{
    Record record;
    Problem problem = {0};
    if (!move_code_read(typed, &record, &problem)) {
        check_refusal(&problem);
        return;
    }
    check_record(&record);
    Text code = {0};
    move_code_write(&record, &code);
    Record again;
    REQUIRE(move_code_read(text_string(&code), &again, NULL));
    REQUIRE(history_shared_moves(record.history, again.history) == history_length(record.history));
    text_free(&code);
    record_free(&again);
    record_free(&record);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): all targets have one signature. */
void fuzz(char *text, Random *random)
{
    (void)random;
    Invitation invitation;
    if (invitation_read(text, &invitation, NULL))
        REQUIRE(invitation_read(invitation_text(&invitation).text, &invitation, NULL));
    try_code(text);

    CodeBits bits = {0};
    for (const char *at = text; *at; at++)
        if (base32_value(*at) != NO_SYMBOL)
            code_put(&bits, base32_value(*at), SYMBOL_BITS);
    Text sealed = {0};
    code_seal(&bits, &sealed);
    try_code(text_string(&sealed));
    text_free(&sealed);
    text_free(&bits.bits);
}
