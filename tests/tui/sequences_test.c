#include "support/support.h"

#include "tui/terminal/sequences.h"
#include "tui/terminal/term_names.h"

TEST(every_spelling_is_its_key)
{
    static const struct {
        const char *sequence;
        int key;
        bool has_alt;
    } KEYS[] = {
        {"\033OA", PRESS_UP, false},
        {"\033[1;2B", PRESS_DOWN, false},
        {"\033[1;9C", PRESS_RIGHT, true},
        {"\033[5D", PRESS_LEFT, true},
        {"\033[3^", PRESS_DELETE, true},
        {"\033[5~", PRESS_PAGE_UP, false},
        {"\033[11~", PRESS_F1, false},
        {"\033[[E", PRESS_F5, false},
        {"\033OS", PRESS_F4, false},
        {"\033[1;2S", PRESS_SEQUENCE, false},
        {"\033Ok", '+', false},
        {"\033OM", PRESS_ENTER, false},
        {"\033[-1~", PRESS_SEQUENCE, false},
        {"\033[", PRESS_SEQUENCE, false},
    };
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        InputEvent event = key_of_sequence(KEYS[i].sequence);
        assert_int_equal(event.key, KEYS[i].key);
        assert_int_equal(event.has_alt, KEYS[i].has_alt);
    }
}

static void assert_near(const char *name, const char *expected)
{
    LineQueue names = {0};
    Text all = {0};
    for (term_names_near(name, &names); !line_queue_is_empty(&names);) {
        char *near = line_queue_take(&names);
        text_separate(&all, " ");
        text_add(&all, near);
        free(near);
    }
    assert_string_equal(text_string(&all), expected);
    text_free(&all);
}

TEST(an_unknown_terminal_has_stand_ins)
{
    assert_near("xterm-ghostty", "xterm-ghostty xterm-256color xterm");
    assert_near("tmux-direct", "tmux-direct tmux-256color tmux screen-256color screen");
    assert_near("foot", "foot xterm-256color xterm");
    assert_near("dumb", "dumb");
}

RUN_TESTS(cmocka_unit_test(every_spelling_is_its_key),
          cmocka_unit_test(an_unknown_terminal_has_stand_ins))
