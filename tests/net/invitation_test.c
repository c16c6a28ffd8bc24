#include "support/support.h"

#include "net/invitation.h"

#define KEY "000g40r40m30e209185gr38e1w"

static const Key COUNTING = {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}};

static void assert_invitation(const char *typed, const char *expected)
{
    Invitation invitation;
    assert_true(invitation_read(typed, &invitation, NULL));
    assert_string_equal(invitation_text(&invitation).text, expected);
}

static void assert_refused(const char *typed, const char *words)
{
    Invitation invitation;
    Problem problem;
    assert_false(invitation_read(typed, &invitation, &problem));
    assert_contains(problem.text, words);
}

TEST(a_key_is_written_and_read_back)
{
    assert_string_equal(key_text(&COUNTING).text, KEY);
    Random random = {1};
    for (int i = 0; i < 100; i++) {
        Key key;
        Key read;
        for (int at = 0; at < KEY_BYTES; at++)
            key.bytes[at] = (uint8_t)random_next(&random);
        assert_true(key_read(key_text(&key).text, &read));
        assert_true(same_key(&key, &read));
        read.bytes[i % KEY_BYTES] ^= 1;
        assert_false(same_key(&key, &read));
    }
}

TEST(an_invitation_survives_chat_and_dictation)
{
    static const char *const TYPED[] = {
        "den.lan:6336/" KEY,
        "  \"den.lan:6336/" KEY "\".",
        "invitation: den.lan:6336/" KEY "\r\n",
        "Come and/or watch at 8: “den.lan:6336/" KEY "”, see you",
        "<den.lan:6336/" KEY ">",
        "`oddboard join den.lan:6336/" KEY "`",
        "http://den.lan:6336/" KEY "/",
        "den.lan:6336/OOOG40R40M30E209I85GR38ElW",
        "den.lan:6336/000g4 0r40m-30e20\n9185g r38e1w",
    };
    for (int i = 0; i < COUNT_OF(TYPED); i++)
        assert_invitation(TYPED[i], "den.lan:6336/" KEY);
    assert_invitation("([fd00::1]:80/" KEY ")", "[fd00::1]:80/" KEY);
}

TEST(a_broken_invitation_is_refused_with_the_cause)
{
    assert_refused("", "not an invitation");
    assert_refused("den.lan/" KEY, "not an invitation");
    assert_refused(":6336/" KEY, "not an invitation");
    assert_refused("den.lan:65536/" KEY, "not an invitation");
    assert_refused("den.lan:0/" KEY, "not an invitation");
    assert_refused("den.lan:6336/000g40r40m", "key is wrong");
    assert_refused("den.lan:6336/" KEY "0", "key is wrong");
    assert_refused("den.lan:6336/000g40r40m30e209185gr38e1z", "key is wrong");
}

TEST(an_address_may_lack_either_part)
{
    static const char *const PAIRS[][2] = {
        {"127.0.0.1:0", "127.0.0.1:0"}, {"7000", ":7000"},       {":7000", ":7000"},
        {"den.lan", "den.lan:6336"},    {"[::1]", "[::1]:6336"}, {"[::1]:9", "[::1]:9"}};
    Address address;
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        assert_true(address_read(PAIRS[i][0], &address, NULL));
        assert_string_equal(address_text(&address).text, PAIRS[i][1]);
    }
    assert_false(address_read("", &address, NULL));
    assert_false(address_read("den:x", &address, NULL));
    assert_false(address_read("a b:1", &address, NULL));
}

RUN_TESTS(cmocka_unit_test(a_key_is_written_and_read_back),
          cmocka_unit_test(an_invitation_survives_chat_and_dictation),
          cmocka_unit_test(a_broken_invitation_is_refused_with_the_cause),
          cmocka_unit_test(an_address_may_lack_either_part))
