#include "tui/terminal/input.h"

#include <curses.h>
#include <string.h>
#include <unistd.h>

#include "base/system.h"
#include "base/typed.h"
#include "base/unicode.h"
#include "tui/terminal/signals.h"

enum { CODE_SGR_MOUSE = KEY_MAX + 1000, CODE_OLD_MOUSE, CODE_PASTE_START, CODE_PASTE_END };

/* How long the rest of a sequence may take, and the rest of a paste. */
enum { SEQUENCE_PATIENCE = 100, PASTE_PATIENCE = 1000 };

static const InputEvent NOTHING = {.kind = INPUT_TICK};

/* The mouse is decoded here because ncurses knows only the one encoding that terminfo names, which
 * is not always the one that the terminal sends, and because it reorders and merges a burst. */
void input_open(void)
{
    define_key(NULL, KEY_MOUSE);
    define_key("\033[<", CODE_SGR_MOUSE);
    define_key("\033[M", CODE_OLD_MOUSE);
    const char *const MARKERS[] = {"\033[200~", "\033[201~"};
    for (int i = 0; i < COUNT_OF(MARKERS); i++) {
        define_key(MARKERS[i], 0);
        define_key(MARKERS[i], CODE_PASTE_START + i);
    }
}

static int next_code(int patience)
{
    timeout(patience);
    int code = getch();
    timeout(0);
    return code;
}

static InputEvent mouse_event(int buttons, int column, int line, bool is_release)
{
    enum { BUTTON_BITS = 3, MOTION = 32, WHEEL = 64 };
    InputEvent event = {.x = column - 1, .y = line - 1};
    int button = buttons & BUTTON_BITS;
    if (buttons & WHEEL) {
        event.kind = button < 2 && !is_release ? INPUT_WHEEL : INPUT_TICK;
        event.steps = button == 0 ? -1 : 1;
    } else if (button == BUTTON_BITS || (is_release && button == 0)) {
        event.kind = buttons & MOTION ? INPUT_TICK : INPUT_RELEASE;
    } else if (button == 0) {
        event.kind = buttons & MOTION ? INPUT_DRAG : INPUT_CLICK;
    }
    return event;
}

static InputEvent read_sgr_mouse(void)
{
    int numbers[3] = {0};
    for (int count = 0; count < COUNT_OF(numbers);) {
        int code = next_code(SEQUENCE_PATIENCE);
        if (code >= '0' && code <= '9')
            numbers[count] = min_int(numbers[count] * 10 + code - '0', INT16_MAX);
        else if (code == ';')
            count++;
        else
            return code == 'M' || code == 'm'
                       ? mouse_event(numbers[0], numbers[1], numbers[2], code == 'm')
                       : NOTHING;
    }
    return NOTHING;
}

static InputEvent read_old_mouse(void)
{
    int numbers[3];
    for (int i = 0; i < COUNT_OF(numbers); i++)
        numbers[i] = next_code(SEQUENCE_PATIENCE) - ' ';
    return numbers[0] >= 0 ? mouse_event(numbers[0], numbers[1], numbers[2], false) : NOTHING;
}

/* Keeps one byte more than a line may have, so that the prompt can tell that it was too long. */
static InputEvent read_paste(Text *paste)
{
    text_truncate(paste, 0);
    for (int code; (code = next_code(PASTE_PATIENCE)) != CODE_PASTE_END && code != ERR;) {
        char byte = (char)(code < ' ' || code > UINT8_MAX ? ' ' : code);
        if (paste->length <= MAX_LINE_BYTES)
            text_add_bytes(paste, &byte, 1);
    }
    return (InputEvent){.kind = INPUT_PASTE, .text = text_string(paste)};
}

static InputEvent read_character(int first)
{
    char bytes[5] = {(char)first};
    int length = 1 + (first >= 0xc0) + (first >= 0xe0) + (first >= 0xf0);
    for (int i = 1; i < length; i++) {
        int code = next_code(SEQUENCE_PATIENCE);
        if (code < 0x80 || code > 0xbf) {
            if (code != ERR)
                ungetch(code);
            break;
        }
        bytes[i] = (char)code;
    }
    const char *cursor = bytes;
    return key_event((int)next_char(&cursor));
}

/* A sequence that terminfo does not list must not be typed into the prompt. */
static InputEvent read_unknown_sequence(void)
{
    int code = 0;
    do
        code = next_code(SEQUENCE_PATIENCE);
    while (code >= ' ' && code < '@');
    return code >= 'A' && code <= 'D' ? key_event(PRESS_UP + code - 'A') : NOTHING;
}

static InputEvent read_escape(bool takes_alt)
{
    int code = getch();
    if (code == '[' || code == 'O')
        return read_unknown_sequence();
    if (takes_alt && (code == KEY_BACKSPACE || (code > ' ' && code <= PRESS_BACKSPACE)))
        return (InputEvent){
            .kind = INPUT_KEY, .key = min_int(code, PRESS_BACKSPACE), .has_alt = true};
    if (code != ERR)
        ungetch(code);
    return key_event(PRESS_ESCAPE);
}

static InputEvent decode(int code, bool takes_alt, Text *paste)
{
    static const int KEYS[][2] = {
        {KEY_UP, PRESS_UP},         {KEY_DOWN, PRESS_DOWN},       {KEY_LEFT, PRESS_LEFT},
        {KEY_RIGHT, PRESS_RIGHT},   {KEY_HOME, PRESS_HOME},       {KEY_END, PRESS_END},
        {KEY_PPAGE, PRESS_PAGE_UP}, {KEY_NPAGE, PRESS_PAGE_DOWN}, {KEY_DC, PRESS_DELETE},
        {KEY_ENTER, PRESS_ENTER},   {'\n', PRESS_ENTER},          {KEY_BACKSPACE, PRESS_BACKSPACE},
        {'\b', PRESS_BACKSPACE},    {KEY_F(1), PRESS_F1},         {KEY_F(2), PRESS_F2},
        {KEY_F(3), PRESS_F3},       {KEY_F(4), PRESS_F4},         {KEY_F(5), PRESS_F5},
    };
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (code == KEYS[i][0])
            return key_event(KEYS[i][1]);
    switch (code) {
    case CODE_SGR_MOUSE:
        return read_sgr_mouse();
    case CODE_OLD_MOUSE:
        return read_old_mouse();
    case CODE_PASTE_START:
        return read_paste(paste);
    case PRESS_ESCAPE:
        return read_escape(takes_alt);
    default:
        return code > 0 && code <= UINT8_MAX ? read_character(code) : NOTHING;
    }
}

/* Returns whether the terminal has something to say, if only that it has gone. */
static bool sleep_until_news(Wait wait)
{
    const int sources[] = {STDIN_FILENO, wait.descriptor};
    return wait_readable(sources, COUNT_OF(sources), wait.patience, signals_waiting_mask()) & 1;
}

InputEvent input_next(Wait wait, Text *paste)
{
    /* ncurses may hold keys that poll() no longer sees. */
    int code = getch();
    if (code != ERR)
        return decode(code, wait.takes_alt, paste);
    bool has_input = sleep_until_news(wait);
    if (signals_attend())
        return (InputEvent){.kind = INPUT_QUIT};
    if (!has_input)
        return NOTHING;
    code = getch();
    return code == ERR ? (InputEvent){.kind = INPUT_QUIT} : decode(code, wait.takes_alt, paste);
}
